import { describe, expect, test } from 'vitest';
import { addDays } from '../../engines/daily/dates.ts';
import { resultOn, runsOf } from '../../engines/daily/diary.ts';
import { challengeOf, coinsWon } from '../../engines/games.ts';
import { range } from '../../engines/lists.ts';
import { enter, withTimeSpent } from '../../engines/players/ledgers.ts';
import { endedByCode, finishedDayAt, openGame, otherDaily } from '../../engines/players/openings.ts';
import { newProfile, saveOf } from '../../engines/players/profile.ts';
import { secretsFound } from '../../engines/players/secrets-found.ts';
import { inCareer, waitingAt, waitingIn } from '../../engines/players/waiting.ts';
import { replayMatch } from '../../engines/rpsls/play.ts';
import { dailyChallenge } from '../../engines/sharing/game-codes.ts';
import { playGame } from '../../engines/toque/play.ts';
import { playRound } from '../../engines/voltorb/play.ts';
import { BOARD, boardOf, must, seeded } from '../support/boards.ts';
import { duelAfter, roundAfter, soloAfter, WINNING_FLIPS } from './games.ts';

const YESTERDAY = '2026-12-21';
const TODAY = '2026-12-22';
const TOMORROW = '2026-12-23';
const ANA = newProfile('Ana');

const keep = (profile, { resumed: _, ...entry }, today = TODAY) => enter(profile, entry, today);
const opening = (profile, choice, today = TODAY, seed = 1, latestDay = today) =>
  seeded(seed, (dice) => openGame(profile, choice, dice, { today, latestDay }));
const open = (...args) => {
  const { entry, resumed } = opening(...args);
  return { ...entry, resumed };
};
const openCode = (profile, challenge, today) => open(profile, { kind: 'code', challenge }, today);
const openDay = (profile, game, day, today = day) => open(profile, { kind: 'daily', game, day }, today);
const dayResult = (profile, game, day) => resultOn(profile.daily, game, day);
const runs = (profile, today) => runsOf(profile.daily, today);
const waitingDuel = (profile, mode) =>
  waitingAt(profile.waiting, { kind: 'career', game: 'toque', format: { length: 5, mode } })?.played;
const waitingPuzzle = (profile, grade) =>
  waitingAt(profile.waiting, { kind: 'noGuess', game: 'voltorb', grade })?.played ?? null;
const waitingMatches = (profile) => waitingIn(profile.waiting, 'rpsls', 'career').map(({ played }) => played);

const CAREER = { kind: 'career' };
const keepAll = (...games) => games.reduce((profile, game) => keep(profile, game), ANA);
const round = (moves, countsToward = CAREER) => ({ game: 'voltorb', played: roundAfter(moves), countsToward });
const toque = (played) => ({ game: 'toque', played, countsToward: CAREER });

/** An opened game after these moves. */
const after = (opened, movesOf) => ({
  ...opened,
  played: movesOf(opened.played).reduce(
    (played, move) => must((opened.game === 'voltorb' ? playRound : playGame)(played, move)),
    opened.played,
  ),
});
const flipsOf = (board, value) => board.flatMap((each, tile) => (each === value ? [{ type: 'flip', tile }] : []));
const begun = (opened) =>
  after(opened, ({ board }) => (board ? [flipsOf(board, 1)[0]] : [{ type: 'guess', digits: '98765' }]));
const won = (opened) =>
  after(opened, ({ board, hunts }) =>
    board ? [...flipsOf(board, 2), ...flipsOf(board, 3)] : [{ type: 'guess', digits: hunts[0].secret }],
  );
const lost = (opened) =>
  after(opened, ({ board }) =>
    board ? [flipsOf(board, 0)[0]] : [{ type: 'guess', digits: '98764' }, { type: 'giveUp' }],
  );
const givenUp = (opened) => after(opened, ({ board }) => [{ type: board ? 'cashOut' : 'giveUp' }]);

