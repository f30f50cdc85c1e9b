import fc from 'fast-check';
import { expect, test } from 'vitest';
import { findWhole } from '../../src/persistence/found-player.ts';
import { must } from '../support/boards.ts';
import { enter, KEY } from '../support/steps.ts';
import { TOUR, visit } from './tour.ts';

const KEYS = [
  KEY.enter,
  KEY.enter,
  KEY.tab,
  ...' ?/+-01234578acdghijlmnoprstuvwy',
  KEY.backspace,
  KEY.ctrlD,
  KEY.ctrlN,
  enter('12345'),
  KEY.up,
  KEY.down,
  KEY.left,
  KEY.delete,
  KEY.escape,
];

test('from any screen, any keys leave a screen that draws and a disk that matches the memory', () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.keys(TOUR)),
      fc.array(fc.constantFrom(...KEYS), { minLength: 12, maxLength: 25 }),
      (start, keys) => {
        const app = visit(TOUR[start]);
        for (const key of keys) expect(app.press(key).screen).toContain('TRIGAL');
        const { profile, file } = app.state;
        if (!profile) return;
        const stored = must(findWhole(app.folder, file));
        expect([stored.lost, stored.profile]).toEqual([[], profile]);
      },
    ),
    { numRuns: 50 },
  );
});
