import { describe, expect, test } from 'vitest';
import { range, sum } from '../../engines/lists.ts';
import { waitingAt } from '../../engines/players/waiting.ts';
import { NEW_RPSLS_CAREER, totalScore, unnamedScore } from '../../engines/rpsls/career.ts';
import { habitsIn, readHabits } from '../../engines/rpsls/habits.ts';
import { DEFAULT_FORMAT, leadOf, matchOutcome } from '../../engines/rpsls/match.ts';
import { movesThatFit, parseMove } from '../../engines/rpsls/moves.ts';
import { adaptiveHands, bestReplies, computerMove } from '../../engines/rpsls/opponents.ts';
import { playMatch, recordOfMatch, replayMatch } from '../../engines/rpsls/play.ts';
import { predict } from '../../engines/rpsls/prediction.ts';
import { must, seeded } from '../support/boards.ts';
import { careerAfter } from './games.ts';

const ROUNDS = { W: { player: 1, computer: 0 }, L: { player: 0, computer: 1 }, T: { player: 0, computer: 0 } };
const matchAfter = (rounds, target = 3, opponent = 'random') =>
  must(replayMatch({ setup: { opponent, target }, moves: [...rounds].map((letter) => ROUNDS[letter]) }));
/** Each side's hands, by their numbers. */
const throwsOf = (players, computers) =>
  [...players].map((hand, round) => ({ player: Number(hand), computer: Number(computers[round]) }));

test('a hand may be cut short while only one fits', () => {
  expect(['r', 'sp', 'tij', 's', 'p', 'ock'].map(parseMove)).toEqual([0, 1, 4, undefined, undefined, undefined]);
  expect(['s', 'p', ' '].map(movesThatFit)).toEqual([[1, 4], [0, 2], []]);
});

describe('a match', () => {
  test('is free play against a random computer, unless another is chosen', () => {
    expect(DEFAULT_FORMAT).toEqual({ opponent: 'random', target: 0 });
  });

  test('ends when a side has its wins, and free play never does', () => {
    const matches = [matchAfter('WWLLTTT'), matchAfter('WWLLW'), matchAfter('WLLL'), matchAfter('WWWW', 0)];
    expect(matches.map(matchOutcome)).toEqual([null, 'won', 'lost', null]);
    expect(playMatch(matches[1], ROUNDS.T).error).toEqual({ kind: 'matchOver' });
  });

  test('stands, for the computer, at its wins less its losses', () => {
    expect(leadOf(matchAfter('WLLT'))).toEqual({ rounds: 4, net: 1 });
  });

  test('has a record that gives it back, with the score of rounds too old to be kept', () => {
    const long = matchAfter(`WWL${'T'.repeat(201)}`);
    expect(recordOfMatch(long).setup.earlier).toEqual({ won: 2, lost: 1, tied: 1 });
    expect(recordOfMatch(matchAfter('WLT')).setup).toEqual({ opponent: 'random', target: 3 });
    expect(must(replayMatch(recordOfMatch(long)))).toEqual(long);
  });
});

describe('a career', () => {
  const careerOf = (...matches) => careerAfter('rpsls', matches);

  test('counts each round under the hand that was played, and each match once', () => {
    const { hands, matches } = careerOf(
      ...['W', 'WT', 'WTL', 'WTLL', 'WTLLL'].map((rounds) => matchAfter(rounds)),
    ).rpsls;
    expect(hands.slice(0, 3)).toEqual([
      { won: 0, lost: 3, tied: 1 },
      { won: 1, lost: 0, tied: 0 },
      { won: 0, lost: 0, tied: 0 },
    ]);
    expect(matches).toEqual({ won: 0, lost: 1 });
  });

  test('has a score against each opponent, and leaves older totals to none', () => {
    const career = careerOf(
      matchAfter('T'),
      ...['L', 'LL', 'LLL'].map((rounds) => matchAfter(rounds, 3, 'adaptive')),
    ).rpsls;
    expect(career.against).toEqual({
      random: { rounds: { won: 0, lost: 0, tied: 1 }, matches: { won: 0, lost: 0 } },
      adaptive: { rounds: { won: 0, lost: 3, tied: 0 }, matches: { won: 0, lost: 1 } },
      ladder: NEW_RPSLS_CAREER.against.ladder,
    });
    const older = {
      ...career,
      hands: career.hands.with(4, { won: 7, lost: 2, tied: 0 }),
      matches: { won: 2, lost: 1 },
    };
    expect(unnamedScore(older)).toEqual({ rounds: { won: 7, lost: 2, tied: 0 }, matches: { won: 2, lost: 0 } });
    expect(totalScore(older).rounds).toEqual({ won: 7, lost: 5, tied: 1 });
  });

  test('keeps a match waiting in each format, until it is started over', () => {
    const matches = [matchAfter('W'), matchAfter('L', 5), matchAfter('T', 3, 'adaptive')];
    const waitingIn = (career) =>
      matches.map((format) => waitingAt(career.waiting, { kind: 'career', game: 'rpsls', format })?.played);
    expect(waitingIn(careerOf(...matches))).toEqual(matches);
    expect(waitingIn(careerOf(...matches, matchAfter('')))).toEqual([undefined, matches[1], matches[2]]);
    expect(careerOf(...matches).rpsls.matches).toEqual({ won: 0, lost: 0 });
  });
});

