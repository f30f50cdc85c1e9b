import type { ReactElement } from 'react';
import { Column, Paragraph } from './Column.tsx';
import { Frame, type ScreenProps } from './Frame.tsx';
import { useColumns, useLook } from './look.ts';
import { Menu } from './Menu.tsx';
import { Prompt } from './Prompt.tsx';

interface PromptScreenProps extends ScreenProps {
  readonly note: string;
  readonly columns: number;
  /** Heads the menu, whose entries can be picked in place of typing one. */
  readonly listTitle?: string;
}

const LABEL_COLUMNS = 17;

/** Any screen that asks for one thing to be typed. */
export function PromptScreen(props: PromptScreenProps): ReactElement {
  const { chrome, title, question, prompt, note, columns, menu, listTitle } = props;
  const { t, theme, stage } = useLook();
  return (
    <Frame chrome={chrome} title={title}>
      <Column width={useColumns(columns)} rowGap={1} title={question} colour={theme.accent}>
        <Prompt control={prompt} />
        <Paragraph text={note} colour={theme.muted} />
        {menu.length > 0 && (
          <Column title={listTitle} end={` ${t.position(menu.highlighted + 1, menu.length)}`}>
            <Menu control={menu} labelColumns={LABEL_COLUMNS} rows={stage.small ? 4 : 8} focused={false} />
          </Column>
        )}
      </Column>
    </Frame>
  );
}
