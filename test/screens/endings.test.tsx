import { expect, test } from 'vitest';
import { ANIMATION_FRAMES, FRAME_MS } from '../../common/animation.ts';
import { stageFor } from '../../common/stage.ts';
import { cellOfTile, cornerOf } from '../../components/voltorb/geometry.tsx';
import { matchOutcome } from '../../engines/rpsls/match.ts';
import { TILES, tileName } from '../../engines/voltorb/board.ts';
import { openApp } from '../support/app.tsx';
import { BOARD, saveText, WINNING_TILES } from '../support/boards.ts';
import { ADVICE_ON, CASH_OUT, enter, flip, GIVE_UP, KEY, moveTo } from '../support/steps.ts';

const SMALL = { columns: 46, rows: 19 };
const USUAL = { columns: 80, rows: 24 };
function atBoard({ record = 20, level = 1, streak = 0, ...options } = {}) {
  const saves = { 'Ana.txt': saveText(`Ana,100,3,2,${record},1`, BOARD) };
  const app = openApp({ saves, game: 'voltorb', animations: true, ...options });
  const { profile, screen } = app.state;
  const round = { ...screen.round, level };
  const voltorb = { ...profile.voltorb, round, level, streak };
  app.store.state = { ...app.state, profile: { ...profile, voltorb }, screen: { ...screen, round } };
  return app;
}
const WIN = flip(...WINNING_TILES);
const ALL_BUT_E5 = flip('B1', 'C1', 'B4');

/** Every screen from now until the animation has ended. */
function framesOf(app) {
  const frames = [app.screen];
  while (app.timers.has('animation')) frames.push(app.fire('animation').screen);
  return frames;
}

/** A screen parted into the text of one tile and all the rest. */
function parted(screen, name, terminal) {
  const size = stageFor(terminal).tile;
  const lines = screen.split('\n').map((line) => line.padEnd(terminal.columns));
  const labelRow = lines.findIndex((line) => /A +B +C +D +E/.test(line));
  const first = cornerOf(size, [0, 0]);
  const corner = cornerOf(size, cellOfTile(TILES.find((tile) => tileName(tile) === name)));
  const left = lines[labelRow].search(/A +B/) - (size.columns - 1) / 2 - first.left + corner.left;
  const isOfTile = (row) => row >= labelRow + corner.top && row < labelRow + corner.top + size.rows;
  return {
    tile: lines.flatMap((line, row) => (isOfTile(row) ? line.slice(left, left + size.columns) : [])).join('\n'),
    rest: lines
      .map((line, row) => (isOfTile(row) ? line.slice(0, left) + line.slice(left + size.columns) : line))
      .join('\n'),
  };
}

test.each([
  ['a 1', [], 'D1', '1', USUAL],
  ['the 2 that finishes a line', flip('B1'), 'C1', '2', USUAL],
  ['a Voltorb', flip('B1'), 'A1', '(O)', USUAL],
  ['the winning tile', ALL_BUT_E5, 'E5', '3', USUAL],
  ['the winning tile, with the coach on', [ALL_BUT_E5, ADVICE_ON], 'E5', '3', USUAL],
  ['a Voltorb, in a small window', flip('B1'), 'A1', '(O)', SMALL],
])('nothing else on screen changes until a tile has turned: %s', (_, steps, name, face, terminal) => {
  const app = atBoard({ terminal }).press(steps, moveTo(name)).think();
  const before = parted(app.screen, name, terminal);
  const frames = framesOf(app.press(KEY.enter).think()).map((screen) => parted(screen, name, terminal));
  const told = frames.findIndex(({ rest }) => rest !== before.rest);
  expect(told).toBeGreaterThan(3);
  expect(frames[told - 1].tile).toContain(face);
});

test('a risky tile waits as long whatever it hides, and a safe one is not kept waiting', () => {
  const framesUntilTold = (name) =>
    framesOf(atBoard().press(flip(name))).findIndex((screen) => /Flipped +1|BOOM/.test(screen));
  expect(framesUntilTold('A1')).toBe(framesUntilTold('B1'));
  expect(framesUntilTold('A3')).toBeLessThan(framesUntilTold('B1'));
});

test('tiles flipped by one key turn together, and the figures wait for them all', () => {
  const app = atBoard().press('f');
  const frames = framesOf(app);
  for (const screen of frames.slice(0, -1)) expect(screen).toMatch(/Flipped +0/);
  for (const name of ['A3', 'E1', 'E5']) {
    expect(parted(frames[0], name, USUAL).tile).not.toMatch(/\d/);
    expect(parted(frames.at(-2), name, USUAL).tile).toMatch(/\d/);
  }
  expect(app.screen).toMatch(/Flipped +9/);
});

