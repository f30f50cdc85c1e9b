import { Box, Text } from 'ink';
import { memo, type ReactElement } from 'react';
import stringWidth from 'string-width';
import type { KeyMap } from '../common/key-map.ts';
import { type KeyHelp, piecesOf } from '../common/keys.ts';
import type { Target } from '../common/mouse.ts';
import { bodyOf, LEAST_TEXT_ROWS } from '../common/stage.ts';
import { range } from '../engines/lists.ts';
import { Rule } from './Column.tsx';
import { useClickable, useLook } from './look.ts';

const SEPARATOR = ' · ';

const widthOf = (items: readonly KeyHelp[]): number =>
  stringWidth(items.map(({ cap, label }) => `${cap} ${label}`).join(SEPARATOR));

/** The items that fit, in their original order. Spare items get room last, starting from the end. */
function fitting(items: readonly KeyHelp[], columns: number): KeyHelp[] {
  const withRank = (rank: KeyHelp['rank']): KeyHelp[] => items.filter((item) => item.rank === rank);
  const byPriority = [...withRank('foremost'), ...withRank(undefined), ...withRank('spare').reverse()];
  const kept: KeyHelp[] = [];
  for (const item of byPriority) if (widthOf([...kept, item]) <= columns) kept.push(item);
  return items.filter((item) => kept.includes(item));
}

/** Each key in a cap runs the command with that key as its argument. A click on the label is one on the last key. */
function targetAt(line: readonly KeyHelp[], map: KeyMap, column: number): Target | undefined {
  const cells = line.flatMap(({ command, cap, label }) =>
    [
      ...piecesOf(cap),
      { text: ` ${label}`, key: piecesOf(cap).at(-1)?.key },
      { text: SEPARATOR, key: undefined },
    ].flatMap(({ text, key }) =>
      range(stringWidth(text)).map(() => (key === undefined ? undefined : { command, argument: map[key] ?? key })),
    ),
  );
  return cells[column];
}

function Keys({ items }: { readonly items: readonly KeyHelp[] }): ReactElement {
  const { theme, keyMap } = useLook();
  const clickable = useClickable();
  return (
    <Box ref={clickable(({ left }) => targetAt(items, keyMap, left))}>
      <Text>
        {items.map(({ cap, label }, index) => (
          <Text key={cap}>
            {index > 0 && <Text color={theme.rule}>{SEPARATOR}</Text>}
            <Text bold color={theme.accent}>
              {cap}
            </Text>
            {` ${label}`}
          </Text>
        ))}
      </Text>
    </Box>
  );
}

interface KeyBarProps {
  readonly keys: readonly KeyHelp[];
  readonly rows: number;
}

/** Compared by value, because each state builds a new key table that is usually the same. */
const isSameBar = (before: KeyBarProps, after: KeyBarProps): boolean =>
  JSON.stringify(before) === JSON.stringify(after);

/** One line of keys, under a rule if `rows` allow. On a small stage, more keys may take the rule's place. */
export const KeyBar = memo(({ keys, rows }: KeyBarProps): ReactElement => {
  const { stage } = useLook();
  const { columns } = bodyOf(stage);
  const pinned = keys.filter(({ rank }) => rank === 'pinned');
  const own = keys.filter(({ rank }) => rank !== 'pinned');
  const room = columns - widthOf(pinned) - SEPARATOR.length;
  // On the smallest stages the rule is worth more than the spare keys.
  const wanted = stage.textRows > LEAST_TEXT_ROWS ? own : own.filter(({ rank }) => rank !== 'spare');
  const above = stage.small && rows > 1 && widthOf(wanted) > room ? fitting(own, columns) : [];
  const beside = fitting(
    own.filter((item) => !above.includes(item)),
    room,
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows > 1 && (above.length > 0 ? <Keys items={above} /> : <Rule />)}
      <Box justifyContent="space-between">
        <Keys items={beside} />
        <Keys items={pinned} />
      </Box>
    </Box>
  );
}, isSameBar);
