import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { CATALOGUES, speak } from '../../common/messages/index.ts';
import { sayingsOf } from '../../common/wording/reasons.ts';
import { countsFrom } from '../../engines/toque/counting.ts';
import { DIGITS, entriesOf, LENGTHS } from '../../engines/toque/digits.ts';
import { factsIn, knows, learn, nothingKnown, opposite } from '../../engines/toque/facts.ts';
import { factsNoted, nextHint, notesOfHint } from '../../engines/toque/hint.ts';
import { impliedNotes, NO_NOTES, noteAt, withNotes } from '../../engines/toque/hunt.ts';
import { evidenceOf, explainLog, nextReason } from '../../engines/toque/reasons.ts';
import { allSecrets, narrow, unpack } from '../../engines/toque/secrets.ts';
import { logOf, logsAlongPlay } from '../support/logs.ts';

/** `+3` is in, `-3` is out, and `+3@1` is first. */
const factsOf = (text) =>
  [...text.matchAll(/([+-])(\d)(?:@(\d))?/g)].map(([, sign, digit, place]) => ({
    digit: Number(digit),
    ...(place && { place: place - 1 }),
    note: sign === '+' ? 'in' : 'out',
  }));
const holds = (secret, { digit, place, note }) =>
  (place === undefined ? secret.includes(digit) : secret[place] === String(digit)) === (note === 'in');
const secretsFitting = (length, answers) => [...answers.reduce(narrow, allSecrets(length))].map(unpack);
const said = (reason, language = 'en') => sayingsOf(reason).map((saying) => speak(CATALOGUES[language], saying));

describe('each rule is said with the log’s numbers', () => {
  test.each([
    ['digits', '123=0/0', '', '123 has none of the digits. So 1, 2 and 3 are out.'],
    ['digits', '123=1/1', '-3', '123 has two of the digits, and the 3 is out. So 1 and 2 are in.'],
    ['digits', '123=1/0', '+3', '123 has one of the digits, and the 3 is in. So 1 and 2 are out.'],
    [
      'other-digits',
      '12345=1/0',
      '-6',
      '12345 has one of the digits, which leaves four among 0, 6, 7, 8 and 9; the 6 is out. So 0, 7, 8 and 9 are in.',
    ],
    ['no-famas', '123=1/0', '-2@2', '123 has no Famas. So the 1 is not first, nor the 3 third.'],
    ['famas', '123=1/1', '+2@2', '123 has one Fama, and the 2 is second. So the 1 is not first, nor the 3 third.'],
    [
      'famas',
      '123=0/2',
      '-2@2',
      '123 has two Famas, and only 1 and 3 can be Famas. So the 1 is first and the 3 third.',
    ],
    ['toques', '123=0/1', '+2', '123 has no Toques, and the 2 is in. So the 2 is second.'],
    [
      'toques',
      '123=1/1',
      '+1@1 -3',
      '123 has one Toque, and only the 2 can be one. So the 2 is in, and the 2 is not second.',
    ],
    [
      'fama-or-out',
      '123=0/1',
      '',
      '123 has no Toques: each of its digits is a Fama or out. So 1, 2 and 3 can go in no other place.',
    ],
    [
      'compare-digits',
      '12345=2/1 12367=0/1',
      '',
      '12345 has three of the digits, and 12367 only one. So 4 and 5 are in, and 6 and 7 are out.',
    ],
    [
      'add-digits',
      '1234=1/1 5678=1/1',
      '',
      '1234 has two of the digits and 5678 two, sharing none: that is all four. So 0 and 9 are out.',
    ],
    [
      'add-digits',
      '1234=0/1 5678=0/1',
      '',
      '1234 has one of the digits and 5678 one; of the others only 0 and 9 can be in: that just makes four. So 0 and 9 are in.',
    ],
    ['compare-famas', '1234=1/2 1235=1/1', '', '1234 has two Famas, and 1235 one. So the 4 is fourth.'],
    [
      'whole-secret',
      '123=1/0',
      '+1 +4 +5 -0 -2 -3 -6 -7',
      'The secret has three digits, and 1, 4 and 5 are in. So 8 and 9 are out.',
    ],
    ['last-place', '123=1/0', '+4 -4@1 -4@3', 'The 4 is in, and has only one place left. So the 4 is second.'],
    [
      'last-digit',
      '123=1/0',
      '-0 -1 -2@1 -3@1 -4 -5 -6 -7 -8@1',
      'Only one digit can still go first. So the 9 is first.',
    ],
    ['no-place', '123=1/0', '-4@1 -4@2 -4@3', 'No place is left for the 4. So the 4 is out.'],
  ])('%s: %s, knowing "%s"', (rule, text, notes, sentence) => {
    const log = logOf(text);
    const counts = countsFrom(evidenceOf(log).answers, learn(nothingKnown(log[0].guess.length), factsOf(notes)));
    expect(said(counts.find((count) => count.rule === rule))).toEqual([sentence]);
  });

  test('a supposition is told a count at a time', () => {
    const reason = explainLog(logOf('12345=2/1 12367=0/1 48159=2/1 90435=3/1')).find(({ rule }) => rule === 'suppose');
    expect(said(reason, 'es')).toEqual([
      'Supón que el 4 va segundo.',
      '12345 tiene una Fama, y solo el 3 puede serlo. Entonces el 3 va tercero…',
      'Pero 90435 tiene tres Toques, y 0, 3, 4 y 5 están en otro lugar. Imposible, así que el 4 no va segundo.',
    ]);
  });
});