test('the score, the log and the message of RPSLS wait for the hands', () => {
  const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'rpsls', animations: true });
  const wordsOf = (screen) => screen.match(/[\p{L}\d]+/gu).sort();
  const before = wordsOf(app.screen);
  const frames = framesOf(app.press('0'));
  expect(frames.length).toBeGreaterThan(4);
  for (const screen of frames.slice(0, -1)) expect(wordsOf(screen)).toEqual(before);
  expect(wordsOf(frames.at(-1))).not.toEqual(before);
});

test.each([SMALL, USUAL])('a secret that is found is a victory, and one given up is not: %o', (terminal) => {
  const atSecret = () => openApp({ saves: { 'Ana.txt': saveText() }, game: 'toque', animations: true, terminal });
  const app = atSecret();
  const frames = framesOf(app.press(enter(app.state.screen.game.hunts[0].secret)));
  expect(frames[0]).toContain('★ VICTORY! ★');
  expect(frames.at(-1)).not.toContain('VICTORY');
  expect(framesOf(atSecret().press(GIVE_UP)).join()).not.toContain('VICTORY');
});

test('only a match that is won is a victory, once its last hands have been seen', () => {
  const outcomes = new Set();
  for (let seed = 1; outcomes.size < 2; seed++) {
    const app = openApp({ saves: { 'Ana.txt': saveText() }, game: 'rpsls', animations: true, seed });
    app.store.state = {
      ...app.state,
      screen: { ...app.state.screen, match: { ...app.state.screen.match, target: 3 } },
    };
    while (!matchOutcome(app.state.screen.match)) app.press('0');
    const outcome = matchOutcome(app.state.screen.match);
    if (outcomes.has(outcome)) continue;
    outcomes.add(outcome);
    const firstPlate = framesOf(app).findIndex((screen) => screen.includes('VICTORY'));
    expect(firstPlate).toBe(outcome === 'won' ? ANIMATION_FRAMES.hands + ANIMATION_FRAMES.lastHands : -1);
  }
});

test.each([
  ['a new level', { record: 50 }, WIN, ['LEVEL UP']],
  ['a record and a new level', { record: 20 }, WIN, ['NEW RECORD', 'LEVEL UP']],
  ['a first win, which has no record to beat', { record: 0 }, WIN, ['LEVEL UP']],
  ['a win that only equals the record, and keeps the level', { record: 24, level: 7 }, WIN, ['CLEARED!']],
  ['a win at level 8', { record: 50, level: 8 }, WIN, ['CLEARED!']],
  ['a record that is cashed out', { record: 4 }, [ALL_BUT_E5, CASH_OUT], ['NEW RECORD']],
  [
    'a record, and the streak that opens level 8',
    { level: 5, streak: 4 },
    [flip('A3', 'B3', 'C3', 'D3'), WIN],
    ['NEW RECORD', 'TOP LEVEL'],
  ],
  ['a loss', { record: 4 }, [ALL_BUT_E5, flip('A1')], []],
])('what is celebrated, within two seconds of the tile: %s', (_, career, steps, plates) => {
  const frames = framesOf(atBoard(career).press(steps)).filter((screen) => screen.includes('Next: level'));
  expect([...new Set(frames.flatMap((screen) => screen.match(/(?<=★ )[A-Z !]+(?= ★)/) ?? []))]).toEqual(plates);
  expect(frames.length * FRAME_MS).toBeLessThanOrEqual(2000);
  expect(frames.at(-1)).toBe(atBoard({ ...career, animations: false }).press(steps).screen);
});

test.each([SMALL, USUAL])('with animations off nothing waits, and a record is told: %o', (terminal) => {
  const app = atBoard({ animations: false, terminal }).press(WIN);
  expect(app.timers.size).toBe(0);
  expect(app.screen.replace(/\s+/g, ' ')).toMatch(/Record!.*level 2/);
});

test.each([0, 8, 20, 40])('the save comes first, and a key at frame %i skips the rest and does its job', (frames) => {
  const app = atBoard().press(WIN);
  expect(app.folder.read()).toBe(saveText('Ana,124,4,3,24,2'));
  for (let frame = 0; frame < frames; frame++) app.fire('animation');
  expect(app.press(KEY.next).screen).toContain('Level 2. Flip every');
  expect(app.timers.size).toBe(0);
});

test('a large window draws a Voltorb as a ball with its O', () => {
  const terminal = { columns: 200, rows: 55 };
  const { tile } = parted(atBoard({ animations: false, terminal }).press(flip('A1')).screen, 'A1', terminal);
  expect(tile).toMatch(/▀.*O/s);
});
