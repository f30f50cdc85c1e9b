import { Text } from 'ink';
import { memo, type ReactElement } from 'react';
import { windowStart } from '../../common/fit-text.ts';
import { LOG_HEADER_ROWS } from '../../common/stage.ts';
import { range } from '../../engines/lists.ts';
import { type Length, type LogEntry, lengthOfLog, type Score, USUAL_LENGTH } from '../../engines/toque/digits.ts';
import type { Note } from '../../engines/toque/hunt.ts';
import { Column } from '../Column.tsx';
import { useLook } from '../look.ts';

export const LOG_COLUMNS = 37;

/** The scroll that keeps the entry at `index` in view. */
export function scrollToShow(index: number, length: number, rows: number): number {
  const room = rows - LOG_HEADER_ROWS;
  return Math.max(0, length - room - windowStart(length, room, index));
}

/** Famas, then Toques, as on the shared card. Misses get no peg, or the pegs would look like places in the guess. */
function Pegs({ toques, famas }: Score): ReactElement {
  const { theme } = useLook();
  return (
    <Text>
      <Text color={theme.fama}>{'●'.repeat(famas)}</Text>
      {famas > 0 && toques > 0 && ' '}
      <Text color={theme.toque}>{'○'.repeat(toques)}</Text>
    </Text>
  );
}

interface RowProps extends LogEntry {
  readonly attempt: number;
  /** The first letter of each digit's note. A string compares by value, so an unchanged row is not redrawn. */
  readonly notes: string;
  readonly marked: boolean;
  readonly lit: boolean;
}

const Row = memo(({ attempt, guess, toques, famas, notes, marked, lit }: RowProps): ReactElement => {
  const { theme } = useLook();
  const colours: Record<string, string | undefined> = { i: theme.info, o: theme.rule };
  const number = marked ? `›${attempt}` : String(attempt);
  const numberColour = marked ? theme.accent : theme.muted;
  return (
    <Text>
      <Text bold={marked || lit} inverse={lit} color={lit ? theme.info : numberColour}>{`${number.padStart(4)} `}</Text>
      {[...guess].map((digit) => (
        <Text key={digit} bold color={colours[notes[Number(digit)]]}>{` ${digit}`}</Text>
      ))}
      <Text color={theme.toque}>{String(toques).padStart(6 + 2 * (USUAL_LENGTH - guess.length))}</Text>
      <Text color={theme.fama}>{`${String(famas).padStart(6)}    `}</Text>
      <Pegs toques={toques} famas={famas} />
    </Text>
  );
});

interface GuessLogProps {
  readonly title: string;
  readonly end?: string;
  readonly active?: boolean;
  readonly log: readonly LogEntry[];
  /** The secret's length. Needed if the log may be empty. */
  readonly length?: Length;
  /** The number of the last entry, which is more than their count once the oldest have been dropped. */
  readonly attempts?: number;
  /** Colours each digit as the notepad has it. */
  readonly notes?: readonly Note[];
  readonly rows: number;
  /** How many of the latest entries are scrolled out of view. */
  readonly scroll?: number;
  /** The index of the entry to point at. The latest by default. */
  readonly marked?: number;
  /** The indices of the entries that a hint is about. */
  readonly lit?: readonly number[];
}

export function GuessLog(props: GuessLogProps): ReactElement {
  const {
    title,
    end,
    active,
    log,
    length = lengthOfLog(log),
    attempts = log.length,
    notes,
    rows,
    scroll = 0,
    lit = [],
    marked = log.length - 1,
  } = props;
  const { t, theme } = useLook();
  const room = rows - LOG_HEADER_ROWS;
  const first = Math.max(0, log.length - room - scroll);
  const inView = range(Math.min(room, log.length)).map((offset) => first + offset);
  // A lit entry that is out of view takes the row of one that is not lit.
  const shown = [...new Set([...lit, ...inView.toReversed()])].slice(0, room).sort((a, b) => a - b);
  const initials = (notes ?? []).map((note) => note[0]).join('');
  const above = first > 0 ? '↑' : ' ';
  const below = first + room < log.length ? '↓' : ' ';
  return (
    <Column
      width={LOG_COLUMNS}
      height={rows}
      title={title}
      end={end && ` ${end}`}
      colour={active ? theme.accent : undefined}
    >
      <Text
        color={theme.muted}
      >{`${t.toque.attempt.padStart(4)}  ${t.toque.guess.padEnd(11)}${t.toque.scoreColumns}     ${above}${below}`}</Text>
      {shown.map((index) => {
        const attempt = attempts - log.length + index + 1;
        return (
          <Row
            key={attempt}
            {...log[index]}
            attempt={attempt}
            notes={initials}
            marked={index === marked}
            lit={lit.includes(index)}
          />
        );
      })}
      <Text color={theme.rule}>
        {range(room - shown.length)
          .map(() => `${' '.repeat(5)}${' ·'.repeat(length)}`)
          .join('\n')}
      </Text>
    </Column>
  );
}