describe('the career', () => {
  test('keeps a round in progress in the three lines, and out of the history', () => {
    const profile = keepAll(round('E5'));
    expect(saveOf(profile)).toEqual({ name: 'Ana', totals: ANA.voltorb.totals, table: roundAfter('E5') });
    expect(profile.history).toEqual([]);
  });

  test('banks a round that ends, and remembers it with the streak that it was played with', () => {
    const before = { ...ANA, voltorb: { ...ANA.voltorb, streak: 3 } };
    const profile = keep(before, round(`A3 B3 C3 D3 ${WINNING_FLIPS}`));
    expect(profile.voltorb).toMatchObject({ level: 2, streak: 4, round: null, totals: { coins: 24, won: 1 } });
    expect(profile.history).toMatchObject([{ game: 'voltorb', streak: 3, day: TODAY, countsToward: CAREER }]);
  });

  test('keeps a duel until it ends, and then counts and remembers it', () => {
    const waiting = keepAll(toque(duelAfter('13579')));
    expect([waitingDuel(waiting, 'friend'), waiting.history]).toEqual([duelAfter('13579'), []]);
    const ended = keep(waiting, toque(duelAfter('13579 01234')));
    expect([waitingDuel(ended, 'friend'), ended.history.length]).toEqual([undefined, 1]);
    expect(ended.toque.totals[5].duels.friend).toEqual({ won: 0, lost: 1 });
  });

  test('keeps a match until it ends, and then counts and remembers it', () => {
    const match = (wins) => ({
      game: 'rpsls',
      countsToward: CAREER,
      played: must(
        replayMatch({ setup: { opponent: 'random', target: 3 }, moves: Array(wins).fill({ player: 1, computer: 0 }) }),
      ),
    });
    const waiting = keepAll(match(1), match(2));
    expect([waitingMatches(waiting), waiting.history]).toEqual([[match(2).played], []]);
    const ended = keep(waiting, match(3));
    expect([waitingMatches(ended), ended.rpsls.matches]).toEqual([[], { won: 1, lost: 0 }]);
    expect(ended.history).toMatchObject([match(3)]);
  });

  test.each([{ kind: 'noGuess', grade: 'easy' }, { kind: 'daily', day: TODAY, onTime: true }, { kind: 'code' }])(
    'is untouched by a $kind round',
    (countsToward) => {
      const before = keepAll(round('E5'));
      const profile = keep(keep(before, round('B1', countsToward)), round(WINNING_FLIPS, countsToward));
      expect(profile.voltorb).toEqual(before.voltorb);
      expect(profile.history).toMatchObject([{ countsToward }]);
    },
  );

  test('is untouched by a secret that was opened by its code', () => {
    expect(keepAll({ ...toque(soloAfter('01234')), countsToward: { kind: 'code' } }).toque).toEqual(ANA.toque);
  });
});

describe('a no-guess board', () => {
  const puzzle = (moves) => round(moves, { kind: 'noGuess', grade: 'medium' });

  test('waits in its own grade until it ends', () => {
    const profile = keepAll(puzzle('E5'));
    expect(['easy', 'medium'].map((grade) => waitingPuzzle(profile, grade))).toEqual([null, roundAfter('E5')]);
    expect(waitingPuzzle(keep(profile, puzzle('E5 A1')), 'medium')).toBeNull();
  });

  test.each([
    ['a loss', 'A1', 3],
    ['a cash-out', 'cash', 3],
    ['a win with help', `help ${WINNING_FLIPS}`, 4],
  ])('adds to a run of wins, which %s breaks', (_, moves, wins) => {
    const { noGuess } = keepAll(...[WINNING_FLIPS, WINNING_FLIPS, moves, WINNING_FLIPS].map(puzzle));
    expect(noGuess.medium).toMatchObject({ played: 4, won: wins, run: 1, bestRun: 2 });
  });
});

const SECRETS = ['01234', '01235', '01236', '01237', '01238', '01239', '01243', '01245', '01246', '01247', '01248'];

