import stringWidth from 'string-width';

/** Each ASCII character, with what it stands in for. States that differ in Unicode still differ here. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─╌–−·',
  '=': '━═▄▃▅',
  '|': '│╎┃',
  '+': '┌┐└┘├┤┬┴┼╭╮╰╯',
  '#': '║╔╗╚╝█▓▆▇■',
  ':': '░▒',
  '"': '▀“”«»',
  "'": '‘’',
  _: '▁▂',
  '<': '←‹',
  '>': '→›❯▸≥',
  '^': '↑',
  v: '↓✓',
  '*': '●•★◆',
  o: '○º',
  x: '×✗',
  S: 'Σ',
  '.': '…',
  '~': '≈',
  ' ': '\u00a0\u202f¡¿',
};

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, chars]) => [...chars].map((char) => [char, ascii] as const)),
);

/** The frame for a terminal that doesn't speak UTF-8, with every character as wide as before. */
export function toAscii(frame: string): string {
  return frame.replace(/\P{ASCII}/gu, (char) => {
    const unaccented = char.normalize('NFD')[0];
    return ASCII_FOR.get(char) ?? (unaccented < '\x7f' ? unaccented : '?'.repeat(stringWidth(char)));
  });
}
