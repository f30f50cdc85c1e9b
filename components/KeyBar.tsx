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

interface Item {
  readonly cap: string;
  readonly text: string;
  readonly rank: KeyHelp['rank'];
}

const widthOf = (items: readonly Item[]): number =>
  stringWidth(items.map(({ cap, text }) => `${cap} ${text}`).join(SEPARATOR));

/** The items that fit, in their original order. Spare items get room last, starting from the end. */
function fitting(items: readonly Item[], columns: number): Item[] {
  const withRank = (rank: Item['rank']): Item[] => items.filter((item) => item.rank === rank);
  const byPriority = [...withRank('foremost'), ...withRank(undefined), ...withRank('spare').reverse()];
  const kept: Item[] = [];
  for (const item of byPriority) if (widthOf([...kept, item]) <= columns) kept.push(item);
  return items.filter((item) => kept.includes(item));
}

/** Each key in a cap is a separate click target. A click on the label presses the cap's last key. */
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

function Keys({ items }: { readonly items: readonly Item[] }): ReactElement {
  const { theme } = useLook();
  const clickable = useClickable();
  return (
    <Box ref={clickable(({ left }) => keyAt(items, left))}>
      <Text>
        {items.map(({ cap, text }, index) => (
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
  const { t, stage } = useLook();
  const { columns } = bodyOf(stage);
  const items = keys.map(({ cap, label, rank }) => ({ cap, text: t.keys[label], rank }));
  const pinned = items.filter(({ rank }) => rank === 'pinned');
  const own = items.filter(({ rank }) => rank !== 'pinned');
  const room = columns - widthOf(pinned) - SEPARATOR.length;
  const above =
    stage.small && rows > 1 && widthOf(own.filter(({ rank }) => rank !== 'spare')) > room ? fitting(own, columns) : [];
  const beside = fitting(
    own.filter((item) => !above.includes(item)),
    room,
  );
  return (
    <Box flexDirection="column" flexShrink={0}>
      {rows > 1 && (above.length > 0 ? <Keys items={above} /> : <Rule columns={columns} />)}
      <Box justifyContent="space-between">
        <Keys items={beside} />
        <Keys items={pinned} />
      </Box>
    </Box>
  );
}, isSameBar);
