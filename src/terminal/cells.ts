/** The Select Graphic Rendition parameters in force for a cell. */
export interface Style {
  readonly foreground: string;
  readonly background: string;
  /** Bold, dim, underline and inverse, as their codes in order: `1;7`. */
  readonly attributes: string;
}

export interface Cell {
  readonly char: string;
  readonly style: Style;
}

export const PLAIN: Style = { foreground: '39', background: '49', attributes: '' };

const ENDED_BY: Readonly<Record<number, string[]>> = { 22: ['1', '2'], 23: ['3'], 24: ['4'], 27: ['7'], 29: ['9'] };

/** Ink writes one attribute or colour to a sequence. */
function restyle(style: Style, parameters: string): Style {
  const code = Number.parseInt(parameters, 10) || 0;
  if (code === 0) return PLAIN;
  const family = Math.floor(code / 10);
  if (family === 3 || family === 9) return { ...style, foreground: parameters };
  if (family === 4 || family === 10) return { ...style, background: parameters };
  const ended = ENDED_BY[code];
  const others = style.attributes.split(';').filter((each) => each !== '' && !(ended ?? [parameters]).includes(each));
  return { ...style, attributes: (ended ? others : [...others, parameters].sort()).join(';') };
}

/** Splits a line of Ink's output into code points, each with its style. */
export function cellsOf(line: string): Cell[] {
  const [plain, ...styled] = line.split('\x1b[');
  let style = PLAIN;
  const cells = Array.from(plain, (char): Cell => ({ char, style }));
  for (const piece of styled) {
    const end = piece.indexOf('m');
    style = restyle(style, piece.slice(0, end));
    for (const char of piece.slice(end + 1)) cells.push({ char, style });
  }
  return cells;
}

/** The shortest sequence that changes the terminal from one style to another. */
export function transition(from: Style, to: Style): string {
  if (from === to) return '';
  const reset = from.attributes !== '' && from.attributes !== to.attributes;
  const base = reset ? PLAIN : from;
  const changes = (['attributes', 'foreground', 'background'] as const).filter((part) => base[part] !== to[part]);
  const parameters = [...(reset ? ['0'] : []), ...changes.map((part) => to[part])];
  return parameters.length === 0 ? '' : `\x1b[${parameters.join(';')}m`;
}

export function looksTheSame(one: Cell, other: Cell): boolean {
  return (
    one.char === other.char &&
    one.style.background === other.style.background &&
    one.style.foreground === other.style.foreground &&
    one.style.attributes === other.style.attributes
  );
}
