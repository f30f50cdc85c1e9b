import { Box } from 'ink';
import type { ReactElement, ReactNode } from 'react';
import stringWidth from 'string-width';
import type { Saying } from '../common/messages/index.ts';
import { bodyOf } from '../common/stage.ts';
import { range } from '../engines/lists.ts';
import { Paragraph } from './Column.tsx';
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

/** Any screen that is a question or a list of choices. */
export function MenuScreen(props: MenuScreenProps): ReactElement {
  const { chrome, menu, title, question, columns, aside, above, below } = props;
  const room = bodyOf(useLook().stage).columns;
  const labels = range(menu.length).map((index) => stringWidth(menu.entryAt(index).label));
  return (
    <Frame chrome={chrome} title={title} aside={aside || null}>
      {above}
      {question && (
        <Box marginBottom={1}>
          <Paragraph text={question} bold />
        </Box>
      )}
      <Box width={columns && Math.min(columns, room)}>
        {menu.length > 0 && <Menu control={menu} labelColumns={Math.max(...labels) + LABEL_GAP} />}
      </Box>
      {below}
    </Frame>
  );
}
