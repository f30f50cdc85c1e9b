import { describe, expect, test } from 'vitest';
import { cluesOf } from '../../engines/voltorb/board.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import {
  certainTiles,
  clueToType,
  doubtAbout,
  goalOf,
  NEW_NOTEBOOK,
  nextBoard,
  positionOfNotebook,
  reachesTarget,
  resultOfBoard,
} from '../../engines/voltorb/notebook.ts';
import { parseClueList, parseClues, parseKnown, pasteInto, typeClue } from '../../engines/voltorb/position-text.ts';
import { BOARD, boardOf } from '../support/boards.ts';
import { roundAfter, tilesAt, WINNING_FLIPS } from './games.ts';

const CLUES = cluesOf(boardOf(BOARD));
const ROWS = '6/1,3/2,5/0,5/1,5/2';
const COLUMNS = '2/3,6/1,5/1,4/1,7/0';
const copied = (names, more = {}) => ({
  ...NEW_NOTEBOOK,
  clues: CLUES,
  turned: tilesAt(names).map((tile) => ({ tile, value: boardOf(BOARD)[tile] })),
  ...more,
});

describe('a notebook', () => {
  test('gives the coach what a player of that board would see, once it has all ten hints', () => {
    expect(positionOfNotebook(copied('E5 B1', { streak: 2 }))).toEqual(positionOf(roundAfter('E5 B1'), 2));
    const unfinished = copied('A1', { clues: CLUES.with(9, null) });
    expect([positionOfNotebook(unfinished), resultOfBoard(unfinished)]).toEqual([null, null]);
  });

  test.each([
    ['E5 B1', false, null],
    ['E5 B1', true, { ending: 'cashedOut', banked: 6, next: { level: 2, reason: 'fewFlips', streak: 0 } }],
    ['E5 A1', false, { ending: 'lost', banked: 0, next: { level: 1, reason: 'fewFlips', streak: 0 } }],
  ])('at level 3 knows how the board stands after %s (cashed out: %s)', (flips, cashedOut, result) => {
    expect(resultOfBoard(copied(flips, { level: 3, cashedOut }))).toEqual(result);
  });

  test('is cleared only on a board that its level can deal', () => {
    expect([1, 3].map((level) => resultOfBoard(copied(WINNING_FLIPS, { level })))).toEqual([
      { ending: 'won', banked: 24, next: { level: 2, reason: 'promoted', streak: 0 } },
      null,
    ]);
  });

  test.each([
    ['', 'A1', 0, null],
    ['', 'A3', 0, { kind: 'certain', value: 1 }],
    ['', 'E5', 0, { kind: 'ruledOut' }],
    ['B1', 'B1', 3, { kind: 'faceUp', value: 2 }],
    ['B1', 'B1', 2, null],
  ])('after %j, has for %s as %i the doubt %j', (flips, name, value, doubt) => {
    expect(doubtAbout(copied(flips), { tile: tilesAt(name)[0], value })).toEqual(doubt);
  });

  test('that no board fits doubts every tile but the one that mends it', () => {
    const broken = copied('', { turned: [{ tile: 10, value: 3 }] });
    expect([0, 10].map((tile) => doubtAbout(broken, { tile, value: 1 }))).toEqual([{ kind: 'nothingFits' }, null]);
    expect(certainTiles(broken)).toEqual([]);
  });

  test('is certain only of face-down numbers, and has the 1s first', () => {
    expect(certainTiles(copied('A3')).map(({ tile }) => tile)).toEqual(tilesAt('E2 B3 C3 D3 E3'));
    const certain = certainTiles(copied('B1 E5'));
    expect(certain.map(({ value }) => value)).toEqual(certain.map(({ tile }) => boardOf(BOARD)[tile]).sort());
  });

  test.each([
    [CLUES, null],
    [CLUES.with(1, null).with(7, null), 7],
    [CLUES.with(1, null), 1],
    [CLUES.with(7, null).with(2, { sum: 13, voltorbs: 3 }), 2],
    [CLUES.with(0, { sum: 12, voltorbs: 1 }), 0],
  ])('knows which hint to type next (%#)', (clues, line) => {
    expect(clueToType(copied('', { clues }), 5)).toBe(line);
  });

  test('carries the coins, level and streak of a finished board to the next', () => {
    expect(nextBoard(copied(`A3 B3 C3 D3 ${WINNING_FLIPS}`, { coins: 100, streak: 1, target: 500 }))).toEqual({
      level: 2,
      foreign: false,
      streak: 2,
      coins: 124,
      target: 500,
      payouts: [24],
      clues: Array(10).fill(null),
      turned: [],
      cashedOut: false,
    });
  });

  test('carries nothing from a board that has not ended', () => {
    expect(nextBoard(copied('E5', { coins: 100 }))).toEqual({ ...NEW_NOTEBOOK, coins: 100 });
  });

  test('holds 50,000 coins, as the Coin Case does, and the latest ten payouts', () => {
    const full = copied(WINNING_FLIPS, { coins: 49_990, payouts: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] });
    expect(nextBoard(full)).toMatchObject({ coins: 50_000, payouts: [2, 3, 4, 5, 6, 7, 8, 9, 10, 24] });
  });

  test.each([
    [null, false],
    [100, false],
    [101, true],
    [106, true],
    [107, false],
  ])('with 100 coins and 6 on the board, cashing out reaches a target of %s: %s', (target, reaches) => {
    expect(reachesTarget(copied('E5 B1', { coins: 100, target }))).toBe(reaches);
  });
});