describe.each([
  ['board', range(11).map((tile) => ({ game: 'voltorb', level: 2, board: boardOf(BOARD).with(10 + tile, 3) }))],
  ['secret', SECRETS.map((secret) => ({ game: 'toque', secret }))],
])('a %s opened by its code', (_, eleven) => {
  const [first, second] = eleven;
  const begin = (...challenges) =>
    challenges.reduce((profile, challenge) => keep(profile, begun(openCode(ANA, challenge))), ANA);
  const whichWait = (profile) => range(11).filter((index) => openCode(profile, eleven[index]).resumed);

  test('starts new, and is resumed as it was left', () => {
    const opened = openCode(ANA, first);
    expect(opened).toMatchObject({ game: first.game, countsToward: { kind: 'code' }, resumed: false });
    expect(openCode(begin(second, first), first)).toEqual({ ...begun(opened), resumed: true });
  });

  test.each([
    ['won', won],
    ['lost', lost],
  ])('waits no more once it is %s', (_, end) => {
    const profile = begin(first, second);
    expect(whichWait(keep(profile, end(openCode(profile, first))))).toEqual([1]);
  });

  test('waits until it is finished, however many are begun', () => {
    expect(whichWait(begin(...eleven))).toEqual(range(11));
  });

  test.each([
    [{ type: 'hint' }],
    [first.game === 'voltorb' ? { type: 'mark', tile: 0, mark: 1 } : { type: 'note', digit: 1, note: 'in' }],
  ])('waits with only %j in it, while those that were only looked at make room', (move) => {
    const touched = keep(
      ANA,
      after(openCode(ANA, first), () => [move]),
    );
    const look = (profile, challenge) => opening(profile, { kind: 'code', challenge }).profile;
    expect(whichWait(eleven.slice(1).reduce(look, touched))).toEqual(range(11));
    expect(whichWait(eleven.reduce(look, ANA))).toEqual(range(11).slice(1));
  });
});

