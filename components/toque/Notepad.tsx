import { memo, type ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import { clamp, range } from '../../engines/lists.ts';
import { DIGITS, type Length, USUAL_LENGTH } from '../../engines/toque/digits.ts';
import type { Fact } from '../../engines/toque/facts.ts';
import {
  impliedNotes,
  isSameSquare,
  type Notes,
  noteAt,
  type Square,
  squareAt,
  withNotes,
} from '../../engines/toque/hunt.ts';
import { Column, useWidth } from '../Column.tsx';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { beside, type Picture, padded, type Span, stacked, thickened, withTarget } from '../picture.ts';

interface NotepadProps {
  readonly notepad: Notes;
  /** The row that the digit keys write in; `null` while they don't. */
  readonly row: number | null;
  /** The most that it may take. With more, its squares are larger. */
  readonly rows: number;
  readonly length?: Length;
  /** A hint's facts, highlighted over the player's notes. */
  readonly pencilled?: readonly Fact[];
}

const SIGNS = { unknown: ' ', in: '✓', out: '✗' };
const LABEL_COLUMNS = 4;
export const NOTEPAD_COLUMNS = LABEL_COLUMNS + 3 * DIGITS.length;

const TALLEST_SQUARE = 3;

/** With its title. */
export function notepadRows(length: Length, squareRows = 1): number {
  return 1 + (length + 1) * squareRows;
}

function squareOf(span: Span, rows: number): Picture {
  return rows < TALLEST_SQUARE ? [[span]] : thickened([span]);
}

/** A row for the whole secret and one for each place, each with the digits that it can still have. */
export const Notepad = memo((props: NotepadProps): ReactElement => {
  const { row, length = USUAL_LENGTH, pencilled = [] } = props;
  const { t, theme } = useLook();
  const notepad = withNotes(props.notepad, pencilled);
  const implied = impliedNotes(notepad, length);
  const squareColumns = Math.floor((useWidth() - LABEL_COLUMNS) / DIGITS.length);
  const rows = clamp(Math.floor((props.rows - 1) / (length + 1)), 1, TALLEST_SQUARE);

  // A place is a face-down tile, and the digits that it can still have are its marks.
  const spanOf = (square: Square): Span => {
    const note = noteAt(implied, square);
    const text = centred(` ${square.digit}${SIGNS[note]}`, squareColumns);
    const isPlace = square.place !== undefined;
    if (pencilled.some((fact) => isSameSquare(fact, square)))
      return { text, bold: true, inverse: !theme.coloured, colour: theme.onAlert, background: theme.info };
    if (note === 'in')
      return { text, bold: true, colour: theme.onColour, background: isPlace ? theme.famaTile : theme.inTile };
    if (note === 'unknown')
      return isPlace
        ? { text, colour: theme.mark, background: theme.faceDown }
        : { text, colour: theme.onColour, background: theme.faceUp };
    // What only follows from other notes is just left out.
    const crossed = noteAt(notepad, square) === 'out' ? text : centred('·', squareColumns);
    return { text: crossed, colour: theme.onWorthless, background: theme.worthless, dim: true };
  };
  const drawRow = (at: number): Picture => {
    const name = at === 0 ? t.toque.inSecret : t.toque.places[at - 1];
    const label = {
      text: centred(name, 3),
      bold: at === row,
      inverse: at === row,
      colour: at === row ? theme.accent : theme.muted,
    };
    const squares = range(DIGITS.length).map((digit) => {
      const square = squareAt(at, digit);
      return withTarget(padded(squareOf(spanOf(square), rows), squareColumns, rows), { point: { row: at, digit } });
    });
    return beside([withTarget(padded(squareOf(label, rows), LABEL_COLUMNS, rows), { point: { row: at } }), ...squares]);
  };
  const isFocused = row !== null;
  return (
    <Column
      title={t.toque.notepad}
      end={isFocused ? ` ${t.toque.presses}` : ''}
      colour={isFocused ? theme.accent : undefined}
    >
      <Drawing picture={stacked(range(length + 1).map(drawRow))} />
    </Column>
  );
});