describe('a paste', () => {
  test('of a few hints goes in from the line that the cursor is on, and keeps the rest', () => {
    const before = copied('E5', { level: 3, clues: CLUES.with(8, null).with(9, null) });
    expect(pasteInto(before, 8, '4/1 7/0')).toEqual(copied('E5', { level: 3 }));
  });

  test('of all ten hints starts at the first row, wherever the cursor is', () => {
    expect(pasteInto(NEW_NOTEBOOK, 7, `${ROWS}\n${COLUMNS}`)).toEqual(copied(''));
  });

  test.each([
    `trigal solve --level 2 --rows ${ROWS} --cols ${COLUMNS} --known .2...-.....-.....-.....-....3 --json`,
    `--COLS="${COLUMNS}" \\\n --known='.2......................3' --rows=${ROWS} --level=2`,
    `${ROWS} --cols ${COLUMNS} --level 2 --known .2......................3`,
  ])('of the options of a solve command brings its level, hints and tiles (%#)', (text) => {
    expect(pasteInto(NEW_NOTEBOOK, 0, text)).toEqual(copied('B1 E5', { level: 2 }));
  });

  test.each([
    '',
    'hello',
    '6/1 what',
    '6/1 3/2 5/0',
    `solve ${ROWS}`,
    `solve --rows ${ROWS} --cols nothing`,
    `solve --rows ${ROWS} --level 9`,
    `solve --rows ${ROWS} --known ...`,
    'solve --level 2',
  ])('of %j on the last line but one is not taken at all', (text) => {
    expect(pasteInto(NEW_NOTEBOOK, 8, text)).toBeNull();
  });
});

describe('a position as text', () => {
  test('has hints in any of their forms, with spaces and separators to spare', () => {
    expect(parseClueList(' 6  /  1;; 3 - 2, 050, 51,')).toEqual(CLUES.slice(0, 4));
  });

  test.each([
    ({ sum, voltorbs }) => `${sum} ${voltorbs}\r\n`,
    ({ sum, voltorbs }) => `${sum},${voltorbs}\n`,
    ({ sum, voltorbs }) => `${sum},${voltorbs},`,
    ({ sum, voltorbs }) => `[${sum}, ${voltorbs}], `,
    ({ sum, voltorbs }) => `${String(sum).padStart(2, '0')}\t0${voltorbs}\n`,
    ({ sum, voltorbs }) => `${String(sum).padStart(2, '0')}${voltorbs}`,
    ({ sum, voltorbs }) => `${sum}-${voltorbs}-`,
    ({ sum, voltorbs }) => `Suma: ${sum}, con ${voltorbs} Voltorb. `,
  ])('has the same hints in every layout (%#)', (written) => {
    for (const clues of [
      CLUES,
      CLUES.slice(5),
      CLUES.with(0, { sum: 14, voltorbs: 0 }).with(1, { sum: 0, voltorbs: 5 }),
    ])
      expect(parseClueList(clues.map(written).join(''))).toEqual(clues);
  });

  test.each(['6', '6/', '1 6/1 2 3/2', '6 1 3', 'x6/1', '6/1x', '123/1', '6/123', '1234', 'x61', '61x'])(
    'has no hint in %j',
    (text) => {
      expect(parseClueList(text)).toBeNull();
    },
  );

  test('has five hints a side', () => {
    expect([ROWS, '6/1', `${ROWS},6/1`, 'x'].map(parseClues)).toEqual([CLUES.slice(0, 5), null, null, null]);
  });

  test.each(['O2...-.....-.....-.....-0...3', 'o2..., ..... ...../.....;o...3', `02${'.'.repeat(18)}0...3`])(
    'has its face-up tiles in %j',
    (text) => {
      expect(parseKnown(text)).toEqual([0, 2, ...Array(18).fill(null), 0, null, null, null, 3]);
    },
  );

  test.each([
    '.'.repeat(24),
    '.'.repeat(26),
    `4${'.'.repeat(24)}`,
    '......-.....-.....-.....-.....',
    '.....-.....-.....-.....-......',
    '.....-.....-.....-.....',
  ])('has no board in %j', (text) => {
    expect(parseKnown(text)).toBeNull();
  });

  test.each([
    ['', '6', '6'],
    ['1', '4', '14'],
    ['6', '1', { sum: 6, voltorbs: 1 }],
    ['14', ',', { sum: 1, voltorbs: 4 }],
    ['14', '/', '14/'],
    ['12', ',', '12/'],
    ['6/', '/', '6/'],
    ['', ' ', ''],
  ])('after %j, the key %j makes %j', (typed, key, result) => {
    expect(typeClue(typed, key)).toEqual(result);
  });
});

test('another game’s board keeps the player’s goal unless that needs levels', () => {
  const goalsOn = (foreign) => ['career', 'coins'].map((usual) => goalOf({ foreign }, usual));
  expect([goalsOn(false), goalsOn(true)]).toEqual([
    ['career', 'coins'],
    ['win', 'coins'],
  ]);
});