describe.each(['voltorb', 'toque'])('the daily game of %s', (game) => {
  const play = (profile, how, day, today = day) => keep(profile, how(openDay(profile, game, day, today)), today);

  test('is late once its day is over', () => {
    expect([TODAY, TOMORROW].map((today) => openDay(ANA, game, TODAY, today))).toMatchObject([
      { game, resumed: false, countsToward: { kind: 'daily', day: TODAY, onTime: true } },
      { game, resumed: false, countsToward: { kind: 'daily', day: TODAY, onTime: false } },
    ]);
  });

  test('that was begun on time is resumed, still on time, on a later day', () => {
    const profile = play(play(ANA, begun, YESTERDAY), begun, TODAY);
    expect(openDay(profile, game, YESTERDAY, TOMORROW)).toEqual({
      ...begun(openDay(ANA, game, YESTERDAY)),
      resumed: true,
    });
    expect(dayResult(profile, game, YESTERDAY)).toBeNull();
  });

  test.each([
    [won, TODAY, { won: true, onTime: true }],
    [lost, TODAY, { won: false, onTime: true }],
    [won, TOMORROW, { won: true, onTime: false }],
    [lost, TOMORROW, { won: false, onTime: false }],
  ])('has its result written on its day alone (%#)', (end, today, result) => {
    const profile = play(ANA, end, TODAY, today);
    expect([YESTERDAY, TODAY, TOMORROW].map((day) => dayResult(profile, game, day))).toEqual([null, result, null]);
  });

  test('takes a letter in its month, in lower case if it was late', () => {
    const profile = play(play(ANA, won, '2026-12-04'), lost, '2026-12-02', TODAY);
    expect(profile.daily[game]).toEqual({ '2026-12': '.l.W' });
  });

  test('counts only the first attempt, and plays a later one as a code', () => {
    const profile = play(play(ANA, begun, TODAY), lost, TODAY);
    expect(openDay(profile, game, TODAY)).toEqual({ ...openDay(ANA, game, TODAY), countsToward: { kind: 'code' } });
    expect(dayResult(play(profile, won, TODAY), game, TODAY)).toEqual({ won: false, onTime: true });
  });

  test('is what today’s code opens, so that it can’t be rehearsed', () => {
    expect(openCode(ANA, dailyChallenge(game, TODAY))).toEqual(openDay(ANA, game, TODAY));
  });

  test('is resumed by its code after midnight, and still counts for its day', () => {
    const profile = play(ANA, begun, YESTERDAY);
    const resumed = openCode(profile, dailyChallenge(game, YESTERDAY), TODAY);
    expect(resumed).toEqual({ ...begun(openDay(ANA, game, YESTERDAY)), resumed: true });
    expect(dayResult(keep(profile, won(resumed)), game, YESTERDAY)).toEqual({ won: true, onTime: true });
  });

  test('that was begun by its code before its day goes on from there, and waits in one place', () => {
    const early = begun(openCode(ANA, dailyChallenge(game, TODAY), YESTERDAY));
    const { profile, entry } = opening(keep(ANA, early), { kind: 'daily', game, day: TODAY });
    expect(entry).toEqual({
      game,
      played: early.played,
      countsToward: { kind: 'daily', day: TODAY, onTime: true },
      ms: 0,
    });
    expect(profile.waiting).toEqual([entry]);
  });

  test('is kept as soon as it is opened, so that it is on time whenever its first move comes', () => {
    const { profile } = opening(ANA, { kind: 'daily', game, day: YESTERDAY }, YESTERDAY);
    expect(openDay(profile, game, YESTERDAY, TODAY).countsToward.onTime).toBe(true);
  });

  test('that was only looked at is one of ten that wait, and a late one makes room first', () => {
    const days = range(13).map((back) => addDays(TODAY, -back));
    const first = play(opening(ANA, { kind: 'daily', game, day: TODAY }).profile, begun, days[1], TODAY);
    const { waiting } = days
      .slice(2)
      .reduce((profile, day) => opening(profile, { kind: 'daily', game, day }).profile, first);
    expect(waiting.map(({ countsToward }) => countsToward.day)).toEqual(days.toSpliced(2, 2));
  });

  test('is opened by its code, on time, once its day has begun anywhere', () => {
    const choice = { kind: 'code', challenge: dailyChallenge(game, TOMORROW) };
    expect([TODAY, TOMORROW].map((latestDay) => open(ANA, choice, TODAY, 1, latestDay).countsToward)).toEqual([
      { kind: 'code' },
      { kind: 'daily', day: TOMORROW, onTime: true },
    ]);
  });

  test.each([
    [lost, YESTERDAY, { won: false, onTime: true }],
    [givenUp, YESTERDAY, { won: false, onTime: false }],
    [won, TOMORROW, { won: true, onTime: false }],
  ])('keeps the result of a first try that was made by its code (%#)', (end, when, result) => {
    const tried = keep(ANA, end(openCode(ANA, dailyChallenge(game, TODAY), when)), when);
    const { profile, entry } = opening(tried, { kind: 'daily', game, day: TODAY }, TOMORROW);
    expect([dayResult(profile, game, TODAY), entry.countsToward]).toEqual([result, { kind: 'code' }]);
  });

  test('adds no day to the run if it is given up untried', () => {
    expect(runs(play(ANA, givenUp, TODAY), TODAY)).toEqual({ present: 0, best: 0 });
  });
});

describe.each([
  inCareer('voltorb'),
  { kind: 'noGuess', game: 'voltorb', grade: 'easy', level: 2 },
  { kind: 'career', game: 'toque', format: { length: 5, mode: 'solo' } },
])('what is dealt for %j', (choice) => {
  const { profile, entry } = opening(ANA, choice);

  test('is kept at once, and resumed by the same choice or by its code', () => {
    expect(open(profile, choice, TODAY, 2)).toEqual({ ...entry, resumed: true });
    expect(openCode(profile, challengeOf(entry))).toEqual({ ...entry, resumed: true });
  });

  test('is never a game that already waits by its code', () => {
    const coded = opening(ANA, { kind: 'code', challenge: challengeOf(entry) }).profile;
    expect(challengeOf(open(coded, choice))).not.toEqual(challengeOf(entry));
  });
});

