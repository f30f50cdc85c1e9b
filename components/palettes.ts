/** A colour, with what stands in for it on a terminal of 16 colours. */
export type Swatch = readonly [hex: `#${string}`, basic: string];

/** Text colours sit in the middle of the range, so that they read on black and on white alike. */
const DARK = {
  accent: ['#c08a00', 'magenta'],
  muted: ['#858585', 'gray'],
  rule: ['#6c6c6c', 'gray'],
  good: ['#2e9e4f', 'green'],
  bad: ['#e5484d', 'redBright'],
  info: ['#3b8eea', 'blueBright'],
  fama: ['#2e9e4f', 'green'],
  toque: ['#c08a00', 'magenta'],
  wheat: ['#e0a526', 'yellow'],
  wheatShade: ['#c47a12', 'yellow'],
  /** Text on the accent, and on the colours of the lines. */
  onColour: ['#141414', 'black'],
  alert: ['#b3261e', 'red'],
  onAlert: ['#ffffff', 'whiteBright'],
  cursor: ['#f0483e', 'redBright'],
  faceDown: ['#14683e', 'green'],
  texture: ['#1f8050', 'greenBright'],
  faceDownLit: ['#218f57', 'green'],
  textureLit: ['#2fa468', 'greenBright'],
  onFaceDown: ['#ffffff', 'black'],
  mark: ['#ffec6e', 'black'],
  safe: ['#8be3a8', 'cyanBright'],
  worthless: ['#46564e', 'gray'],
  onWorthless: ['#d0d8d3', 'whiteBright'],
  safeOnWorthless: ['#8be3a8', 'cyanBright'],
  best: ['#ffd75f', 'yellowBright'],
  faceUp: ['#e9dcc3', 'white'],
  leftOverVoltorb: ['#ff9088', 'redBright'],
  leftOverMultiplier: ['#ffd75f', 'yellowBright'],
  risky: ['#ffb199', 'red'],
  voltorbTile: ['#f5c4bd', 'whiteBright'],
  voltorb: ['#c8101b', 'red'],
  line0: ['#e8795a', 'redBright'],
  line1: ['#58b85a', 'greenBright'],
  line2: ['#e6ab3c', 'yellow'],
  line3: ['#4c9df5', 'cyan'],
  line4: ['#c279e6', 'magentaBright'],
} as const satisfies Record<string, Swatch>;

export type ColourName = keyof typeof DARK;
export type Palette = Readonly<Record<ColourName, Swatch>>;

const LIGHT: Palette = {
  ...DARK,
  accent: ['#946200', 'magenta'],
  muted: ['#666666', 'gray'],
  rule: ['#adadad', 'gray'],
  good: ['#14752f', 'green'],
  bad: ['#c01c28', 'red'],
  info: ['#155bb5', 'blue'],
  fama: ['#14752f', 'green'],
  toque: ['#946200', 'magenta'],
  wheat: ['#cf9110', 'yellow'],
  wheatShade: ['#a86400', 'yellow'],
  cursor: ['#c01c28', 'red'],
  worthless: ['#c9d4cd', 'gray'],
  onWorthless: ['#3c4742', 'whiteBright'],
  safeOnWorthless: ['#0c6326', 'cyanBright'],
  faceUp: ['#f2e2c0', 'white'],
  leftOverVoltorb: ['#c01c28', 'redBright'],
  leftOverMultiplier: ['#7a4d00', 'yellowBright'],
};

/** Okabe and Ito's colours: no two states differ only as red differs from green. */
const COLOUR_BLIND: Palette = {
  ...DARK,
  good: ['#2a8fd4', 'blueBright'],
  bad: ['#d55e00', 'redBright'],
  info: ['#c06a9b', 'cyan'],
  fama: ['#2a8fd4', 'blueBright'],
  toque: ['#d55e00', 'redBright'],
  cursor: ['#d55e00', 'redBright'],
  faceDown: ['#0b5c91', 'blue'],
  faceDownLit: ['#1478b8', 'blue'],
  texture: ['#176ea8', 'blueBright'],
  textureLit: ['#2c8bc8', 'blueBright'],
  onFaceDown: ['#ffffff', 'whiteBright'],
  mark: ['#f0e442', 'yellowBright'],
  safe: ['#a5dcf7', 'cyanBright'],
  safeOnWorthless: ['#a5dcf7', 'cyanBright'],
  worthless: ['#4a5058', 'gray'],
  voltorb: ['#a83c00', 'red'],
  line0: ['#e69f00', 'yellow'],
  line1: ['#56b4e9', 'cyan'],
  line2: ['#1fae85', 'greenBright'],
  line3: ['#d9cd32', 'white'],
  line4: ['#cc79a7', 'magentaBright'],
};

export const PALETTES = { dark: DARK as Palette, light: LIGHT, colourBlind: COLOUR_BLIND };
