import { describe, expect, test } from 'vitest';
import { isBegun } from '../../engines/games.ts';
import { range } from '../../engines/lists.ts';
import { canWait } from '../../engines/players/waiting.ts';
import { parseAnswer } from '../../engines/toque/answer-text.ts';
import { clashOf, entriesOf, isLeaveWord, parseDigits } from '../../engines/toque/digits.ts';
import { secretAgainst } from '../../engines/toque/facts.ts';
import { turnOf } from '../../engines/toque/game.ts';
import { cycleNote, lastEntry, NO_NOTES, noteAt, withNote } from '../../engines/toque/hunt.ts';
import { crack } from '../../engines/toque/master.ts';
import { computerGuess, computerReply, playWithReplies } from '../../engines/toque/opponents.ts';
import { digitsMove, playGame, recordOfGame, replayGame, startGame } from '../../engines/toque/play.ts';
import { reviewGuesses } from '../../engines/toque/review.ts';
import { secretsLeft } from '../../engines/toque/secrets.ts';
import { must, seeded } from '../support/boards.ts';
import { logOf } from '../support/logs.ts';
import { careerAfter, duelAfter, soloAfter } from './games.ts';

const newDuel = (mode = 'friend', starter = 0) => startGame({ mode, starter });
const withSecret = (game) => must(playGame(game, { type: 'secret', digits: '01234' }));

describe('what is typed', () => {
  test('leaves the game only if it is “salir”', () => {
    expect([' SALIR ', 'sal', ''].map(isLeaveWord)).toEqual([true, false, false]);
  });

  test('is refused with its length, or with the digit that it repeats', () => {
    expect(['123', '12324', '1234x'].map((typed) => parseDigits(typed).error)).toEqual([
      { kind: 'length', length: 3, wanted: 5 },
      { kind: 'repeated', digit: '2', wanted: 5 },
      { kind: 'notDigits' },
    ]);
  });

  test('is a secret while a duel is set up, and then a guess', () => {
    expect([newDuel(), duelAfter()].map((game) => digitsMove(game, '13579'))).toEqual([
      { type: 'secret', digits: '13579' },
      { type: 'guess', digits: '13579' },
    ]);
    expect(playGame(duelAfter(), { type: 'guess', digits: '1' }).error.kind).toBe('length');
  });

  test.each([
    ['12345 = 2 / 1', 2, 1],
    ['12345 : 2 toque, 1 famas', 2, 1],
    ['(1-2-3-4-5);  2 picas and 1 fija', 2, 1],
    ['12345, 2 pica / 1 fijas', 2, 1],
    ['1, 2, 3, 4, 5; 2-1', 2, 1],
    ['12345 1 cow 2 bulls', 1, 2],
    ['12345 3T', 3, 0],
    ['12345 5 famas', 0, 5],
    ['12345 0B', 0, 0],
  ])('%j is an answer of %i Toques and %i Famas', (typed, toques, famas) => {
    expect(must(parseAnswer(typed))).toEqual({ guess: '12345', toques, famas });
  });

  test.each([
    ['21', { kind: 'notAnAnswer', wanted: 5 }],
    ['12345=2/1x!', { kind: 'notAnAnswer', wanted: 5 }],
    ['12345=2t1t', { kind: 'unclearLetters', letters: '2T 1T' }],
    ['12345=2f1f', { kind: 'unclearLetters', letters: '2F 1F' }],
    ['x[12345]=2/1', { kind: 'notDigits' }],
    ['[12345]x=2/1', { kind: 'notDigits' }],
  ])('%j is refused as %j', (typed, problem) => {
    expect(parseAnswer(typed).error).toEqual(problem);
  });
});