test('a duel or a match waits only once it has a move, and who starts alternates from duel to duel', () => {
  const duel = { kind: 'career', game: 'toque', format: { length: 5, mode: 'friend' } };
  for (const choice of [duel, { kind: 'career', game: 'rpsls', format: { opponent: 'random', target: 3 } }])
    expect(opening(ANA, choice).profile).toEqual(ANA);
  const starterAfter = (...duels) =>
    open(keepAll(...duels.map(toque)), { ...duel, format: { length: 5, mode: 'easy' } }).played.starter;
  expect([starterAfter(), starterAfter(duelAfter()), starterAfter(duelAfter('', { starter: 1 }))]).toEqual([0, 1, 0]);
});

test('a game’s usual choice deals a round at the player’s level, or a solo secret of five digits', () => {
  const atLevel4 = { ...ANA, voltorb: { ...ANA.voltorb, level: 4 } };
  expect(open(atLevel4, inCareer('voltorb'))).toMatchObject({ played: { level: 4 }, countsToward: CAREER });
  expect(open(ANA, inCareer('toque'))).toMatchObject({ played: { mode: 'solo', length: 5 }, countsToward: CAREER });
});

test('waiting games are listed by what they count toward', () => {
  const daily = begun(openDay(ANA, 'toque', TODAY));
  const solo = toque(soloAfter('12345'));
  const { waiting } = keepAll(daily, solo);
  expect(waitingIn(waiting, 'toque', 'daily').map(({ played }) => played)).toEqual([daily.played]);
});

test('time is added to a daily game, and a career game leaves the profile as it is, so nothing is saved', () => {
  const daily = begun(openDay(ANA, 'toque', TODAY));
  const solo = toque(soloAfter('12345'));
  const profile = keepAll(daily, solo);
  expect(waitingIn(withTimeSpent(profile, daily, 1500).waiting, 'toque', 'daily')[0].ms).toBe(1500);
  expect(withTimeSpent(profile, solo, 1500)).toBe(profile);
});

describe('a run of days', () => {
  const playedOn = (...days) =>
    days.reduce((profile, day) => keep(profile, lost(openDay(profile, 'toque', day)), day), ANA);

  test('is broken by a missed day', () => {
    const profile = playedOn('2026-12-01', '2026-12-02', '2026-12-03', '2026-12-05', '2026-12-06');
    expect(runs(profile, '2026-12-06')).toEqual({ present: 2, best: 3 });
  });

  test('holds until a whole day has been missed, and outlasts a journey west', () => {
    const profile = playedOn('2027-01-01', '2026-12-30', '2026-12-31');
    const todays = ['2026-12-31', '2027-01-01', '2027-01-02', '2027-01-03'];
    expect(todays.map((today) => runs(profile, today).present)).toEqual([3, 3, 3, 0]);
    expect(runs(profile, '2027-02-01').best).toBe(3);
  });

  test('lapses though a day was played under a clock set ten years ahead', () => {
    const profile = playedOn('2026-12-01', '2036-12-02', '2026-12-02');
    expect(['2026-12-03', '2026-12-04'].map((today) => runs(profile, today).present)).toEqual([2, 0]);
  });

  test('takes either game, and counts a day with both once', () => {
    const profile = [YESTERDAY, TODAY].reduce(
      (each, day) => keep(each, won(openDay(each, 'voltorb', day)), day),
      playedOn(TODAY, TOMORROW),
    );
    expect(runs(profile, TOMORROW)).toEqual({ present: 3, best: 3 });
  });

  test('gains nothing from a day played late, or begun and not finished', () => {
    const late = keep(ANA, won(openDay(ANA, 'toque', YESTERDAY, TODAY)));
    expect(runs(keep(late, begun(openDay(late, 'toque', TODAY))), TODAY)).toEqual({ present: 0, best: 0 });
  });
});

