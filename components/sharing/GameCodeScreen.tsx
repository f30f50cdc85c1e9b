import { Box } from 'ink';
import type { ReactElement } from 'react';
import { type Chrome, Frame } from '../Frame.tsx';
import { useColumns, useLook } from '../look.ts';
import { Menu, type MenuControl } from '../Menu.tsx';
import { Paragraph } from '../Paragraph.tsx';
import { Prompt, type PromptControl } from '../Prompt.tsx';
import { Rule } from '../Rule.tsx';

interface GameCodeProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly prompt: PromptControl;
}

const WIDEST = 64;
const CODE_COLUMNS = 17;

export function GameCodeScreen({ chrome, menu, prompt }: GameCodeProps): ReactElement {
  const { t, theme, stage } = useLook();
  const columns = useColumns(WIDEST);
  return (
    <Frame chrome={chrome} title={t.puzzles.title}>
      <Box flexDirection="column" width={columns} rowGap={1}>
        <Rule title={t.puzzles.code} columns={columns} colour={theme.accent} />
        <Prompt control={prompt} columns={columns} />
        <Paragraph columns={columns} colour={theme.muted}>
          {t.puzzles.codeExample}
        </Paragraph>
        {menu.length > 0 && (
          <Box flexDirection="column">
            <Rule
              title={t.puzzles.codesWaiting}
              end={` ${t.position(menu.highlighted + 1, menu.length)}`}
              columns={columns}
            />
            <Menu control={menu} labelColumns={CODE_COLUMNS} rows={stage.small ? 4 : 8} focused={false} />
          </Box>
        )}
      </Box>
    </Frame>
  );
}
