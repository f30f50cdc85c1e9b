import { expect, test } from 'vitest';
import { PALETTES, TABLES } from '../../components/theme.ts';

function luminance(hex) {
  const [r, g, b] = [1, 3, 5]
    .map((at) => Number.parseInt(hex.slice(at, at + 2), 16) / 255)
    .map((c) => (c <= 0.04045 ? c / 12.92 : ((c + 0.055) / 1.055) ** 2.4));
  return 0.2126 * r + 0.7152 * g + 0.0722 * b;
}

function contrast(one, other) {
  const [low, high] = [luminance(one), luminance(other)].sort((a, b) => a - b);
  return (high + 0.05) / (low + 0.05);
}

const TEXT = ['accent', 'muted', 'good', 'bad', 'info', 'fama', 'toque', 'cursor'];
const INK_ON = {
  onColour: [
    'wheat',
    'faceUp',
    'safe',
    'best',
    'famaTile',
    'toqueTile',
    'inTile',
    'line0',
    'line1',
    'line2',
    'line3',
    'line4',
  ],
  onFaceDown: ['faceDown', 'faceDownLit'],
  mark: ['faceDown', 'faceDownLit'],
  onWorthless: ['worthless'],
  leftOverVoltorb: ['worthless'],
  leftOverMultiplier: ['worthless'],
  risky: ['faceDown'],
  safeOnWorthless: ['worthless'],
  voltorb: ['voltorbTile'],
  onAlert: ['alert'],
};

test.each([
  ['dark', ['#000000', '#ffffff']],
  ['colourBlind', ['#000000', '#ffffff']],
  ['light', ['#ffffff']],
])('the %s theme keeps a contrast of 3 on %j, with any table', (name, papers) => {
  for (const table of [{}, ...Object.values(TABLES)]) expectLegible({ ...PALETTES[name], ...table }, papers);
});

function expectLegible(palette, papers) {
  expect(TEXT.filter((ink) => papers.some((paper) => contrast(palette[ink][0], paper) < 3))).toEqual([]);
  const pairs = Object.entries(INK_ON).flatMap(([ink, grounds]) => grounds.map((ground) => [ink, ground]));
  expect(
    pairs.filter(
      ([ink, ground]) => contrast(palette[ink][0], palette[ground][0]) < 3 || palette[ink][2] === palette[ground][2],
    ),
  ).toEqual([]);
}
