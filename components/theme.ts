import type { ThemeName } from '../common/settings.ts';
import { type ColourName, PALETTES, type Swatch } from './palettes.ts';

export type ColourDepth = 'none' | '16' | '256' | 'true';

/** Colours as Ink takes them, named by meaning. Without colour they are all `undefined`. */
export type Theme = Readonly<Partial<Record<ColourName, string>>> & { readonly coloured: boolean };

function colourAt(depth: ColourDepth, [hex, indexed, basic]: Swatch): string {
  if (depth === 'true') return hex;
  return depth === '256' ? `ansi256(${indexed})` : basic;
}

export function themeFor(name: ThemeName, depth: ColourDepth): Theme {
  if (name === 'none' || depth === 'none') return { coloured: false };
  const colours = Object.entries(PALETTES[name]).map(([meaning, swatch]) => [meaning, colourAt(depth, swatch)]);
  return { ...Object.fromEntries(colours), coloured: true };
}

/** The colour that ties the `index`th row or column to its clue. */
export function lineColour(theme: Theme, index: number): string | undefined {
  return [theme.line0, theme.line1, theme.line2, theme.line3, theme.line4][index];
}
