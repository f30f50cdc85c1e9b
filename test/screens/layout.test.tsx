import { describe, expect, test } from 'vitest';
import { withCommandsNamed } from '../../common/commands.ts';
import { CATALOGUES, speak } from '../../common/messages/index.ts';
import { LANGUAGES } from '../../common/settings.ts';
import { originOf } from '../../common/stage.ts';
import { textsOf } from '../../src/core/steps.ts';
import { ADVICE_ON, choose, flip, KEY } from '../support/steps.ts';
import { TOUR, visit } from './tour.ts';

const SIZES = [
  [46, 19],
  [60, 24],
  [80, 24],
  [80, 28],
  [120, 30],
  [120, 35],
  [200, 55],
];

const spoken = ({ state }) => withCommandsNamed(speak(textsOf(state), state.message.saying), textsOf(state), {});
const rowOf = (app, text) => app.screen.split('\n').findIndex((line) => line.trim().startsWith(text.slice(0, 20)));

describe.each(LANGUAGES)('in %s', (language) => {
  describe.each(['hint', 'toque hint'])('the pages of the %s', (stop) => {
    test.each(SIZES)('are whole, start on one row and leave the way out at %i×%i', (columns, rows) => {
      const app = visit(TOUR[stop], { language }).resize({ columns, rows });
      const starts = new Set();
      while (app.state.message?.tone === 'info' && starts.size < 2) {
        const page = spoken(app);
        expect(app.screen.replace(/\s+/g, ' ')).toContain(page);
        expect(app.screen).toContain(`Esc ${CATALOGUES[language].commands.menu[0]}`);
        if (columns >= 80) expect(app.screen.trimEnd().split('\n').at(-2)).toMatch(/^ +─+$/);
        if (stop === 'toque hint') expect(app.screen).toMatch(/(^| ·) i \p{L}/mu);
        starts.add(rowOf(app, page));
        if (app.press(KEY.hint).state.screen.hint === null || spoken(app) === page) break;
      }
      expect(starts.size).toBe(1);
    });
  });
});

test.each(SIZES.slice(2))('a message keeps its row, with the coach’s reason under it, at %i×%i', (columns, rows) => {
  const app = visit(TOUR['main menu']).press(choose('Giravoltorb'), flip('B1')).resize({ columns, rows });
  const row = rowOf(app, spoken(app));
  app.press(ADVICE_ON).think();
  expect([rowOf(app, spoken(app)), rowOf(app, 'Flip E2: ')]).toEqual([row, row + 1]);
});

test('the main menu shows letters', () => {
  const { screen } = visit(TOUR['main menu']);
  expect([...screen.matchAll(/^ +(?:❯ )?(\w) [A-Z]/gm)].map(([, key]) => key).join('')).toBe('gtrdplzhasocq');
});

test('at 120×35 the coach’s panel keeps clear of the right edge', () => {
  const { screen } = visit(TOUR['board with advice']).resize({ columns: 120, rows: 35 });
  const width = Math.max(...screen.split('\n').map((line) => line.trimEnd().length));
  expect(120 - originOf({ columns: 120, rows: 35 }).left - width).toBeGreaterThanOrEqual(5);
});

test.each([19, 30, 42])('the assistant’s prompt is whole above its keypad in a narrow window of %i rows', (rows) => {
  const app = visit(TOUR['toque assistant']).resize({ columns: 46, rows }).press('56789 2');
  expect(app.screen).toMatch(/Toques and Famas for \d{5}.*❯ 56789 2 *\n/s);
});
