import { Box } from 'ink';
import type { ReactElement } from 'react';
import { codesWaiting } from '../../common/wording/entries.ts';
import type { WaitingGames } from '../../engines/players/waiting.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useColumns, useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Prompt, type PromptControl } from '../Prompt.tsx';
import { Rule } from '../Rule.tsx';

interface GameCodeProps {
  readonly chrome: Chrome;
  readonly prompt: PromptControl;
  readonly waiting: WaitingGames;
}

const WIDEST = 64;

export function GameCodeScreen({ chrome, prompt, waiting }: GameCodeProps): ReactElement {
  const { t, theme, stage } = useLook();
  const columns = useColumns(WIDEST);
  const codes = codesWaiting(waiting);
  return (
    <Frame chrome={chrome} title={t.puzzles.title}>
      <Box flexDirection="column" width={columns} rowGap={1}>
        <Rule title={t.puzzles.code} columns={columns} colour={theme.accent} />
        <Prompt control={prompt} columns={columns} />
        <Paragraph columns={columns} colour={theme.muted}>
          {t.puzzles.codeExample}
        </Paragraph>
        {codes.length > 0 && <Rule title={t.puzzles.codesWaiting} columns={columns} />}
        {codes.length > 0 && <Paragraph columns={columns}>{codes.slice(stage.small ? -6 : 0).join('  ')}</Paragraph>}
      </Box>
    </Frame>
  );
}
