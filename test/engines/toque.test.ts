import fc from 'fast-check';
import { expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { parseAnswer } from '../../engines/toque/answer-text.ts';
import { DIGITS, entriesOf, fits, parseDigits, randomSecret, score } from '../../engines/toque/digits.ts';
import { addGuess, GUESSES_KEPT, startHunt } from '../../engines/toque/hunt.ts';
import { crack } from '../../engines/toque/master.ts';
import { computerGuess } from '../../engines/toque/opponents.ts';
import { reviewGuesses } from '../../engines/toque/review.ts';
import { allSecrets, pack, scoreNumber, scorePacked, unpack } from '../../engines/toque/secrets.ts';
import { must, seeded } from '../support/boards.ts';
import { logOf } from '../support/logs.ts';

const anyGuess = fc.shuffledSubarray([...DIGITS], { minLength: 5, maxLength: 5 }).map((digits) => digits.join(''));

test.each([
  ['23790', '25971', 2, 1],
  ['80613', '40863', 2, 2],
  ['91765', '12345', 1, 1],
  ['91765', '67890', 3, 0],
  ['91765', '67915', 4, 1],
  ['91765', '97615', 3, 2],
  ['91765', '91756', 2, 3],
  ['01234', '01234', 0, 5],
])('secret %s, guess %s: %i Toques, %i Famas', (secret, guess, toques, famas) => {
  expect(score(secret, guess)).toEqual({ toques, famas });
});

test('both ways of scoring agree with a naive one', () => {
  fc.assert(
    fc.property(anyGuess, anyGuess, (secret, guess) => {
      const naive = { toques: 0, famas: 0 };
      for (const i of range(5))
        for (const j of range(5)) if (secret[i] === guess[j]) naive[i === j ? 'famas' : 'toques']++;
      expect(score(secret, guess)).toEqual(naive);
      expect(scorePacked(pack(secret), pack(guess))).toBe(scoreNumber(naive));
    }),
    { numRuns: 500 },
  );
});

test.each([
  ['11234', 'repeated'],
  ['1234', 'length'],
  ['123456', 'length'],
  ['hola', 'notDigits'],
  ['', 'empty'],
  ['-1234', 'notDigits'],
  ['12 345', 'notDigits'],
  [' 01234 ', undefined],
])('the input %j: %s', (input, problem) => {
  expect(parseDigits(input).error?.kind).toBe(problem);
});

test('there are 30,240 secrets, and a tenth of those drawn start with 0', () => {
  expect(new Set(Array.from(allSecrets(), unpack).filter((each) => parseDigits(each).ok)).size).toBe(30_240);
  const zeros = seeded(1, (dice) => range(5000).filter(() => randomSecret(dice)[0] === '0')).length;
  expect(Math.abs(zeros - 500)).toBeLessThan(80);
});

test('the master counts the secrets left, and finishes from any log', () => {
  expect(must(crack(logOf('12345=1/1'))).remaining).toBe(3600);
  expect(must(crack(logOf('12345=1/1 67890=3/0'))).remaining).toBe(1920);
  fc.assert(
    fc.property(anyGuess, fc.array(anyGuess, { maxLength: 3 }), (secret, start) => {
      const guesses = [...start];
      while (guesses.at(-1) !== secret && guesses.length < 20)
        guesses.push(must(crack(entriesOf(secret, guesses))).guess);
      expect(guesses.length - start.length).toBeLessThanOrEqual(8);
    }),
    { numRuns: 6 },
  );
});

test('a contradiction says where the log stops being possible', () => {
  expect(crack(logOf('12345=0/0 67890=0/0 13579=1/1')).error).toMatchObject({ index: 1, alone: false });
  expect(crack(logOf('12345=1/4')).error).toMatchObject({ index: 0, alone: true });
});

test.each([
  ['21', '01234=2/1'],
  ['2/1', '01234=2/1'],
  ['2 1', '01234=2/1'],
  ['56789 21', '56789=2/1'],
  ['56789 2 1', '56789=2/1'],
])('the answer %j is %s', (typed, meant) => {
  expect(parseAnswer(typed, '01234')).toEqual(parseAnswer(meant));
});

test('normal guesses only what is still possible; easy forgets, but never repeats itself', () => {
  const contradictions = (strength) =>
    seeded(4, (dice) =>
      range(12).flatMap(() => {
        const secret = randomSecret(dice);
        const guesses = [];
        while (guesses.at(-1) !== secret) guesses.push(computerGuess(strength, entriesOf(secret, guesses), dice));
        expect(new Set(guesses).size).toBe(guesses.length);
        return guesses.filter(
          (guess, turn) => !entriesOf(secret, guesses.slice(0, turn)).every((entry) => fits(guess, entry)),
        );
      }),
    ).length;
  expect(contradictions('normal')).toBe(0);
  expect(contradictions('easy')).toBeGreaterThan(0);
});

test('a review counts the secrets left and spots a guess that was already ruled out', () => {
  const { guesses } = reviewGuesses(entriesOf('91765', ['12345', '67890', '91765']));
  expect(guesses.map(({ before, after, mistake }) => [before, after, mistake?.clash.index ?? -1])).toEqual([
    [30_240, 3600, -1],
    [3600, 1920, 0],
    [1920, 1, -1],
  ]);
  const wasteful = reviewGuesses(entriesOf('91765', ['12345', '12345', '12345', '12345'])).verdict;
  expect(wasteful.mistakes).toBe(3);
});

test('a very long game keeps its count and only its latest guesses', () => {
  const hunt = range(GUESSES_KEPT + 20).reduce((each) => addGuess(each, '12345'), startHunt('01234'));
  expect([hunt.attempts, hunt.guesses.length]).toEqual([GUESSES_KEPT + 20, GUESSES_KEPT]);
});

test('luck is the information that the answers gave beyond what the guess could expect', () => {
  const answers = Array.from(allSecrets(), (secret) => JSON.stringify(score(unpack(secret), '01234')));
  const shares = [...new Set(answers)].map((answer) => answers.filter((each) => each === answer).length / 30_240);
  const expected = shares.reduce((bits, share) => bits - share * Math.log2(share), 0);
  const verdictAgainst = (secret) => reviewGuesses(entriesOf(secret, ['01234'])).verdict;
  // 120 secrets share no digit with the guess, and 7,800 have two Toques and no Fama.
  expect(verdictAgainst('56789')).toMatchObject({
    luck: expect.closeTo(Math.log2(30_240 / 120) - expected, 9),
    fortune: 'lucky',
  });
  expect(verdictAgainst('10567')).toMatchObject({
    luck: expect.closeTo(Math.log2(30_240 / 7800) - expected, 9),
    fortune: 'unlucky',
  });
});

test.each([
  '2,1',
  '2T1F',
  '1F 2T',
  '2 Toques 1 Fama',
  '2 toques y 1 fama',
  '2P1F',
  '1B2C',
  '1A2B',
  '1 bull, 2 cows',
  '２／１',
  '２ｔ１ｆ',
])('the answer %j is 2 Toques and 1 Fama, alone or after a guess in any form', (answer) => {
  expect(must(parseAnswer(answer, '01234'))).toEqual({ guess: '01234', toques: 2, famas: 1 });
  for (const guess of ['12345', '1 2 3 4 5', '1,2,3,4,5', '[1, 2, 3, 4, 5]', '１２３４５'])
    for (const between of ['=', ' ', ': '])
      expect(must(parseAnswer(guess + between + answer, '01234'))).toEqual({ guess: '12345', toques: 2, famas: 1 });
});

test.each([
  ['1B', 'unclearLetters'],
  ['2B1B', 'unclearLetters'],
  ['2T1B', 'unclearLetters'],
  ['1 2 3 4 5', 'notAnAnswer'],
  ['1 2 3 4 4=21', 'repeated'],
  ['1 2 3 4=21', 'length'],
  ['3T3F', 'scoreTooHigh'],
])('the answer %j is refused as %s', (typed, kind) => {
  expect(parseAnswer(typed, '01234').error.kind).toBe(kind);
});

test('a guess in a game is one number, of any width', () => {
  expect([must(parseDigits('１２３４５')), parseDigits('1 2 3 4 5').error.kind]).toEqual(['12345', 'notDigits']);
});
