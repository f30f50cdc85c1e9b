/** The Select Graphic Rendition parameters in force for a cell. Equal styles are one object. */
export interface Style {
  readonly foreground: string;
  readonly background: string;
  /** Bold, dim, underline and inverse, as their codes in order: `1;7`. */
  readonly attributes: string;
  /** Sets this style from any other, one parameter to a sequence. */
  readonly sequence: string;
  /** The styles that follow from this one, by the parameters that lead to them. */
  readonly next: Map<string, Style>;
}

export interface Cell {
  readonly char: string;
  readonly style: Style;
}

const ENDED_BY: Readonly<Record<number, string[]>> = { 22: ['1', '2'], 23: ['3'], 24: ['4'], 27: ['7'], 29: ['9'] };

/** Every style seen so far. The themes make only a few, so this needs no limit. */
const styles = new Map<string, Style>();

function styleOf(foreground: string, background: string, attributes: string): Style {
  const parts = ['0', ...attributes.split(';'), foreground, background].filter(
    (part) => !['', '39', '49'].includes(part),
  );
  const sequence = parts.map((part) => `\x1b[${part}m`).join('');
  const style = styles.get(sequence) ?? { foreground, background, attributes, sequence, next: new Map() };
  styles.set(sequence, style);
  return style;
}

export const PLAIN = styleOf('39', '49', '');

/** The style after one sequence. chalk puts only one attribute or colour in each. */
function restyle({ foreground, background, attributes }: Style, parameters: string): Style {
  const code = Number.parseInt(parameters, 10) || 0;
  if (code === 0) return PLAIN;
  const family = Math.floor(code / 10);
  if (family === 3 || family === 9) return styleOf(parameters, background, attributes);
  if (family === 4 || family === 10) return styleOf(foreground, parameters, attributes);
  const ended = ENDED_BY[code];
  const others = attributes.split(';').filter((each) => each !== '' && !(ended ?? [parameters]).includes(each));
  return styleOf(foreground, background, (ended ? others : [...others, parameters].sort()).join(';'));
}

/** Cuts a styled line into cells. `split` cuts plain text into characters; by default, code points. */
export function cellsOf(line: string, split = (text: string): Iterable<string> => text): Cell[] {
  const cells: Cell[] = [];
  let style = PLAIN;
  for (const [index, piece] of line.split('\x1b[').entries()) {
    const end = index === 0 ? -1 : piece.indexOf('m');
    if (end >= 0) {
      const parameters = piece.slice(0, end);
      const next = style.next.get(parameters) ?? restyle(style, parameters);
      style.next.set(parameters, next);
      style = next;
    }
    for (const char of split(piece.slice(end + 1))) cells.push({ char, style });
  }
  return cells;
}

/** The shortest sequence that changes the terminal from one style to another. */
export function transition(from: Style, to: Style): string {
  if (from === to) return '';
  // The Linux console makes a bright colour by turning bold on, and only a reset turns that off.
  const leavesBright = from.foreground.startsWith('9') && from.foreground !== to.foreground;
  const reset = leavesBright || (from.attributes !== '' && from.attributes !== to.attributes);
  const base = reset ? PLAIN : from;
  const changes = (['attributes', 'foreground', 'background'] as const).filter((part) => base[part] !== to[part]);
  return `\x1b[${[...(reset ? ['0'] : []), ...changes.map((part) => to[part])].join(';')}m`;
}

/**
 * Latin, Greek, punctuation, arrows, box drawing and the few symbols in use take one cell each in any terminal.
 * Escape is let through, so that styled text can be asked about.
 */
const NOT_NARROW =
  // biome-ignore lint/suspicious/noControlCharactersInRegex: Escape is meant.
  /[^\x1b\x20-\x7e\xa0-\xac\xae-\u024f\u0391-\u03c9\u2010-\u2027\u202f-\u203a\u2190-\u22ff\u2500-\u25fc\u2605\u2713\u2717\u276f]/;

export function isNarrow(text: string): boolean {
  return !NOT_NARROW.test(text);
}