test.each(LENGTHS)(
  'with %i digits, each step follows from its answers and the steps before, until no fact is left',
  (length) => {
    const digits = fc
      .shuffledSubarray([...DIGITS], { minLength: length, maxLength: length })
      .map((each) => each.join(''));
    const check = (count, premises) => {
      const fitting = secretsFitting(length, count.answers).filter((secret) =>
        premises.every((fact) => holds(secret, fact)),
      );
      const against = fitting.find(
        (secret) => count.facts.length === 0 || count.facts.some((fact) => !holds(secret, fact)),
      );
      expect(against).toBeUndefined();
    };
    fc.assert(
      fc.property(digits, fc.array(digits, { minLength: 1, maxLength: 6 }), (secret, guesses) => {
        const log = entriesOf(secret, guesses);
        const found = [];
        for (const reason of explainLog(log)) {
          expect(reason.facts.filter((fact) => knows(learn(nothingKnown(length), found), fact))).toEqual([]);
          check(reason, found);
          const supposed = [opposite(reason.facts[0]), ...found];
          for (const count of reason.chain ?? []) {
            check(count, supposed);
            supposed.push(...count.facts);
          }
          found.push(...reason.facts);
        }
        const left = secretsFitting(length, log);
        const anyFact = factsIn({
          in: nothingKnown(length).in.map(() => 1023),
          out: nothingKnown(length).in.map(() => 1023),
        });
        expect(factsIn(learn(nothingKnown(length), found))).toEqual(
          anyFact.filter((fact) => left.every((each) => holds(each, fact))),
        );
      }),
      { numRuns: { 3: 40, 4: 20, 5: 4 }[length], endOnFailure: true },
    );
  },
);

test('no fact has a shorter supposition than the one given', () => {
  const clashesWithin = (answers, known, most) =>
    most > 0 &&
    countsFrom(answers, known).some(
      ({ facts }) => facts.length === 0 || clashesWithin(answers, learn(known, facts), most - 1),
    );
  const lengths = new Set();
  for (const log of [...logsAlongPlay(4, 10), ...logsAlongPlay(5, 10)]) {
    const { answers, provable } = evidenceOf(log);
    let known = nothingKnown(log[0].guess.length);
    for (const { chain, facts } of explainLog(log)) {
      if (chain) {
        lengths.add(chain.length);
        const shorter = factsIn(provable).filter(
          (fact) => !knows(known, fact) && clashesWithin(answers, learn(known, [opposite(fact)]), chain.length - 1),
        );
        expect(shorter).toEqual([]);
      }
      known = learn(known, facts);
    }
  }
  expect([...lengths]).toEqual(expect.arrayContaining([1, 2, 3, 4]));
});

