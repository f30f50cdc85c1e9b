import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import { type KeyHelp, piecesOf } from '../common/keys.ts';
import type { Target } from '../common/mouse.ts';
import { bodyOf } from '../common/stage.ts';
import { range } from '../engines/lists.ts';
import { useClickable } from './clickable.ts';
import { useLook } from './look.ts';
import { Rule } from './Rule.tsx';

const SEPARATOR = ' · ';
/** What a bar that is short of room leaves out first: the keys that anyone would try. */
const EVIDENT: readonly KeyHelp['label'][] = ['move', 'choose', 'open', 'flip', 'guess', 'row', 'mark'];

interface Item {
  readonly cap: string;
  readonly text: string;
  readonly evident: boolean;
}

const widthOf = (items: readonly Item[]): number =>
  stringWidth(items.map(({ cap, text }) => `${cap} ${text}`).join(SEPARATOR));

/** On as few lines as hold them. Past `rows`, keys are left out, but never the last two: help and the way out. */
function linesOfKeys(items: readonly Item[], columns: number, rows: number): (readonly Item[])[] {
  if (widthOf(items) <= columns || items.length <= 2) return [items];
  const splits = range(items.length).map((at) => [items.slice(0, at), items.slice(at)]);
  const widths = splits.map((lines) => Math.max(...lines.map(widthOf)));
  if (rows > 1 && Math.min(...widths) <= columns) return splits[widths.indexOf(Math.min(...widths))];
  const evident = items.findIndex((item) => item.evident);
  return linesOfKeys(items.toSpliced(evident < 0 ? -3 : evident, 1), columns, rows);
}

/** Each key of a cap is its own target, and the label is the last of them. */
function keyAt(line: readonly Item[], column: number): Target | undefined {
  const pieces = line.flatMap(({ cap, text }) => [
    ...piecesOf(cap),
    { text: ` ${text}`, key: piecesOf(cap).at(-1)?.key },
    { text: SEPARATOR },
  ]);
  const cells = pieces.flatMap(({ text, key }: { text: string; key?: string }) =>
    range(stringWidth(text)).map(() => key),
  );
  return cells[column] === undefined ? undefined : { key: cells[column] };
}

interface KeyBarProps {
  readonly keys: readonly KeyHelp[];
  readonly rows: number;
}

/** The key table is made anew for each state, though it seldom changes. */
const isSameBar = (before: KeyBarProps, after: KeyBarProps): boolean =>
  JSON.stringify(before) === JSON.stringify(after);

/** The keys, under a rule if `rows` leave room for one. */
export const KeyBar = memo(({ keys, rows }: KeyBarProps): ReactElement => {
  const { t, theme, stage } = useLook();
  const clickable = useClickable();
  const { columns } = bodyOf(stage);
  const items = keys.map(({ cap, label }) => ({
    cap: cap === 'yes' ? t.yesKey : cap,
    text: t.keys[label],
    evident: EVIDENT.includes(label),
  }));
  const lines = linesOfKeys(items, columns, rows);
  return (
    <Box flexDirection="column" alignItems="center" flexShrink={0}>
      {lines.length < rows && <Rule columns={columns} />}
      {lines.map((line) => (
        <Box key={line[0].cap} ref={clickable(({ left }) => keyAt(line, left))}>
          <Text>
            {line.map(({ cap, text }, index) => (
              <Text key={cap}>
                {index > 0 && <Text color={theme.rule}>{SEPARATOR}</Text>}
                <Text bold color={theme.accent}>
                  {cap}
                </Text>
                {` ${text}`}
              </Text>
            ))}
          </Text>
        </Box>
      ))}
    </Box>
  );
}, isSameBar);
