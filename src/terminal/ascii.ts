import stringWidth from 'string-width';
import type { Drawing } from '../../common/settings.ts';

/** Each ASCII character, with what it stands in for. States that differ in Unicode still differ here. */
const STAND_INS: Readonly<Record<string, string>> = {
  '-': '─╌–−·',
  '=': '━╸═▄▃▅',
  '|': '│╎┃',
  '+': '┌┐└┘├┤┬┴┼╭╮╰╯┏┓┗┛',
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
  ' ': '\u00a0\u202f▌▐',
};

const ASCII_FOR = new Map(
  Object.entries(STAND_INS).flatMap(([ascii, chars]) => [...chars].map((char) => [char, ascii] as const)),
);

function withoutUnicode(char: string): string {
  const unaccented = '¡¿'.includes(char) ? ' ' : char.normalize('NFD')[0];
  return unaccented < '\x7f' ? unaccented : '?'.repeat(stringWidth(char));
}

/**
 * Replaces the characters that the terminal can't show, each with one as wide. Accented letters stay if it has UTF-8.
 */
export function inGlyphs(frame: string, utf8: boolean, drawing: Drawing): string {
  if (utf8 && drawing === 'unicode') return frame;
  return frame.replace(/\P{ASCII}/gu, (char) => ASCII_FOR.get(char) ?? (utf8 ? char : withoutUnicode(char)));
}
