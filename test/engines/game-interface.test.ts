import * as v from 'valibot';
import { describe, expect, test } from 'vitest';
import { BY_CODE, CAREER } from '../../engines/game.ts';
import {
  challengeKeyOf,
  challengeOf,
  challengesOf,
  DAILY_GAMES,
  hasWon,
  isAssisted,
  isBegun,
  isTouched,
  rulesOf,
} from '../../engines/games.ts';
import { firstAttemptAt, remember, unanalysed } from '../../engines/history/history.ts';
import { amendWaiting, withTimeSpent } from '../../engines/players/ledgers.ts';
import { everyWaiting, isSamePlay, newProfile } from '../../engines/players/profile.ts';
import { canWait, daysWaiting, isStillWaiting, waitingByCode } from '../../engines/players/waiting.ts';
import { isChoosingHidden } from '../../engines/toque/game.ts';
import { playGame, startGame } from '../../engines/toque/play.ts';
import { playRound, startRound } from '../../engines/voltorb/play.ts';
import { BOARD, boardOf, must, TODAY, toggleMark } from '../support/boards.ts';
import { roundAfter, soloAfter, WINNING_FLIPS } from './games.ts';

const words = (text) => text.split(' ').filter(Boolean);
const replay = (game, setup, moves = '', kind = 'career') => rulesOf(game).replay(setup, words(moves), kind);

const ON_BOARD = { board: BOARD, level: 1 };
const SOLO = { mode: 'solo', secret: '91765' };
const DUEL = { mode: 'friend', starter: 0, length: 5 };
const MATCH = { opponent: 'random', target: 3 };

const entry = (game, setup, moves, countsToward = CAREER) => ({
  game,
  played: replay(game, setup, moves),
  countsToward,
});
const onDay = (day) => ({ kind: 'daily', day, onTime: true });

describe('a stored record', () => {
  test.each([
    ['voltorb', ON_BOARD, '', null, false],
    ['voltorb', { ...ON_BOARD, faceUp: [5] }, 'hint hint E5', null, true],
    ['voltorb', ON_BOARD, 'assist E5 cashOut', false, true],
    ['voltorb', ON_BOARD, 'A1', false, true],
    ['voltorb', ON_BOARD, WINNING_FLIPS, true, true],
    ['toque', SOLO, '', null, false],
    ['toque', SOLO, 'hint hint 12345 91765', true, true],
    ['toque', SOLO, 'assist +22 12345 giveUp', false, true],
    ['toque', { mode: 'solo', secret: '012' }, '210', null, true],
    ['toque', DUEL, '', null, false],
    ['toque', { ...DUEL, guest: 'Eva' }, '12345', null, true],
    ['toque', DUEL, '12345 67890 67890', true, true],
    ['toque', DUEL, '12345 67890 13579 12345', false, true],
    ['rpsls', MATCH, '', null, false],
    ['rpsls', MATCH, '04 22 04 04', true, true],
    ['rpsls', MATCH, '01 01 01', false, true],
  ])('of %s, %j with the moves "%s", is written as it was read', (game, setup, moves, won, begun) => {
    const read = entry(game, setup, moves);
    expect(JSON.parse(JSON.stringify(rulesOf(game).record(read.played)))).toEqual({ setup, moves: words(moves) });
    expect([hasWon(read), isBegun(read), isAssisted(read)]).toEqual([won, begun, /hint|assist/.test(moves)]);
  });

  test.each([
    ['voltorb', { ...ON_BOARD, level: 9 }, ''],
    ['voltorb', { ...ON_BOARD, board: `${BOARD}1` }, ''],
    ['voltorb', { ...ON_BOARD, board: `1${BOARD}` }, ''],
    ['voltorb', { ...ON_BOARD, faceUp: [25] }, ''],
    ...['F1', 'xE5', 'E55', 'E5 E5', 'A1 E5', 'E5 nonsense'].map((moves) => ['voltorb', ON_BOARD, moves]),
    ...['11234', '12', '123456', 'x1234', '1234x'].map((secret) => ['toque', { mode: 'solo', secret }, '']),
    ['toque', { ...DUEL, guest: 'a,b' }, ''],
    ['toque', { ...DUEL, starter: 2 }, ''],
    ...['1234', '12345 nonsense', 'xhint', 'hintx', '+x', '91765 12345'].map((moves) => ['toque', SOLO, moves]),
    ['rpsls', { ...MATCH, target: 4 }, ''],
    ['rpsls', { ...MATCH, earlier: { won: 1, lost: 0, tied: 0 } }, '00'],
    ...['05', '0', '000', '00 x00', '04 04 04 04'].map((moves) => ['rpsls', MATCH, moves]),
  ])('of %s, %j with the moves "%s", is refused', (game, setup, moves) => {
    expect(replay(game, setup, moves)).toBeNull();
  });

  test.each([
    ['voltorb', ON_BOARD, 'career code daily noGuess'],
    ['toque', SOLO, 'career code daily'],
    ['toque', DUEL, 'career'],
    ['rpsls', MATCH, 'career'],
  ])('of %s, %j, counts only toward %s', (game, setup, kinds) => {
    expect(words('career code daily noGuess').filter((kind) => replay(game, setup, '', kind))).toEqual(words(kinds));
  });
});

