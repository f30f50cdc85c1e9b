import stringWidth from 'string-width';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { TERM_COLUMNS } from '../../common/help-pages.ts';
import { CATALOGUES } from '../../common/messages/index.ts';
import { LANGUAGES } from '../../common/settings.ts';
import { APP } from '../../src/app.ts';
import { helpPagesOf, keyBarOf, tableOf } from '../../src/core/table.ts';
import { choose, KEY, mark } from '../support/steps.ts';
import { TOUR, visit } from './tour.ts';

const SMALL = { columns: 46, rows: 19 };
const PHONE = { columns: 46, rows: 40 };
const LAPTOP = { columns: 120, rows: 35 };
const WORST = { name: `A${'Ñ'.repeat(21)}李`, totals: '999999999,999999999,999999999,999999999,8' };

/** Ink drops what doesn't fit and overprints what overlaps, so each part must be found whole and in its place. */
function expectWhole(app) {
  const lines = app.screen.split('\n');
  expect(lines).toHaveLength(24);
  expect(lines.filter((line) => stringWidth(line) > 79)).toEqual([]);
  expect(lines[0]).toMatch(/^ {2}TRIGAL {2}\S.* ─+( \S.*)?$/);
  if (app.state.profile) expect(lines[0]).toContain(WORST.name);
  expectKeyBar(app);
}

/** One line under its rule, with every key but the spare ones. */
function expectKeyBar(app) {
  const [rule, bar] = app.screen.trimEnd().split('\n').slice(-2);
  expect(rule).toMatch(/^ +─+$/);
  for (const { label, rank } of keyBarOf(app.state)) if (rank !== 'spare') expect(bar).toContain(` ${label}`);
}

test.each(Object.keys(TOUR))('at %s, no key has two commands, and the help names each command that has one', (name) => {
  const { state } = visit(TOUR[name]);
  const { commands } = tableOf({ ...state, helpPage: null });
  const keys = commands.flatMap(({ pressedBy }) => [...new Set(pressedBy)]);
  expect(keys.filter((key, index) => keys.indexOf(key) !== index)).toEqual([]);
  const explained = helpPagesOf(state).flatMap(({ entries }) => Object.values(entries));
  const keyed = commands.filter(({ id, pressedBy }) => id !== 'help' && pressedBy.length > 0);
  expect(explained).toEqual(expect.arrayContaining(keyed.map(({ id }) => CATALOGUES.en.commands[id][1])));
});

describe.each(LANGUAGES)('in %s', (language) => {
  test('the golden frames, among which is every kind of screen', async () => {
    // A file in the trash has the time in its name.
    const clock = vi.spyOn(Date, 'now').mockReturnValue(1_800_000_000_000);
    onTestFinished(() => clock.mockRestore());
    const apps = new Map(Object.entries(TOUR).map(([name, stop]) => [name, visit(stop, { language })]));
    expect(new Set([...apps.values()].map(({ state }) => state.screen.kind))).toEqual(
      // A puzzle is due only for a moment, so the test of puzzles looks at that screen.
      new Set(Object.keys(APP.screens).filter((kind) => kind !== 'puzzleDue')),
    );
    const frames = [...apps].map(([name, app]) => `======== ${name}\n${app.screen}`);
    frames.push(`======== large board\n${apps.get('board').resize({ columns: 110, rows: 40 }).screen}`);
    for (const [name, app] of apps) frames.push(`======== small ${name}\n${app.resize(SMALL).screen}`);
    await expect(`${frames.join('\n').replace(/ +$/gm, '')}\n`).toMatchFileSnapshot(
      `../fixtures/frames.${language}.txt`,
    );
  });

  test.each(Object.keys(TOUR))('%s fits each size with a 24-column name and nine-digit totals', (name) => {
    const app = visit(TOUR[name], { language, ...WORST });
    expectWhole(app);
    for (const terminal of [SMALL, PHONE, LAPTOP]) {
      const lines = app.resize(terminal).screen.split('\n');
      expect(lines).toHaveLength(terminal.rows);
      expect(lines.filter((line) => stringWidth(line) >= terminal.columns)).toEqual([]);
      expect(lines[0]).toMatch(/^ {2}TRIGAL {2}[^─]+ ─+( \S[^─]*)?$/);
    }
    expectKeyBar(app);
  });

  test('each page of each help is whole', () => {
    const seen = new Set();
    for (const stop of Object.values(TOUR)) {
      const app = visit(stop, { language, ...WORST });
      if (app.state.helpPage !== null || app.press(KEY.help).state.helpPage === null) continue;
      for (const page of helpPagesOf(app.state)) {
        if (!seen.has(JSON.stringify(page))) {
          expectWhole(app);
          const texts = app.screen
            .split('\n')
            .slice(1, 20)
            .map((line) => line.slice(3 + TERM_COLUMNS));
          for (const text of Object.values(page.entries)) expect(texts.join(' ').replace(/\s+/g, ' ')).toContain(text);
        }
        seen.add(JSON.stringify(page));
        app.press(KEY.right);
      }
    }
    expect(seen.size).toBeGreaterThan(Object.keys(CATALOGUES.en.help).length);
  });
});

test('nine-digit totals are shown in full, in each language’s format', () => {
  expect(visit(TOUR.board, { language: 'en', ...WORST }).screen.match(/999,999,999/g)).toHaveLength(4);
  expect(visit(TOUR.board, { language: 'es', ...WORST }).screen.match(/999\.999\.999/g)).toHaveLength(4);
});

test.each(LANGUAGES)('numbers in %s are written as Intl writes them', (language) => {
  for (const value of [0, 999, 1240, 12_400, 1_234_567, Number.MAX_SAFE_INTEGER])
    expect(CATALOGUES[language].number(value)).toBe(value.toLocaleString(language));
  expect(CATALOGUES[language].percent(0.4567)).toBe(
    (0.4567).toLocaleString(language, { style: 'percent', minimumFractionDigits: 1 }),
  );
});

test('the smallest board still shows the count of actions', () => {
  const app = visit(TOUR['main menu']).press(choose('Giravoltorb'), mark('A1', '12'));
  expect(app.resize(SMALL).screen).toMatch(/Coins 0 ─+ Actions 2/);
});
