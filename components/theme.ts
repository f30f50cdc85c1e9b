import type { ThemeName } from '../common/settings.ts';
import type { PrizeOf } from '../engines/players/prizes.ts';

/** A colour, with its 256-colour and 16-colour versions. They are listed because the nearest can be the wrong hue. */
export type Swatch = readonly [hex: `#${string}`, indexed: number, basic: string];

/** Text colours sit in the middle of the range, so that they read on black and on white alike. */
const DARK = {
  accent: ['#c08a00', 136, 'magenta'],
  muted: ['#858585', 102, 'gray'],
  rule: ['#6c6c6c', 242, 'gray'],
  /** The lines that part a screen. */
  edge: ['#6c6c6c', 242, 'gray'],
  good: ['#2e9e4f', 28, 'green'],
  bad: ['#e5484d', 167, 'redBright'],
  info: ['#3b8eea', 68, 'blueBright'],
  fama: ['#2e9e4f', 28, 'green'],
  toque: ['#c08a00', 136, 'magenta'],
  /** The tiles of a guess. */
  famaTile: ['#58b85a', 77, 'greenBright'],
  toqueTile: ['#e6ab3c', 214, 'yellow'],
  inTile: ['#7db8f7', 111, 'cyan'],
  wheat: ['#e0a526', 214, 'yellow'],
  wheatShade: ['#c47a12', 172, 'yellow'],
  /** Text on the accent, and on the colours of the lines. */
  onColour: ['#141414', 233, 'black'],
  alert: ['#b3261e', 124, 'red'],
  onAlert: ['#ffffff', 231, 'whiteBright'],
  cursor: ['#f0483e', 203, 'redBright'],
  faceDown: ['#14683e', 22, 'green'],
  texture: ['#1f8050', 28, 'greenBright'],
  faceDownLit: ['#218f57', 28, 'green'],
  textureLit: ['#2fa468', 34, 'greenBright'],
  pattern: ['#62c995', 78, 'greenBright'],
  onFaceDown: ['#ffffff', 231, 'black'],
  mark: ['#ffec6e', 227, 'black'],
  safe: ['#8be3a8', 121, 'cyanBright'],
  worthless: ['#46564e', 239, 'gray'],
  onWorthless: ['#d0d8d3', 188, 'whiteBright'],
  safeOnWorthless: ['#8be3a8', 121, 'cyanBright'],
  best: ['#ffd75f', 221, 'yellowBright'],
  faceUp: ['#e9dcc3', 230, 'white'],
  leftOverVoltorb: ['#ff9088', 210, 'redBright'],
  leftOverMultiplier: ['#ffd75f', 221, 'yellowBright'],
  risky: ['#ffb199', 217, 'black'],
  voltorbTile: ['#f5c4bd', 224, 'whiteBright'],
  voltorb: ['#c8101b', 160, 'red'],
  /** The skies of the prizes' pictures. */
  day: ['#a8dcff', 153, 'cyanBright'],
  dusk: ['#6d2a63', 53, 'magenta'],
  night: ['#18214d', 17, 'blue'],
  grass: ['#2c8f45', 28, 'green'],
  bark: ['#6b4423', 94, 'red'],
  line0: ['#e8795a', 209, 'redBright'],
  line1: ['#58b85a', 77, 'greenBright'],
  line2: ['#e6ab3c', 220, 'yellow'],
  line3: ['#4c9df5', 75, 'cyan'],
  line4: ['#c279e6', 177, 'magentaBright'],
} as const satisfies Record<string, Swatch>;

export type ColourName = keyof typeof DARK;
type Palette = Readonly<Record<ColourName, Swatch>>;

const LIGHT: Palette = {
  ...DARK,
  accent: ['#946200', 94, 'magenta'],
  muted: ['#666666', 241, 'gray'],
  rule: ['#adadad', 145, 'gray'],
  edge: ['#adadad', 145, 'gray'],
  good: ['#14752f', 28, 'green'],
  bad: ['#c01c28', 124, 'red'],
  info: ['#155bb5', 25, 'blue'],
  fama: ['#14752f', 28, 'green'],
  toque: ['#946200', 94, 'magenta'],
  wheat: ['#cf9110', 172, 'yellow'],
  wheatShade: ['#a86400', 130, 'yellow'],
  cursor: ['#c01c28', 124, 'red'],
  worthless: ['#c9d4cd', 252, 'gray'],
  onWorthless: ['#3c4742', 238, 'whiteBright'],
  safeOnWorthless: ['#0c6326', 22, 'cyanBright'],
  faceUp: ['#f2e2c0', 230, 'white'],
  leftOverVoltorb: ['#c01c28', 124, 'redBright'],
  leftOverMultiplier: ['#7a4d00', 94, 'yellowBright'],
};

