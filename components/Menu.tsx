import { Box, Text } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import type { ReactElement, ReactNode } from 'react';
import { padEnd, windowStart } from '../common/fit-text.ts';
import { mappedCap } from '../common/key-map.ts';
import type { Entry } from '../common/menus.ts';
import type { Target } from '../common/mouse.ts';
import type { Offset } from '../common/stage.ts';
import { range } from '../engines/lists.ts';
import { useClickable, useLook } from './look.ts';
import { useWidgetKey } from './widget-key.ts';

export interface MenuControl {
  readonly length: number;
  readonly entryAt: (index: number) => Entry;
  readonly highlighted: number;
  readonly onHighlight: (index: number) => void;
  readonly onSelect: (index: number) => void;
}

export interface MenuEntry extends Omit<Entry, 'aside'> {
  readonly aside?: ReactNode;
}

interface MenuProps {
  readonly control: MenuControl;
  /** For entries that are drawn otherwise than they are told. */
  readonly entryAt?: (index: number) => MenuEntry;
  readonly labelColumns: number;
  /** How many entries show at once. A longer list is scrolled by its screen, which takes the arrows for that. */
  readonly rows?: number;
  /** Off while a prompt has the keyboard: the list would take `j`, `k` and the digits. */
  readonly focused?: boolean;
}

const DIGIT_KEYS = 9;
const MARKS = { good: '✓ ', bad: '✗ ', none: '  ' };
export const MENU_INDENT = 4;

function NoIndicator(): null {
  return null;
}

export function Menu({
  control,
  entryAt = control.entryAt,
  labelColumns,
  rows = control.length,
  focused = true,
}: MenuProps): ReactElement {
  const { theme, stage, keyMap } = useLook();
  const clickable = useClickable();
  const { highlighted, length } = control;
  const first = windowStart(length, rows, highlighted);
  const [key, report] = useWidgetKey(highlighted - first);
  // SelectInput is given the rows on show, and keeps its place among them.
  const items = range(Math.min(rows, length)).map((row) => ({ label: String(row), value: row }));
  const onHighlight = ({ value: row }: { readonly value: number }): void => {
    report(row);
    control.onHighlight(first + row);
  };
  const pointer = focused ? '❯ ' : '› ';
  const drawEntry = ({ label: row, isSelected: selected }: ItemProps): ReactElement => {
    const index = first + Number(row);
    const entry = entryAt(index);
    const { label, key: shortcut, value, waiting, mark } = entry;
    const aside = waiting ? <Waiting>{waiting}</Waiting> : entry.aside;
    // A small stage has no room for details or gaps.
    const { detail, gapBefore }: Partial<MenuEntry> = stage.small ? {} : entry;

    const digit = focused && index - first < DIGIT_KEYS ? index - first + 1 : ' ';
    // There is room for one character, so a key with a longer name is left out.
    const cap = mappedCap(keyMap, String(shortcut ?? digit), []);
    const backArrow = MENU_INDENT + labelColumns;
    const targetAt = ({ left, top }: Offset): Target => ({
      entry: index,
      ...(value !== undefined &&
        top === 0 &&
        Math.abs(left - backArrow) <= 1 && { command: 'change', argument: 'left' }),
    });
    return (
      <Box ref={clickable(targetAt)} flexDirection="column" marginTop={gapBefore ? 1 : 0}>
        <Text>
          <Text bold color={theme.accent}>
            {selected ? pointer : '  '}
          </Text>
          <Text color={theme.muted}>{`${cap.length === 1 ? cap : ' '} `}</Text>
          <Text bold={selected} color={selected ? theme.accent : undefined}>
            {padEnd(label, labelColumns)}
          </Text>
          {value !== undefined && <Text bold>{`‹ ${value} ›`}</Text>}
          {mark && <Text color={mark === 'bad' ? theme.bad : theme.good}>{MARKS[mark]}</Text>}
          {typeof aside === 'string'
            ? !stage.small && <Text color={selected ? undefined : theme.muted}>{aside}</Text>
            : aside}
        </Text>
        {detail && <Text color={selected ? undefined : theme.muted}>{' '.repeat(MENU_INDENT) + detail}</Text>}
      </Box>
    );
  };

  return (
    <SelectInput
      key={`${key}/${items.length}`}
      items={items}
      initialIndex={highlighted - first}
      isFocused={focused}
      indicatorComponent={NoIndicator}
      itemComponent={drawEntry}
      onHighlight={onHighlight}
      onSelect={({ value }) => control.onSelect(first + value)}
    />
  );
}

/** The note beside a menu entry whose game is waiting to be continued. */
export function Waiting({ children }: { readonly children: string }): ReactElement {
  const { theme, stage } = useLook();
  return <Text color={theme.good}>{stage.small ? '●' : `● ${children}`}</Text>;
}
