import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Match } from '../../engines/rpsls/match.ts';
import { MOVES, type Move, rotate, rpsls } from '../../engines/rpsls/moves.ts';
import { useClickable } from '../clickable.ts';
import { useLook } from '../look.ts';
import { colourOfOutcome, newsOf, RoundLog } from './RoundLog.tsx';

/** For a small stage: the score, the latest rounds and the hands, with no pictures. */
export function StackedMatch({ match, choice }: { readonly match: Match; readonly choice: Move | null }): ReactElement {
  const { t, theme } = useLook();
  const clickable = useClickable();
  const round = match.history.at(-1);
  return (
    <Box flexDirection="column" alignItems="center">
      <Text
        bold
      >{`${t.rpsls.you} ${t.numberWithin(match.tally.won, 11)} – ${t.numberWithin(match.tally.lost, 11)} ${t.rpsls.computer}`}</Text>
      <Box height={6}>
        <RoundLog match={match} rounds={3} />
      </Box>
      <Text bold color={round && colourOfOutcome(theme, rpsls(round.player, round.computer))}>
        {round ? newsOf(t, round) : ' '}
      </Text>
      <Box flexDirection="column" marginTop={1}>
        {MOVES.map((move) => (
          <Box key={move} ref={clickable({ key: String(move) })}>
            <Text
              bold
              color={move === choice ? theme.accent : undefined}
            >{`${move === choice ? '❯' : ' '} ${move} ${t.rpsls.names[move].padEnd(10)}`}</Text>
            <Text
              color={theme.muted}
            >{`› ${[-1, -2].map((steps) => t.rpsls.names[rotate(move, steps)]).join(', ')}`}</Text>
          </Box>
        ))}
      </Box>
    </Box>
  );
}
