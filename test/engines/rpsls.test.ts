import { expect, test } from 'vitest';
import { CATALOGUES } from '../../common/messages/index.ts';
import { count, range } from '../../engines/lists.ts';
import { habitsIn } from '../../engines/rpsls/habits.ts';
import { MOVES, nameToNumber, numberToName, parseMove, rpsls } from '../../engines/rpsls/moves.ts';
import { computerMove, MEMORY } from '../../engines/rpsls/opponents.ts';
import { seeded } from '../support/boards.ts';
import { falseAlarmIn, PLAYERS, playAdaptive } from '../support/rpsls-players.ts';

const VERBS = [
  ['scissors', 'cuts', 'cortan', 'paper'],
  ['scissors', 'decapitates', 'decapitan', 'lizard'],
  ['paper', 'covers', 'tapa', 'rock'],
  ['paper', 'disproves', 'desautoriza', 'Spock'],
  ['rock', 'crushes', 'aplasta', 'lizard'],
  ['rock', 'crushes', 'aplasta', 'scissors'],
  ['lizard', 'poisons', 'envenena', 'Spock'],
  ['lizard', 'eats', 'devora', 'paper'],
  ['Spock', 'smashes', 'rompe', 'scissors'],
  ['Spock', 'vaporizes', 'vaporiza', 'rock'],
];

test.each(MOVES.flatMap((one) => MOVES.map((other) => [numberToName(one), numberToName(other)])))(
  '%s against %s',
  (one, other) => {
    const player = nameToNumber(one);
    const computer = nameToNumber(other);
    const win = VERBS.find((row) => row[0] === one && row[3] === other);
    const unlessTied = win ? 'won' : 'lost';
    expect(rpsls(player, computer)).toBe(one === other ? 'tied' : unlessTied);
    if (!win) return;
    expect(CATALOGUES.en.rpsls.sentence(player, computer).toLowerCase()).toBe(
      `${one} ${win[1]} ${other}`.toLowerCase(),
    );
    expect(CATALOGUES.es.rpsls.sentence(player, computer)).toContain(` ${win[2]} `);
  },
);

test('numberToName and nameToNumber are inverses', () => {
  expect(MOVES.map(numberToName)).toEqual(['rock', 'Spock', 'paper', 'lizard', 'scissors']);
  expect(MOVES.map(numberToName).map(nameToNumber)).toEqual(MOVES);
});

test('moves are read in either language, any case, or as numbers', () => {
  expect(['PIEDRA', 'spock', ' Papel ', 'lagarto', 'tijera', 'Tijeras', '3', '5', 'well', ''].map(parseMove)).toEqual([
    0,
    1,
    2,
    3,
    4,
    4,
    3,
    undefined,
    undefined,
    undefined,
  ]);
});

test('the default computer is uniform', () => {
  const moves = seeded(1, (dice) => range(5000).map(() => computerMove('random', [], dice)));
  expect(
    MOVES.reduce((total, move) => total + (count(moves, (each) => each === move) - 1000) ** 2 / 1000, 0),
  ).toBeLessThan(18.47);
});

test.each([
  ['one repeated move', 220, 209, 220],
  ['a cycle', 220, 198, 220],
  ['beats its last move', 220, 176, 220],
  ['beats its last move, either way', 220, 176, 220],
  ['knows its method', 1000, -100, 85],
  // Three standard deviations.
  ['random', 220, -40, 40],
])('the adaptive opponent’s net wins against %s, in %i rounds', (name, rounds, least, most) => {
  const { tally, history } = seeded(1, (dice) => playAdaptive(PLAYERS[name], rounds, dice));
  expect(tally.lost - tally.won).toBeGreaterThanOrEqual(least);
  expect(tally.lost - tally.won).toBeLessThanOrEqual(most);
  expect(history).toHaveLength(MEMORY);
});

test.each([
  ['random', 3, 400],
  ['random', 10, 400],
  ['adaptive', 10, 100],
  ['random', 0, 200],
])('random play against the %s opponent, to %i, seldom has a habit named', (opponent, target, matches) => {
  const named = seeded(1, (dice) => count(range(matches), () => falseAlarmIn({ opponent, target }, 40, dice) !== null));
  expect(named).toBeLessThanOrEqual(0.05 * matches);
});

test.each([
  ['one repeated move', { kind: 'favourite', hand: 2, times: 12, chances: 12 }],
  ['a cycle', { kind: 'nextHand', times: 11, chances: 11 }],
  ['beats its last move, either way', { kind: 'beatsLast', times: 11, chances: 11 }],
])('the habit of %s is named', (name, habit) => {
  expect(habitsIn(seeded(1, (dice) => playAdaptive(PLAYERS[name], 12, dice)).history)).toContainEqual(habit);
});
