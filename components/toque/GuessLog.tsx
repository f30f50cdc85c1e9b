import { Box } from 'ink';
import type { ReactElement } from 'react';
import { excerpt, windowStart } from '../../common/fit-text.ts';
import { type GuessRow, offersIn } from '../../common/guess-row.ts';
import type { Target } from '../../common/mouse.ts';
import type { Size } from '../../common/stage.ts';
import { clamp, count, range } from '../../engines/lists.ts';
import type { Digits, Length, LogEntry } from '../../engines/toque/digits.ts';
import type { StandingOf } from '../../engines/toque/standing.ts';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { useCaret } from '../Prompt.tsx';
import { beside, type Picture, padded, type Style, stacked, withTarget, written } from '../picture.ts';
import type { Theme } from '../theme.ts';
import {
  atDigit,
  holeOf,
  logColumns,
  NUMBER_COLUMNS,
  pegsColumns,
  pegsOf,
  shrunkToFit,
  type TileKind,
  tileOf,
} from './tiles.ts';

/** The row that the next guess is typed into. */
export interface Entering {
  readonly row: GuessRow;
  /** A secret has no number. */
  readonly attempt?: number;
  /** The digit that the notepad puts in each place. */
  readonly placed?: readonly string[];
  readonly isFocused: boolean;
  readonly isHidden?: boolean;
}

interface GuessLogProps {
  readonly log: readonly LogEntry[];
  readonly length: Length;
  readonly standingOf: StandingOf;
  /** Of a tile, while all the guesses fit. After that they shrink, and then scroll. */
  readonly size: Size;
  readonly rows: number;
  readonly entering?: Entering;
  /** One that was not found, drawn under the guesses. */
  readonly secret?: Digits;
  /** Draws holes down to its last row, for the guesses to come. */
  readonly hasHoles?: boolean;
  /** The number of the last entry, which is more than their count once the oldest have been dropped. */
  readonly attempts?: number;
  /** How many of the latest entries are scrolled out of view. */
  readonly scroll?: number;
  /** The index of an entry to point at, and to keep in view. */
  readonly marked?: number;
  /** The indices of the entries that a hint is about. */
  readonly lit?: readonly number[];
  readonly targetOf?: (index: number, digit: number) => Target;
}

function numberOf(size: Size, text: string, style: Style): Picture {
  return padded(atDigit(size, written(text.padStart(NUMBER_COLUMNS - 1), style)), NUMBER_COLUMNS);
}

/** The indices of the entries in view. A lit one that is out of view takes the row of one that is not lit. */
function entriesInView({ log, scroll = 0, marked, lit = [] }: GuessLogProps, room: number): number[] {
  const last = Math.max(0, log.length - room);
  const first = marked === undefined ? clamp(last - scroll, 0, last) : windowStart(log.length, room, marked);
  const inView = range(Math.min(room, log.length)).map((offset) => first + offset);
  return [...new Set([...lit, ...inView.toReversed()])].slice(0, room).sort((a, b) => a - b);
}

function drawEntry(theme: Theme, size: Size, props: GuessLogProps, index: number): Picture {
  const { log, attempts = log.length, standingOf, marked, lit, targetOf } = props;
  const entry = log[index];
  const attempt = String(attempts - log.length + index + 1);
  let number = numberOf(size, attempt, { colour: theme.muted });
  if (index === marked) number = numberOf(size, `›${attempt}`.slice(-3), { colour: theme.accent, bold: true });
  if (lit?.includes(index)) number = numberOf(size, attempt, { colour: theme.info, bold: true, inverse: true });
  const tiles = [...entry.guess].map((digit, place) =>
    withTarget(tileOf(theme, size, digit, standingOf(Number(digit), place)), targetOf?.(index, Number(digit))),
  );
  return beside([number, ...tiles, pegsOf(theme, size, entry)]);
}

function drawEntering(theme: Theme, size: Size, entering: Entering): Picture {
  const { row, attempt, placed = [], isFocused, isHidden } = entering;
  const offers = offersIn(row, placed);
  const shown = (text: string): string => (isHidden ? text.replace(/./gu, '•') : text.replace(/[^ -~]/gu, '?'));
  const kindAt = (slot: number): TileKind => {
    if (isFocused && slot === row.cursor) return 'cursor';
    const isRepeated = !isHidden && count(row.slots, (each) => each === row.slots[slot]) > 1;
    if (row.slots[slot]) return isRepeated ? 'repeated' : 'unknown';
    return offers[slot] ? 'offered' : 'empty';
  };
  const tiles = row.slots.map((typed, slot) =>
    withTarget(tileOf(theme, size, shown(typed) || offers[slot], kindAt(slot)), {
      command: 'pickSlot',
      argument: String(slot),
    }),
  );
  const overflow = written(excerpt(shown(row.overflow), pegsColumns(size)), { colour: theme.bad, bold: true });
  const pointer = numberOf(size, `${isFocused ? '❯' : ''}${attempt ?? ''}`.slice(-3), {
    colour: theme.accent,
    bold: true,
  });
  return beside([pointer, ...tiles, atDigit(size, overflow)]);
}

function drawSecret(theme: Theme, size: Size, secret: Digits): Picture {
  const tiles = [...secret].map((digit) => tileOf(theme, size, digit, 'fama'));
  return beside([numberOf(size, '=', { colour: theme.accent, bold: true }), ...tiles]);
}

/** Each guess as a row of tiles with its pegs, and then the row that is being typed. */
export function GuessLog(props: GuessLogProps): ReactElement {
  const { log, length, rows, entering, secret, hasHoles } = props;
  const { theme } = useLook();
  const entryRows = entering || secret ? 1 : 0;
  const size = shrunkToFit(props.size, log.length + entryRows, rows);
  const room = Math.floor(rows / size.rows) - entryRows;
  const shown = entriesInView(props, room);
  const holes = beside([numberOf(size, '', {}), ...range(length).map(() => holeOf(theme, size))]);
  const picture = stacked([
    ...shown.map((index) => drawEntry(theme, size, props, index)),
    entering ? drawEntering(theme, size, entering) : [],
    secret ? drawSecret(theme, size, secret) : [],
    ...range(hasHoles ? room - shown.length : 0).map(() => holes),
  ]);
  const placeCaret = useCaret({
    left: NUMBER_COLUMNS + Math.min(entering?.row.cursor ?? 0, length) * size.columns + ((size.columns - 2) >> 1),
    top: shown.length * size.rows + (size.rows > 2 ? 1 : 0),
  });
  return (
    <Box ref={entering?.isFocused ? placeCaret : undefined} flexShrink={0}>
      <Drawing picture={padded(picture, logColumns(props.size), hasHoles ? rows : picture.length)} />
    </Box>
  );
}