describe('notes', () => {
  const restored = (game, bare, notes) => v.parse(rulesOf(game).notes.onto(bare), JSON.parse(JSON.stringify(notes)));
  const noted = (game, ...notes) => notes.reduce((each, note) => must(playGame(each, { type: 'note', ...note })), game);

  test('put a round’s marks and actions back, on face-down tiles only', () => {
    const bare = roundAfter('E5');
    const marked = must(playRound(must(toggleMark(bare, 0, 3)), { type: 'markLine', line: 1 }));
    expect(restored('voltorb', bare, rulesOf('voltorb').notes.of(marked))).toEqual(marked);
    expect(restored('voltorb', bare, {})).toEqual(bare);
    expect(restored('voltorb', bare, { marks: 'f'.repeat(25) }).marks[24]).toEqual([false, false, false, false]);
    for (const marks of ['f'.repeat(24), 'f'.repeat(26)]) expect(() => restored('voltorb', bare, { marks })).toThrow();
  });

  test('put a notepad back, without the places that the secret lacks', () => {
    const bare = replay('toque', SOLO);
    const short = replay('toque', { mode: 'solo', secret: '012' });
    const full = noted(
      bare,
      { digit: 9, note: 'in' },
      { digit: 0, place: 4, note: 'out' },
      { digit: 1, place: 3, note: 'in' },
    );
    const notes = rulesOf('toque').notes.of(full);
    expect(restored('toque', bare, notes)).toEqual(full);
    expect(restored('toque', short, notes)).toEqual(noted(short, { digit: 9, note: 'in' }));
    for (const none of [{}, { notepads: [] }]) expect(restored('toque', bare, none)).toEqual(bare);
    for (const square of [{ digit: 10 }, { digit: 1, place: 5 }])
      expect(() => restored('toque', bare, { notepads: [[{ ...square, note: 'in' }]] })).toThrow();
  });

  test('make a game touched, as help and moves do', () => {
    const untouched = [entry('voltorb', ON_BOARD), entry('toque', SOLO), entry('rpsls', MATCH)];
    const touched = [
      { game: 'toque', played: noted(replay('toque', SOLO), { digit: 1 }) },
      entry('toque', SOLO, 'hint'),
      entry('rpsls', MATCH, '00'),
    ];
    expect([untouched.some(isTouched), touched.every(isTouched)]).toEqual([false, true]);
  });
});

test('a challenge starts the game that it came from, and only boards and secrets have one', () => {
  expect(DAILY_GAMES).toEqual(['voltorb', 'toque']);
  for (const fresh of [entry('voltorb', ON_BOARD), entry('toque', SOLO)])
    expect(challengesOf(fresh.game).start(challengeOf(fresh))).toEqual(fresh.played);
  expect([entry('rpsls', MATCH), entry('toque', DUEL), entry('toque', SOLO)].map(challengeKeyOf)).toEqual([
    '',
    '',
    '91765',
  ]);
});

test.each([
  ['voltorb', ON_BOARD, '', false, 0],
  ['voltorb', ON_BOARD, 'cashOut', true, 1],
  ['voltorb', ON_BOARD, 'A3 E5 B1 A1', true, 2],
  ['toque', SOLO, 'giveUp', false, -1],
  ['toque', SOLO, '12345 67890 91765', true, 2],
  ['toque', SOLO, '+22 91765', false, 22],
])('the coach goes over %s, %j, after "%s": %s, with %i decisions', (game, setup, moves, isReviewable, decisions) => {
  const history = remember([], entry(game, setup, moves), 0, TODAY);
  expect(unanalysed(history).length > 0).toBe(isReviewable);
  expect(rulesOf(game).judging.decisions(history[0].played)).toBe(decisions);
});

