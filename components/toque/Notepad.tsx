import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import type { Target } from '../../common/mouse.ts';
import type { Offset } from '../../common/stage.ts';
import { DIGITS, type Length, USUAL_LENGTH } from '../../engines/toque/digits.ts';
import type { Fact } from '../../engines/toque/facts.ts';
import { impliedNotes, type Notes, noteAt, withNotes } from '../../engines/toque/hunt.ts';
import { Column } from '../Column.tsx';
import { useClickable, useLook } from '../look.ts';
import { LOG_COLUMNS } from './GuessLog.tsx';

interface NotepadProps {
  readonly notepad: Notes;
  /** The row that the digit keys write in; `null` while they don't. */
  readonly row: number | null;
  readonly withPlaces: boolean;
  readonly length?: Length;
  /** A hint's facts, highlighted over the player's notes. */
  readonly pencilled?: readonly Fact[];
}

const SIGNS = { unknown: '·', in: '✓', out: '✗' };
const LABEL_COLUMNS = 7;
const SQUARE_COLUMNS = 3;

export const Notepad = memo((props: NotepadProps): ReactElement => {
  const { row, withPlaces, length = USUAL_LENGTH, pencilled = [] } = props;
  const notepad = withNotes(props.notepad, pencilled);
  const { t, theme } = useLook();
  const clickable = useClickable();
  const squareAt = (at: number, { left }: Offset): Target => {
    const digit = DIGITS[Math.floor((left - LABEL_COLUMNS - 1) / SQUARE_COLUMNS)];
    return { point: { row: at }, ...(digit && { command: 'note', argument: digit }) };
  };
  const colours = { unknown: undefined, in: theme.info, out: theme.bad };
  const implied = impliedNotes(notepad, length);
  const order = row === 0 ? t.toque.presses(SIGNS.in, SIGNS.out) : t.toque.presses(SIGNS.out, SIGNS.in);
  const presses = row === null ? undefined : ` ${order}`;
  const labels = [t.toque.inSecret, ...(withPlaces ? t.toque.places.slice(0, length) : [])];
  return (
    <Column width={LOG_COLUMNS} title={t.toque.notepad} end={presses} colour={row === null ? undefined : theme.accent}>
      <Text>
        {' '.repeat(LABEL_COLUMNS)}
        {DIGITS.map((digit, index) => (
          <Text key={digit} bold color={colours[implied.notes[index]]}>{`  ${digit}`}</Text>
        ))}
      </Text>
      {labels.map((label, at) => (
        <Box key={label} ref={clickable((cell) => squareAt(at, cell))}>
          <Text>
            <Text bold={at === row} color={at === row ? theme.accent : theme.muted}>
              {`${at === row ? '❯' : ' '}${label}`.padEnd(LABEL_COLUMNS)}
            </Text>
            {DIGITS.map((key, digit) => {
              const square = { digit, place: at === 0 ? undefined : at - 1 };
              const own = noteAt(notepad, square);
              const note = noteAt(implied, square);
              // A digit that is not in the secret needs no notes on its places.
              const blank = own === 'unknown' && notepad.notes[digit] === 'out';
              const empty = at === row ? undefined : theme.rule;
              const faint = note === 'unknown' ? empty : theme.muted;
              if (pencilled.some((fact) => fact.digit === digit && fact.place === square.place))
                return (
                  <Text key={key}>
                    {'  '}
                    <Text bold inverse color={theme.info}>
                      {SIGNS[note]}
                    </Text>
                  </Text>
                );
              return (
                <Text
                  key={key}
                  bold={own !== 'unknown'}
                  color={colours[own] ?? faint}
                >{`  ${blank ? ' ' : SIGNS[note]}`}</Text>
              );
            })}
          </Text>
        </Box>
      ))}
    </Column>
  );
});