/** Okabe and Ito's colours: no two states differ only as red differs from green. */
const COLOUR_BLIND: Palette = {
  ...DARK,
  good: ['#2a8fd4', 32, 'blueBright'],
  bad: ['#d55e00', 166, 'redBright'],
  info: ['#c06a9b', 132, 'cyan'],
  fama: ['#2a8fd4', 32, 'blueBright'],
  toque: ['#d55e00', 166, 'redBright'],
  famaTile: ['#56b4e9', 74, 'cyan'],
  toqueTile: ['#e69f00', 214, 'redBright'],
  inTile: ['#cc79a7', 175, 'magentaBright'],
  cursor: ['#d55e00', 166, 'redBright'],
  faceDown: ['#0b5c91', 24, 'blue'],
  faceDownLit: ['#1478b8', 25, 'blue'],
  texture: ['#176ea8', 25, 'blueBright'],
  textureLit: ['#2c8bc8', 32, 'blueBright'],
  pattern: ['#6db7e8', 74, 'blueBright'],
  onFaceDown: ['#ffffff', 231, 'whiteBright'],
  risky: ['#ffb199', 217, 'whiteBright'],
  mark: ['#f0e442', 221, 'yellowBright'],
  safe: ['#a5dcf7', 153, 'cyanBright'],
  safeOnWorthless: ['#a5dcf7', 153, 'cyanBright'],
  worthless: ['#4a5058', 239, 'gray'],
  voltorb: ['#a83c00', 130, 'red'],
  line0: ['#e69f00', 214, 'yellow'],
  line1: ['#56b4e9', 74, 'cyan'],
  line2: ['#1fae85', 36, 'greenBright'],
  line3: ['#d9cd32', 227, 'white'],
  line4: ['#cc79a7', 175, 'magentaBright'],
};

export const PALETTES = { dark: DARK as Palette, light: LIGHT, colourBlind: COLOUR_BLIND };

function table(faceDown: Swatch, faceDownLit: Swatch, edge: Swatch): Partial<Palette> {
  const { onFaceDown, risky, mark } = COLOUR_BLIND;
  const texture = [faceDownLit[0], faceDownLit[1], edge[2]] as const;
  return { faceDown, faceDownLit, edge, texture, textureLit: edge, pattern: edge, onFaceDown, risky, mark };
}

/** The prizes that recolour any theme. */
export const TABLES: Readonly<Record<PrizeOf<'table'>, Partial<Palette>>> = {
  midnight: table(['#26337a', 18, 'blue'], ['#3a4aa8', 25, 'blue'], ['#6678dc', 69, 'blueBright']),
  plum: table(['#5e2760', 53, 'magenta'], ['#833a86', 90, 'magenta'], ['#b062b3', 133, 'magentaBright']),
  ember: table(['#7d1f14', 88, 'red'], ['#a3321f', 124, 'red'], ['#e0623f', 202, 'redBright']),
  lagoon: table(['#0a5c62', 23, 'blue'], ['#11808a', 30, 'blue'], ['#2fb5bf', 37, 'cyan']),
  walnut: table(['#5c3a1c', 52, 'red'], ['#80532b', 94, 'red'], ['#b07a45', 137, 'redBright']),
};

export type ColourDepth = 'none' | '16' | '256' | 'true';

/** Colours as Ink takes them, named by meaning. Without colour they are all `undefined`. */
export type Theme = Readonly<Partial<Record<ColourName, string>>> & { readonly coloured: boolean };

function colourAt(depth: ColourDepth, [hex, indexed, basic]: Swatch): string {
  if (depth === 'true') return hex;
  return depth === '256' ? `ansi256(${indexed})` : basic;
}

export function themeFor(name: ThemeName, depth: ColourDepth, prize?: PrizeOf<'table'>): Theme {
  if (name === 'none' || depth === 'none') return { coloured: false };
  const colours = Object.entries({ ...PALETTES[name], ...(prize && TABLES[prize]) }).map(([meaning, swatch]) => [
    meaning,
    colourAt(depth, swatch),
  ]);
  return { ...Object.fromEntries(colours), coloured: true };
}

/** The colour that ties the `index`th row or column to its clue. */
export function lineColour(theme: Theme, index: number): string | undefined {
  return [theme.line0, theme.line1, theme.line2, theme.line3, theme.line4][index];
}