test('the first attempt at a challenge is the earliest game with that deal', () => {
  const games = [
    entry('rpsls', MATCH, '04 04 04'),
    ...['01234', '91765', '91765'].map((secret) => entry('toque', { ...SOLO, secret }, secret)),
  ];
  const history = games.reduce((each, game) => remember(each, game, 0, TODAY), []);
  const first = (secret) => firstAttemptAt(history, { game: 'toque', secret })?.number;
  expect([first('91765'), first('56789')]).toEqual([3, undefined]);
});

test('a round pays its coins unless it is lost', () => {
  const paid = (moves) => rulesOf('voltorb').coinsWon(replay('voltorb', ON_BOARD, moves));
  expect(['E5 cashOut', 'E5 A1', WINNING_FLIPS].map(paid)).toEqual([3, 0, 24]);
});

test('secrets are hidden only while two people choose them', () => {
  const games = [replay('toque', DUEL), replay('toque', DUEL, '12345 67890'), startGame({ mode: 'easy', starter: 0 })];
  expect(games.map(isChoosingHidden)).toEqual([true, false, false]);
});

describe('waiting games', () => {
  const secret = (digits, moves, countsToward) => ({
    ...entry('toque', { ...SOLO, secret: digits }, moves, countsToward),
    ms: 0,
  });
  const waiting = [
    secret('01234', '56789', BY_CODE),
    secret('12345', '56789', onDay('2026-12-02')),
    entry('rpsls', MATCH, '00'),
    secret('23456', '', BY_CODE),
    secret('34567', '', onDay('2026-12-03')),
    secret('45678', 'hint', onDay('2026-12-01')),
    entry('voltorb', ON_BOARD, 'E5', onDay('2026-12-02')),
    secret('56789', '01234'),
  ];
  const ana = { ...newProfile('Ana'), waiting };

  test('are listed by code and by day, the latest first', () => {
    expect(waitingByCode(waiting).map(challengeKeyOf)).toEqual(['23456', '01234']);
    expect(daysWaiting(waiting)).toEqual(['2026-12-02', '2026-12-01']);
  });

  test('are the unfinished ones, but not the career’s round, nor a duel while the computer is to move', () => {
    expect(waiting.every(canWait)).toBe(true);
    const others = [
      entry('voltorb', ON_BOARD, 'E5'),
      entry('toque', SOLO, '91765'),
      entry('toque', DUEL),
      entry('toque', { ...DUEL, mode: 'easy' }, '12345'),
      entry('rpsls', MATCH),
    ];
    expect(others.filter(canWait)).toEqual([]);
  });

  test('include the career’s round when all are asked for', () => {
    const round = startRound({ board: boardOf(BOARD), level: 1 });
    expect(everyWaiting(ana)).toEqual(waiting);
    expect(everyWaiting({ ...ana, voltorb: { round } })).toEqual([
      { game: 'voltorb', played: round, countsToward: CAREER },
      ...waiting,
    ]);
  });

  test('still hold a finished game only if the same deal is in its place', () => {
    const finished = [
      secret('56789', '56789'),
      entry('rpsls', MATCH, '04 04 04'),
      secret('91765', '91765'),
      entry('toque', DUEL),
    ];
    expect(finished.map((each) => isStillWaiting(waiting, each))).toEqual([true, true, false, false]);
  });

  test('are the same play when only a time has changed', () => {
    const timed = withTimeSpent(ana, waiting[0], 500);
    expect([timed.waiting[0].ms, timed.waiting[3].ms, isSamePlay(ana, timed)]).toEqual([500, 0, true]);
    expect(amendWaiting(ana, secret('91765', '', BY_CODE), () => ({ ms: 1 }))).toBe(ana);
    const changes = [
      { waiting: waiting.slice(0, -1) },
      { waiting: waiting.with(0, { ...waiting[0], played: soloAfter('01234') }) },
      { history: remember([], entry('toque', SOLO, '91765'), 0, TODAY) },
      { tipsSeen: ['marks'] },
    ];
    for (const change of changes)
      expect([isSamePlay(ana, { ...ana, ...change }), isSamePlay({ ...ana, ...change }, ana)]).toEqual([false, false]);
  });
});