describe('the notepad', () => {
  const presses = (square) =>
    [1, 2, 3].map((times) =>
      noteAt(
        range(times).reduce((notepad) => cycleNote(notepad, square), NO_NOTES),
        square,
      ),
    );

  test('takes any square to “out” first', () => {
    expect(presses({ digit: 3 })).toEqual(['out', 'in', 'unknown']);
    expect(presses({ digit: 3, place: 0 })).toEqual(['out', 'in', 'unknown']);
  });

  test('keeps each square apart, and keeps no blank one', () => {
    const squares = [
      { digit: 3, place: 0 },
      { digit: 3, place: 1 },
      { digit: 4, place: 0 },
    ];
    const notepad = withNote(
      squares.reduce((each, square) => withNote(each, square, 'out'), NO_NOTES),
      squares[0],
      'unknown',
    );
    expect([...squares, { digit: 3 }].map((square) => noteAt(notepad, square))).toEqual([
      'unknown',
      'out',
      'out',
      'unknown',
    ]);
    expect(notepad.places).toHaveLength(2);
  });

  test('takes a note outright, as a hint gives it', () => {
    const noted = (game) => must(playGame(game, { type: 'note', digit: 3, note: 'out' }));
    expect(noteAt(noted(noted(soloAfter())).hunts[0], { digit: 3 })).toBe('out');
  });

  test('is that of the side whose turn it is', () => {
    const { hunts } = must(playGame(duelAfter('13579'), { type: 'note', digit: 3 }));
    expect(hunts.map((hunt) => noteAt(hunt, { digit: 3 }))).toEqual(['unknown', 'out']);
  });
});

describe('a game', () => {
  test('answers the latest guess', () => {
    expect(lastEntry(soloAfter('56789 10235').hunts[0])).toEqual({ guess: '10235', toques: 2, famas: 2 });
  });

  test('asks the player for the first secret, whoever starts', () => {
    expect([newDuel('friend', 1), withSecret(newDuel('friend', 1))].map(turnOf)).toEqual([0, 1]);
  });

  test('gets the computer’s secret and first guess at once when it starts', () => {
    const { hunts } = seeded(1, (dice) =>
      must(playWithReplies(newDuel('master', 1), { type: 'secret', digits: '98765' }, dice)),
    );
    expect(hunts).toMatchObject([{ guesses: [] }, { secret: '98765', guesses: ['01234'] }]);
  });

  test('gets no reply from the computer out of its turn, after the end, or between friends', () => {
    const games = [
      soloAfter('13579'),
      duelAfter('', { mode: 'easy' }),
      duelAfter('56789', { mode: 'easy' }),
      duelAfter('13579'),
    ];
    expect(games.map((game) => seeded(1, (dice) => computerReply(game, dice)))).toEqual([null, null, null, null]);
  });

  test.each([
    ['a solo game', soloAfter('13579'), true],
    ['a solo game longer than its log', soloAfter('13579 '.repeat(501)), true],
    ['a duel with no secret yet', newDuel('easy'), false],
    ['a duel at the friend’s secret', withSecret(newDuel()), true],
    ['a duel at the friend’s guess', duelAfter('13579'), true],
    ['a duel that the computer started', duelAfter('13579', { mode: 'easy', starter: 1 }), true],
    ['a solved game', soloAfter('01234'), false],
    ['a solved duel', duelAfter('56789'), false],
    ['a duel at the computer’s secret', withSecret(newDuel('easy')), false],
    ['a duel at the computer’s guess', duelAfter('13579', { mode: 'easy' }), false],
  ])('%s can wait: $2', (_, played, waits) => {
    expect(canWait({ game: 'toque', played, countsToward: { kind: 'career' } })).toBe(waits);
  });

  test.each([
    ['a solo game', soloAfter(`help ${'13579 '.repeat(521)}01234`)],
    ['a duel being set up', withSecret(newDuel())],
    ...[0, 1].flatMap((starter) =>
      [1000, 1001, 1002, 1003].map((turns) => [
        `a duel of ${turns} guesses that side ${starter} starts`,
        duelAfter(
          range(turns)
            .map((turn) => ['13579', '24680', '13570'][turn % 3])
            .join(' '),
          { starter },
        ),
      ]),
    ),
  ])('the record of %s gives it back, though not every guess is kept', (_, game) => {
    expect(must(replayGame(recordOfGame(game)))).toEqual(game);
  });
});

