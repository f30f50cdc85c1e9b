import { expect, test } from 'vitest';
import { TOUR, visit } from '../screens/tour.ts';
import { start } from '../support/program.ts';

// The bundle swaps parts of Ink for faster ones, and writes only the cells that change.
test.each(['board with advice', 'toque duel', 'rpsls', 'round review'])(
  'the built program shows the %s as plain Ink does',
  async (name) => {
    const options = { name: 'Ana 李é' };
    const expected = visit(TOUR[name], options).screen.replace(/ +$/gm, '');
    const session = start(visit('', options).folder, ['--seed', '1']);
    await session.see('returning');
    await session.type(TOUR[name], (screen) => screen === expected);
    expect(session.screen).toBe(expected);
  },
);
