import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Entry } from '../common/menus.ts';
import type { Saying } from '../common/messages/index.ts';
import { bodyOf } from '../common/stage.ts';
import { range } from '../engines/lists.ts';
import { Column, Paragraph } from './Column.tsx';
import { Frame, type ScreenProps } from './Frame.tsx';
import { useLook } from './look.ts';
import { Menu } from './Menu.tsx';

interface MenuScreenProps extends ScreenProps {
  /** For a menu whose entries change, so that it keeps still. By default it is as wide as they are. */
  readonly columns?: number;
  readonly aside?: Saying | false;
  readonly above?: ReactNode;
  readonly below?: ReactNode;
}

const LABEL_GAP = 3;
/** With its gap. */
const NOTE_ROWS = 4;
/** For a question or a picture over the entries. */
const HEADING_ROWS = 7;

function noteOn({ waiting, aside, detail }: Entry): string {
  return [waiting ?? aside, detail].filter(Boolean).join('\n');
}

/** Any screen that is a question or a list of choices. */
export function MenuScreen(props: MenuScreenProps): ReactElement {
  const { chrome, menu, title, question, columns, aside, above, below } = props;
  const { theme, stage } = useLook();
  const body = bodyOf(stage);
  const labelWidths = range(menu.length).map((index) => stringWidth(menu.entryAt(index).label));
  // A small stage has no room beside the entries, so it tells of the highlighted one under them.
  const spareRows = body.rows - menu.length - (above || question ? HEADING_ROWS : 0);
  const hasNote = stage.small && menu.length > 0 && spareRows >= NOTE_ROWS;
  return (
    <Frame chrome={chrome} title={title} aside={aside || null}>
      {above}
      {question && (
        <Box marginBottom={1}>
          <Paragraph text={question} bold />
        </Box>
      )}
      <Box width={columns && Math.min(columns, body.columns)}>
        {menu.length > 0 && (
          <Menu
            control={menu}
            labelColumns={Math.max(...labelWidths) + LABEL_GAP}
            rows={Math.min(menu.length, body.rows)}
            isSpaced={stage.small && spareRows >= menu.length + NOTE_ROWS}
          />
        )}
      </Box>
      {hasNote && (
        <Column width={body.columns} height={NOTE_ROWS} paddingTop={1}>
          <Paragraph text={noteOn(menu.entryAt(menu.highlighted))} colour={theme.muted} />
        </Column>
      )}
      {below}
    </Frame>
  );
}