describe('a career', () => {
  const careerOf = (...games) => careerAfter('toque', games).toque;
  const starterAfter = (...games) => careerOf(...games).nextStarter;

  test('gives the start to the other side with each new duel, and not with each move', () => {
    expect([
      starterAfter(),
      starterAfter(soloAfter('13579')),
      starterAfter(duelAfter()),
      starterAfter(duelAfter(), duelAfter('', { mode: 'easy', starter: 1 })),
      starterAfter(duelAfter(), duelAfter('', { mode: 'easy', starter: 1 }), duelAfter('13579')),
    ]).toEqual([0, 0, 1, 0, 0]);
  });

  test('calls a game begun only once a move has been made in it', () => {
    const games = [soloAfter(), soloAfter('13579'), newDuel(), withSecret(newDuel()), duelAfter()];
    expect(games.map((played) => isBegun({ game: 'toque', played }))).toEqual([false, true, false, true, true]);
  });

  test('counts the games played with help, and puts long games in the last bar', () => {
    const career = careerOf(soloAfter('help 01234'), soloAfter(`${'13579 '.repeat(14)}01234`), duelAfter('help 56789'));
    expect(career.totals[5]).toMatchObject({
      assisted: 2,
      totalAttempts: 16,
      histogram: [1, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 1],
    });
  });
});

describe('the computer', () => {
  const LOG = logOf('12345=1/1 67890=3/0 91756=2/3');

  test('as master follows its book from any opening, and its own ranking once off it', () => {
    const logs = [[], logOf('01234=1/1'), logOf('98765=1/1'), LOG];
    expect(logs.map((log) => must(crack(log)).guess).join(' ')).toMatchInlineSnapshot(`"01234 01567 98012 19756"`);
    expect(computerGuess('master', LOG)).toBe(must(crack(LOG)).guess);
  });

  test('plays the same for a seed in every release', () => {
    const log = entriesOf('91765', ['12345', '67890', '13579', '24680']);
    const guesses = ['easy', 'normal'].map((strength) => seeded(1, (dice) => computerGuess(strength, log, dice)));
    expect(guesses.join(' ')).toMatchInlineSnapshot(`"79136 89715"`);
  });

  test('knows that no secret gives more than five Toques and Famas', () => {
    const entry = { guess: '12345', toques: 0, famas: 6 };
    expect(secretsLeft([entry]).error).toEqual({ index: 0, entry, alone: true });
  });
});

describe('a review', () => {
  test('names the first answer that a guess goes against, and what that answer would have been', () => {
    const log = logOf('12345=1/1 67890=3/0');
    expect(clashOf('91765', log)).toBeNull();
    expect(clashOf('16270', log)).toEqual({ index: 1, entry: log[1], wouldBe: { toques: 2, famas: 1 } });
  });

  test('sets the guesses that it takes to finish beside the master’s', () => {
    const [, again] = reviewGuesses(logOf('12345=1/1 12345=1/1')).guesses;
    expect(again).toMatchObject({ isOutdone: true, master: { guess: '12067' } });
    // A guess that tells nothing costs about one more.
    expect(again.toFinish - again.master.toFinish).toBeCloseTo(1, 0);
  });

  test('holds it against a guess that passes over the only secret left', () => {
    const log = entriesOf('56789', ['01234', '56798', '56879', '57689', '65789', '01234', '56789']);
    expect(reviewGuesses(log).guesses.slice(-2)).toMatchObject([
      { before: 1, toFinish: 2, mistake: { better: '56789', toFinish: 1 } },
      { before: 1, toFinish: 1, mistake: null },
    ]);
  });

  test.each([
    ['', { mistakes: 0, fortune: 'even' }],
    ['01234=1/1', { mistakes: 0, fortune: 'even' }],
    ['01234=0/0 01234=0/0', { mistakes: 1, fortune: 'lucky' }],
  ])('of %j has its verdict', (log, verdict) => {
    expect(reviewGuesses(log ? logOf(log) : []).verdict).toMatchObject(verdict);
  });
});

describe('a note', () => {
  test.each([
    [{ digit: 5, note: 'in' }, null],
    [{ digit: 0, note: 'out' }, null],
    [{ digit: 5, note: 'out' }, '56789'],
    [{ digit: 5, place: 0, note: 'in' }, '65789'],
    [{ digit: 9, place: 3, note: 'out' }, '56798'],
  ])('after 01234 gets nothing, the note %j is refuted by %s', (fact, secret) => {
    expect(secretAgainst(logOf('01234=0/0'), fact)).toBe(secret);
  });
});
