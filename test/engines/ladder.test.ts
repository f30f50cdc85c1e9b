import { expect, test } from 'vitest';
import { range } from '../../engines/lists.ts';
import { pick } from '../../engines/random.ts';
import { countRound, NEW_RPSLS_CAREER } from '../../engines/rpsls/career.ts';
import { DEFAULT_FORMAT, matchOutcome } from '../../engines/rpsls/match.ts';
import { MOVES } from '../../engines/rpsls/moves.ts';
import { startMatch, throwAgainst, withRound } from '../../engines/rpsls/play.ts';
import { drawRival, habitualHand, LADDER } from '../../engines/rpsls/rivals.ts';
import { rpslsRules } from '../../engines/rpsls/rules.ts';
import { seeded } from '../support/boards.ts';
import { playRival, reader, shareWon } from '../support/ladder-players.ts';

const atRandom = (_, dice) => pick(MOVES, dice);
const roundsOfWords = (words) =>
  words.split(' ').map(([player, computer]) => ({ player: Number(player), computer: Number(computer) }));

// The hands 3, 0 and 1 make a step of 2, and a reach of 1.
test.each([
  ['ox', '04 12', 3],
  ['hen', '04 12', 1],
  ['hare', '04 12', 4],
  ['mule', '04 12', 2],
  ['mule', '04 32', 4],
  ['parrot', '04 12', 2],
  ['owl', '04 12', 1],
  ['fox', '04 22', 0],
  ['fox', '04', null],
])('the habit of %s, after the rounds %s, calls for %s', (name, words, hand) => {
  expect(habitualHand({ name, hands: [3, 0, 1] }, roundsOfWords(words))).toBe(hand);
});

test.each(LADDER)('%s is beaten nine times in ten by a reader, and one in four at most by luck', (name) => {
  const isSlow = name === 'scarecrow';
  expect(shareWon(name, reader, isSlow ? 20 : 60)).toBeGreaterThanOrEqual(0.9);
  expect(shareWon(name, atRandom, isSlow ? 30 : 600)).toBeLessThanOrEqual(0.25);
});

test.each(LADDER)('%s throws without seeing the player’s hand', (name) => {
  const match = seeded(2, (dice) => startMatch({ ...DEFAULT_FORMAT, rival: drawRival(name, dice) }));
  const begun = roundsOfWords('04 12 33').reduce(withRound, match);
  for (const seed of range(10))
    expect(new Set(MOVES.map((hand) => seeded(seed, (dice) => throwAgainst(begun, hand, dice).computer))).size).toBe(1);
});

test('the particulars change from match to match', () => {
  const hands = seeded(1, (dice) => range(30).map(() => drawRival('ox', dice).hands[0]));
  expect(new Set(hands).size).toBe(5);
});

test.each([
  [{ won: 8, lost: 0, tied: 0 }, 'won'],
  [{ won: 9, lost: 2, tied: 28 }, null],
  [{ won: 9, lost: 2, tied: 29 }, 'lost'],
  [{ won: 0, lost: 16, tied: 0 }, null],
  [{ won: 0, lost: 17, tied: 0 }, 'lost'],
])('at %j, a match on the ladder is %s', (tally, outcome) => {
  expect(matchOutcome({ ...DEFAULT_FORMAT, rival: { name: 'ox', rounds: 40 }, tally })).toBe(outcome);
});

test('a win opens the next rival, and the match is stored with its particulars', () => {
  const won = seeded(1, (dice) => playRival('hare', reader, dice));
  expect([0, 5].map((beaten) => countRound({ ...NEW_RPSLS_CAREER, beaten }, won).beaten)).toEqual([3, 5]);
  expect(countRound(NEW_RPSLS_CAREER, won).against).toMatchObject({
    ladder: { matches: { won: 1 } },
    random: { matches: { won: 0 } },
  });
  const { setup, moves } = rpslsRules.record(won);
  expect(rpslsRules.replay(setup, moves, 'career')).toEqual(won);
});

test('a match that is lost or under way opens no rival', () => {
  const match = seeded(1, (dice) => playRival('hare', reader, dice));
  for (const tally of [
    { won: 0, lost: 20, tied: 0 },
    { won: 1, lost: 0, tied: 0 },
  ])
    expect(countRound(NEW_RPSLS_CAREER, { ...match, tally }).beaten).toBe(0);
});

test('a match on the ladder starts with its rival’s particulars drawn, and any other with no rival', () => {
  const rivalOf = (format) => seeded(1, (dice) => rpslsRules.start(format, null, dice)).rival;
  expect(rivalOf({ ...DEFAULT_FORMAT, rival: { name: 'hen' } })).toEqual(seeded(1, (dice) => drawRival('hen', dice)));
  expect(rivalOf(DEFAULT_FORMAT)).toBeUndefined();
});

test('each rung leaves fewer rounds than the last, and only the first can fall to one hand', () => {
  const rounds = LADDER.map((name) => seeded(1, (dice) => drawRival(name, dice)).rounds);
  expect(rounds.slice(1).filter((each, rung) => each >= rounds[rung])).toEqual([]);
  for (const name of LADDER.slice(1, -1)) expect(shareWon(name, () => 0, 200)).toBeLessThan(0.05);
});

test('a match that was stored without its rounds still has forty', () => {
  const setup = { opponent: 'random', target: 0, rival: { name: 'fox', hands: [3, 0, 1] } };
  expect(matchOutcome(rpslsRules.replay(setup, Array(32).fill('00'), 'career'))).toBeNull();
});