test('among suppositions of one length, the one that places a digit comes first', () => {
  // That the 2 is in, that the 5 is out and that the 9 is not first are proven as quickly.
  const supposition = explainLog(logOf('253=1/0 318=0/0 795=1/0 027=0/2')).find(({ rule }) => rule === 'suppose');
  expect(supposition.facts).toEqual(factsOf('+2@2'));
});

test('answers that rule nothing out are ignored only in a log of more than 12', () => {
  const answersKept = (length) => evidenceOf(Array(length).fill(logOf('123=1/0')[0])).answers.length;
  expect([12, 13].map(answersKept)).toEqual([12, 1]);
});

test('what no supposition reaches is put down to a listing', () => {
  const listing = explainLog(logOf('0897=2/1 8590=2/1')).find(({ rule }) => rule === 'listing');
  const left = secretsFitting(4, logOf('0897=2/1 8590=2/1')).length;
  expect(said(listing)).toEqual([
    `No short reasoning shows it, but in all ${left} secrets that still fit, the 1 is not second.`,
  ]);
});

test('an empty log has no steps, and a long one keeps its answers’ numbers', () => {
  expect(explainLog([], 4)).toEqual([]);
  const evidence = evidenceOf(logOf(`${'01256=2/0 '.repeat(400)}01234=0/0`));
  expect(nextReason(evidence, nothingKnown(5))).toMatchObject({ rule: 'digits', answers: [{ index: 400 }] });
});

describe('a hint', () => {
  const notepadWith = (text) => withNotes(NO_NOTES, factsOf(text));
  const hintFor = (text, notes) => nextHint(evidenceOf(logOf(text)), notepadWith(notes));

  test('skips what the notepad implies', () => {
    expect(hintFor('123=0/0', '-1').reason.facts).toEqual(factsOf('-2 -3'));
    expect(hintFor('123=0/0', '-1 -2 -3')).toBeNull();
    expect(hintFor('123=0/3', '+1@1 +2@2 +3@3').reason.rule).toBe('whole-secret');
  });

  test('neither builds on a hunch nor judges it', () => {
    expect(hintFor('123=1/0', '+1')).toEqual(hintFor('123=1/0', ''));
  });

  test('takes up a wrong note first, and rubs it out', () => {
    const hint = hintFor('123=1/0 456=0/0', '+5@1');
    expect(hint).toMatchObject({ wrong: { digit: 5, place: 0 }, reason: { rule: 'digits' } });
    const notepad = withNotes(notepadWith('+5@1'), notesOfHint(hint, notepadWith('+5@1'), 3));
    expect(factsNoted(notepad)).toEqual(factsOf('-4 -5 -6'));
    expect(hintFor('456=0/0', '-5 +5@1')).toEqual({ wrong: factsOf('+5@1')[0], reason: null });
  });

  test('leads from any notes to all that the log proves, with none left that it disproves', () => {
    const anyFact = fc.record({
      digit: fc.nat(9),
      place: fc.option(fc.nat(3), { nil: undefined }),
      note: fc.constantFrom('in', 'out'),
    });
    fc.assert(
      fc.property(fc.constantFrom(...logsAlongPlay(4, 5)), fc.array(anyFact, { maxLength: 12 }), (log, notes) => {
        const evidence = evidenceOf(log);
        let notepad = withNotes(NO_NOTES, notes);
        let hints = 0;
        for (let hint = nextHint(evidence, notepad); hint; hint = nextHint(evidence, notepad)) {
          expect(++hints).toBeLessThan(70);
          notepad = withNotes(notepad, notesOfHint(hint, notepad, 4));
        }
        const shown = impliedNotes(notepad, 4);
        expect(factsIn(evidence.provable).filter((fact) => noteAt(shown, fact) !== fact.note)).toEqual([]);
      }),
      { numRuns: 30, endOnFailure: true },
    );
  });
});