describe('the adaptive opponent', () => {
  const ALWAYS_ROCK = throwsOf('00000000', '01234012');

  test('replies with the hands that can expect the most', () => {
    expect(bestReplies([1, 0, 0, 0, 0])).toEqual([1, 2]);
    expect(bestReplies([0.5, 0.5, 0, 0, 0])).toEqual([2]);
  });

  test('expects every hand alike before it has seen one', () => {
    expect(predict([])).toEqual(Array(5).fill(expect.closeTo(0.2, 9)));
  });

  test.each([
    ['keeps to one hand', '00000000', '01234012', 0],
    ['goes round the hands', '0123401234012', '0000000000000', 3],
    ['copies the computer', '0314220413', '3142204133', 3],
    ['repeats a pattern', '001001001001001001001', '000000000000000000000', 0],
  ])('foresees a player who %s', (_, players, computers, next) => {
    const forecast = predict(throwsOf(players, computers));
    expect(forecast[next]).toBeGreaterThan(0.75);
    expect(sum(forecast)).toBeCloseTo(1, 9);
  });

  test('plays at random while it is behind by more than 15 and 2% of the rounds', () => {
    expect([-17, -18].map((net) => adaptiveHands(ALWAYS_ROCK, { rounds: 100, net }).length)).toEqual([1, 5]);
  });

  test('counts its lead from the rounds themselves when it is not told', () => {
    const handsAfter = (round) =>
      new Set(seeded(1, (dice) => range(20).map(() => computerMove('adaptive', Array(20).fill(round), dice)))).size;
    expect([handsAfter(ROUNDS.L) <= 2, handsAfter(ROUNDS.W)]).toEqual([true, 5]);
  });

  // A seed must play the same match in every release, so its forecasts can't change.
  test('makes the same forecast in every release', () => {
    const forecast = predict(throwsOf('0010230014402210013', '1203312440123021140'));
    expect(forecast.map((chance) => chance.toFixed(6)).join(' ')).toMatchInlineSnapshot(
      `"0.298623 0.094276 0.075659 0.170744 0.360698"`,
    );
  });
});

describe('a habit', () => {
  test.each([
    ['0314220413', '3142204133', { kind: 'copies', times: 9, chances: 9 }],
    ['0000011111', '0123401234', { kind: 'stays', after: null, times: 8, chances: 9 }],
    ['00112233440011', '41021324304102', { kind: 'stays', after: 'won', times: 7, chances: 7 }],
    ['00112233440011', '14203142031420', { kind: 'stays', after: 'lost', times: 7, chances: 7 }],
    ['02'.repeat(15), '0'.repeat(30), { kind: 'switches', after: null, times: 29, chances: 29 }],
  ])('is found in %s against %s', (players, computers, habit) => {
    expect(habitsIn(throwsOf(players, computers))).toContainEqual(habit);
  });

  const freePlay = (players) =>
    must(replayMatch({ setup: DEFAULT_FORMAT, moves: throwsOf(players, '3'.repeat(players.length)) }));

  test.each([
    ['000000000000', { kind: 'favourite', hand: 0, times: 12, chances: 12 }],
    ['020202020202', { kind: 'cycle', length: 2, times: 10, chances: 10 }],
    ['024024024024', { kind: 'cycle', length: 3, times: 9, chances: 9 }],
    ['002200220022', { kind: 'cycle', length: 4, times: 8, chances: 8 }],
    ['024130241302', { kind: 'cycle', length: 5, times: 7, chances: 7 }],
    ['02402402402', { kind: 'tooFewRounds' }],
    ['031422041130', { kind: 'noHabit' }],
  ])('in free play, %s reads as %j', (players, reading) => {
    expect(readHabits(freePlay(players))).toEqual(reading);
  });

  test('needs more proof in a game in play, which can be read after every round, than at a match’s end', () => {
    const match = { ...freePlay('010020030400'), tally: { won: 5, lost: 4, tied: 3 } };
    const kinds = [0, 10, 5].map((target) => readHabits({ ...match, target }).kind);
    expect(kinds).toEqual(['noHabit', 'noHabit', 'favourite']);
  });

  test('is not named while chance explains it', () => {
    // Each of the 18 patterns may be a false alarm once in 360 matches. Three rocks come once in 125, and four once in
    // 625.
    expect(['000', '0000'].map((players) => habitsIn(throwsOf(players, '1234')))).toEqual([
      [],
      [{ kind: 'favourite', hand: 0, times: 4, chances: 4 }],
    ]);
  });

  test('comes first when it is the least likely by chance', () => {
    expect(habitsIn(throwsOf('00000000111', '23232323232'))).toEqual([
      { kind: 'stays', after: null, times: 9, chances: 10 },
      { kind: 'stays', after: 'lost', times: 6, chances: 6 },
      { kind: 'favourite', hand: 0, times: 8, chances: 11 },
      { kind: 'cycle', length: 2, times: 7, chances: 9 },
    ]);
  });
});
