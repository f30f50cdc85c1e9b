import { indexOfMax, range, sum } from '../engines/lists.ts';
import { type ColourName, PALETTES, type Swatch } from './palettes.ts';
import type { ThemeName } from './settings.ts';

export type ColourDepth = 'none' | '16' | '256' | 'true';

/** Colours as Ink takes them, named by meaning. Without colour they are all `undefined`. */
export type Theme = Readonly<Partial<Record<ColourName, string>>> & { readonly coloured: boolean };

const CUBE_STEPS = [0, 95, 135, 175, 215, 255];
const FIRST_FIXED_COLOUR = 16;

/** Colours 16 to 255: a 6×6×6 cube, then 24 greys. chalk's own rounding takes the cube's steps for even. */
function nearestOf256(hex: string): number {
  const wanted = [1, 3, 5].map((start) => Number.parseInt(hex.slice(start, start + 2), 16));
  const closeness = (one: number, other: number): number => -((one - other) ** 2);
  const cube = wanted.map((part) => indexOfMax(CUBE_STEPS.map((step) => closeness(step, part))));
  const greys = range(24).map((grey) => sum(wanted.map((part) => closeness(8 + 10 * grey, part))));
  const cubeCloseness = sum(cube.map((step, channel) => closeness(CUBE_STEPS[step], wanted[channel])));
  if (Math.max(...greys) > cubeCloseness) return FIRST_FIXED_COLOUR + 216 + indexOfMax(greys);
  return FIRST_FIXED_COLOUR + 36 * cube[0] + 6 * cube[1] + cube[2];
}

function colourAt(depth: ColourDepth, [hex, basic]: Swatch): string {
  if (depth === 'true') return hex;
  return depth === '256' ? `ansi256(${nearestOf256(hex)})` : basic;
}

export function themeFor(name: ThemeName, depth: ColourDepth): Theme {
  if (name === 'none' || depth === 'none') return { coloured: false };
  const colours = Object.entries(PALETTES[name]).map(([meaning, swatch]) => [meaning, colourAt(depth, swatch)]);
  return { ...Object.fromEntries(colours), coloured: true };
}

/** The colour that ties the `index`th row or column to its hint. */
export function lineColour(theme: Theme, index: number): string | undefined {
  return [theme.line0, theme.line1, theme.line2, theme.line3, theme.line4][index];
}
