import { Box } from 'ink';
import type { ReactElement } from 'react';
import { helpColumnsOn, rowsOfEntry, type ShownPage, TERM_COLUMNS } from '../common/help-pages.ts';
import { piecesOf } from '../common/keys.ts';
import type { Target } from '../common/mouse.ts';
import { bodyOf, type Offset } from '../common/stage.ts';
import { range, sum } from '../engines/lists.ts';
import { Column, Paragraph } from './Column.tsx';
import { type Chrome, Frame } from './Frame.tsx';
import { useClickable, useLook } from './look.ts';

interface HelpProps {
  readonly chrome: Chrome;
  readonly pages: readonly ShownPage[];
  readonly page: number;
}

export function HelpScreen({ chrome, pages, page }: HelpProps): ReactElement {
  const { t, theme, stage, keyMap } = useLook();
  const columns = helpColumnsOn(stage);
  // A window that has grown needs fewer pages.
  const shown = Math.min(page, pages.length - 1);
  const { title, commands } = pages[shown];
  const entries = Object.entries(pages[shown].entries);
  const clickable = useClickable();
  // A click on one of an entry's keys presses that key. Anywhere else on the entry, it presses the first.
  const targetAt = (term: string, { left, top }: Offset): Target | undefined => {
    const command = commands?.[term];
    const keys = piecesOf(term).flatMap(({ text, key }) => range(text.length).map(() => key));
    const key = top === 0 ? keys[left] : undefined;
    return command && { command, argument: key && (keyMap[key] ?? key), closesHelp: true };
  };
  const spaced = sum(entries.map((entry) => rowsOfEntry(entry, stage) + 1)) < bodyOf(stage).rows;
  return (
    <Frame chrome={chrome} title={t.helpTitle}>
      <Column
        width={columns}
        title={title}
        end={pages.length > 1 ? ` ${shown + 1}/${pages.length}` : ''}
        colour={theme.accent}
      >
        {entries.map(([term, text], index) => (
          <Box
            key={term}
            ref={clickable((cell) => targetAt(term, cell))}
            marginTop={index === 0 || spaced ? 1 : 0}
            flexShrink={0}
          >
            <Column width={TERM_COLUMNS - 1} marginRight={1}>
              <Paragraph text={term} bold />
            </Column>
            <Column width={columns - TERM_COLUMNS}>
              <Paragraph text={text} />
            </Column>
          </Box>
        ))}
      </Column>
    </Frame>
  );
}
