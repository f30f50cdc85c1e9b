import { Box } from 'ink';
import SelectInput, { type ItemProps } from 'ink-select-input';
import type { ReactElement } from 'react';
import { padEnd, windowStart } from '../common/fit-text.ts';
import { mappedCap } from '../common/key-map.ts';
import type { Entry } from '../common/menus.ts';
import type { Target } from '../common/mouse.ts';
import type { Offset, Stage } from '../common/stage.ts';
import { range } from '../engines/lists.ts';
import { Drawing } from './Drawing.tsx';
import { useClickable, useLook } from './look.ts';
import { beside, type Picture, padded, type Row, type Span, written } from './picture.ts';
import type { Theme } from './theme.ts';
import { useWidgetKey } from './widget-key.ts';

export interface MenuControl {
  readonly length: number;
  readonly entryAt: (index: number) => Entry;
  readonly highlighted: number;
  readonly onHighlight: (index: number) => void;
  readonly onSelect: (index: number) => void;
}

export interface MenuEntry extends Entry {
  /** After the label, in place of the entry's own value, remark and detail. */
  readonly drawn?: Picture;
  /** Under the label. */
  readonly drawnUnder?: Picture;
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
  /** Leaves a blank row under each entry, which makes it large enough for a finger. */
  readonly isSpaced?: boolean;
}

const DIGIT_KEYS = 9;
const MARKS = { good: '✓ ', bad: '✗ ', none: '  ' };
export const MENU_INDENT = 4;

function NoIndicator(): null {
  return null;
}

/** The note beside a menu entry whose game is waiting to be continued. */
export function waitingSpan(theme: Theme, stage: Stage, text: string): Span {
  return { text: stage.small ? '●' : `● ${text}`, colour: theme.good };
}

/** What follows an entry's label. A small stage has no room for remarks. */
function restOf(theme: Theme, stage: Stage, { value, mark, waiting, aside }: Entry, isSelected: boolean): Row {
  const spans: Span[] = [];
  if (value !== undefined) spans.push({ text: `‹ ${value} ›`, bold: true });
  if (mark) spans.push({ text: MARKS[mark], colour: mark === 'bad' ? theme.bad : theme.good });
  if (waiting) spans.push(waitingSpan(theme, stage, waiting));
  else if (aside && !stage.small) spans.push({ text: aside, colour: isSelected ? undefined : theme.muted });
  return spans;
}

export function Menu({
  control,
  entryAt = control.entryAt,
  labelColumns,
  rows = control.length,
  focused = true,
  isSpaced = false,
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
  /** The first and last entries on show point to any that are scrolled out of view. */
  const signOfMore = (index: number): string => {
    if (index === first && first > 0) return '↑ ';
    return index === first + rows - 1 && index < length - 1 ? '↓ ' : '  ';
  };
  const drawEntry = ({ label: row, isSelected: selected = false }: ItemProps): ReactElement => {
    const index = first + Number(row);
    const entry = entryAt(index);
    const { label, key: shortcut, value, drawn, drawnUnder } = entry;
    // A small stage has no room for details or gaps.
    const { detail, gapBefore }: Partial<MenuEntry> = stage.small ? {} : entry;

    const digit = focused && index - first < DIGIT_KEYS ? index - first + 1 : ' ';
    // There is room for one character, so a key with a longer name is left out.
    const cap = mappedCap(keyMap, String(shortcut ?? digit), []);
    const backArrow = MENU_INDENT + labelColumns;
    const targetAt = ({ left, top }: Offset): Target => {
      const isOnBackArrow = value !== undefined && top === 0 && Math.abs(left - backArrow) <= 1;
      return isOnBackArrow ? { entry: index, command: 'change', argument: 'left' } : { entry: index };
    };
    const head: Row = [
      selected ? { text: pointer, bold: true, colour: theme.accent } : { text: signOfMore(index), colour: theme.muted },
      { text: `${cap.length === 1 ? cap : ' '} `, colour: theme.muted },
      { text: padEnd(label, labelColumns), bold: selected, colour: selected ? theme.accent : undefined },
    ];
    const line = beside([[head], drawn ?? [restOf(theme, stage, entry, selected)]]);
    const detailColour = selected ? undefined : theme.muted;
    const below = drawnUnder ?? (detail ? written(detail, { colour: detailColour }) : []);
    const under = below.length > 0 ? beside([padded([], MENU_INDENT, 1), below]) : [];
    return (
      <Box ref={clickable(targetAt)} marginTop={gapBefore ? 1 : 0} paddingBottom={Number(isSpaced)}>
        <Drawing picture={[...line, ...under]} />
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