describe('a daily game that is finished', () => {
  const DAYS = { today: TODAY, latestDay: TODAY };
  const byDay = { kind: 'daily', game: 'toque', day: TODAY };
  const byCode = { kind: 'code', challenge: dailyChallenge('toque', TODAY) };
  const solved = keep(ANA, won(openDay(ANA, 'toque', TODAY)));

  test('is found by its day and by its code, with its first try', () => {
    const again = keep(solved, won(begun(openCode(solved, byCode.challenge))));
    const ended = { number: 1, countsToward: { kind: 'daily', day: TODAY, onTime: true } };
    for (const place of [byDay, byCode])
      expect(finishedDayAt(again, place, DAYS)).toMatchObject({ game: 'toque', day: TODAY, won: true, ended });
  });

  test('is not a game under way, the other game, a past day’s code or the career', () => {
    const underWay = keep(ANA, begun(openDay(ANA, 'toque', TODAY)));
    expect(finishedDayAt(underWay, byDay, DAYS)).toBeNull();
    expect(finishedDayAt(solved, { ...byDay, game: 'voltorb' }, DAYS)).toBeNull();
    expect(finishedDayAt(solved, byCode, { today: TOMORROW, latestDay: TOMORROW })).toBeNull();
    expect(finishedDayAt(solved, inCareer('toque'), DAYS)).toBeNull();
  });

  test('gives way to a later try by its code, once that has a move', () => {
    const second = openCode(solved, byCode.challenge);
    expect(finishedDayAt(keep(solved, second), byCode, DAYS)).not.toBeNull();
    expect(finishedDayAt(keep(solved, begun(second)), byCode, DAYS)).toBeNull();
  });

  test('has only its result once it has left the history, whatever was tried later', () => {
    const forgotten = { ...solved, history: [] };
    const triedAgain = keep(forgotten, lost(openCode(forgotten, byCode.challenge)));
    for (const profile of [forgotten, triedAgain])
      expect(finishedDayAt(profile, byDay, DAYS)).toEqual({ game: 'toque', day: TODAY, won: true, ended: undefined });
  });

  test('leads to the day’s other game until that is played', () => {
    const both = keep(solved, lost(openDay(solved, 'voltorb', TODAY)));
    expect([ANA, solved, both].map((profile) => otherDaily(profile, 'toque', TODAY))).toEqual([
      'voltorb',
      'voltorb',
      undefined,
    ]);
  });
});

describe('a game by code', () => {
  const challenge = { game: 'toque', secret: '01234' };

  test('has ended on its last try, until another is opened', () => {
    const once = keep(ANA, lost(openCode(ANA, challenge)));
    const twice = keep(once, won(openCode(once, challenge)));
    const reopened = keep(twice, openCode(twice, challenge));
    const profiles = [keepAll(toque(soloAfter('01234'))), once, twice, reopened];
    expect(profiles.map((profile) => endedByCode(profile, challenge)?.number)).toEqual([undefined, 1, 2, undefined]);
  });

  test('remembers that a move was piped, however quick it was', () => {
    const opened = openCode(ANA, challenge);
    const piped = withTimeSpent(keep(ANA, opened), opened, 0, true);
    expect(withTimeSpent(piped, opened, 1500).waiting).toMatchObject([{ ms: 1500, piped: true }]);
    expect(withTimeSpent(keep(ANA, opened), opened, 1500).waiting[0].piped).toBeUndefined();
  });

  test('is no secret found, as solo games, duels and daily games are', () => {
    const career = keepAll(...[soloAfter('01234'), soloAfter('give-up'), duelAfter('56789')].map(toque));
    const withDaily = keep(career, won(openDay(career, 'toque', TODAY)));
    const withCode = keep(withDaily, won(openCode(withDaily, challenge)));
    expect([ANA, career, withDaily, withCode].map(secretsFound)).toEqual([0, 2, 3, 3]);
  });
});

test('only a board has coins to win', () => {
  expect([round(WINNING_FLIPS), toque(soloAfter('01234'))].map(coinsWon)).toEqual([24, undefined]);
});
