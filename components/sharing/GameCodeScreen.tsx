import { Box } from 'ink';
import type { ReactElement } from 'react';
import { challengeOfGame, challengeOfRound } from '../../engines/history/history.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { codeOf } from '../../engines/sharing/game-codes.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Prompt, type PromptControl } from '../Prompt.tsx';
import { Rule } from '../Rule.tsx';

interface GameCodeProps {
  readonly chrome: Chrome;
  readonly prompt: PromptControl;
  readonly waiting: Profile['byCode'];
}

const COLUMNS = 64;

export function GameCodeScreen({ chrome, prompt, waiting }: GameCodeProps): ReactElement {
  const { t, theme } = useLook();
  const codes = [...waiting.voltorb.map(challengeOfRound), ...waiting.toque.map(challengeOfGame)].map(codeOf);
  return (
    <Frame chrome={chrome} title={t.puzzles.title}>
      <Box flexDirection="column" width={COLUMNS} rowGap={1}>
        <Rule title={t.puzzles.code} columns={COLUMNS} colour={theme.accent} />
        <Prompt control={prompt} columns={COLUMNS} />
        <Paragraph columns={COLUMNS} colour={theme.muted}>
          {t.puzzles.codeExample}
        </Paragraph>
        {codes.length > 0 && <Rule title={t.puzzles.codesWaiting} columns={COLUMNS} />}
        {codes.length > 0 && <Paragraph columns={COLUMNS}>{codes.join('  ')}</Paragraph>}
      </Box>
    </Frame>
  );
}
