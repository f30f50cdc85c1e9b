import { Box } from 'ink';
import type { ReactElement } from 'react';
import { helpColumnsOn, rowsOfEntry, TERM_COLUMNS } from '../common/help-pages.ts';
import type { HelpPage } from '../common/messages/formats.ts';
import { bodyOf } from '../common/stage.ts';
import { sum } from '../engines/lists.ts';
import { Column, Paragraph } from './Column.tsx';
import { type Chrome, Frame } from './Frame.tsx';
import { useLook } from './look.ts';

interface HelpProps {
  readonly chrome: Chrome;
  readonly pages: readonly HelpPage[];
  readonly page: number;
}

export function HelpScreen({ chrome, pages, page }: HelpProps): ReactElement {
  const { t, theme, stage } = useLook();
  const columns = helpColumnsOn(stage);
  // A window that has grown needs fewer pages.
  const shown = Math.min(page, pages.length - 1);
  const { title } = pages[shown];
  const entries = Object.entries(pages[shown].entries);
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
          <Box key={term} marginTop={index === 0 || spaced ? 1 : 0} flexShrink={0}>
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
