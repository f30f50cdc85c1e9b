import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Messages } from '../../common/messages/index.ts';
import { type Match, roundsOf } from '../../engines/rpsls/match.ts';
import { type Outcome, rpsls, type Throw } from '../../engines/rpsls/moves.ts';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import type { Theme } from '../theme.ts';

const LOG_COLUMNS = 28;
const SIGNS = { won: '✓', lost: '✗', tied: '=' };

export function colourOfOutcome(theme: Theme, outcome: Outcome): string | undefined {
  return { won: theme.good, lost: theme.bad, tied: theme.accent }[outcome];
}

export function newsOf({ rpsls: t }: Messages, { player, computer }: Throw): string {
  const outcome = rpsls(player, computer);
  const sentence =
    outcome === 'tied' ? t.sameHand : outcome === 'won' ? t.sentence(player, computer) : t.sentence(computer, player);
  return `${sentence}. ${t.outcomes[outcome]}.`;
}

export function RoundLog({ match, rounds }: { readonly match: Match; readonly rounds: number }): ReactElement {
  const { t, theme } = useLook();
  const latestFirst = match.history.slice(-rounds).reverse();
  return (
    <Box flexDirection="column" width={LOG_COLUMNS}>
      <Rule title={t.rpsls.format(match.target)} end={` ${t.rpsls.opponents[match.opponent]}`} columns={LOG_COLUMNS} />
      {latestFirst.length > 0 && (
        <Text color={theme.muted}>{t.rpsls.tally(roundsOf(match.tally), match.tally.tied)}</Text>
      )}
      {latestFirst.length === 0 && <Text color={theme.muted}>{t.rpsls.noRounds}</Text>}
      {latestFirst.map(({ player, computer }, age) => {
        const [number, outcome] = [roundsOf(match.tally) - age, rpsls(player, computer)];
        return (
          <Text key={number}>
            <Text color={theme.muted}>{`${`#${number}`.slice(-6).padStart(6)}  `}</Text>
            {t.rpsls.names[player].padEnd(9)}
            <Text bold color={colourOfOutcome(theme, outcome)}>
              {SIGNS[outcome]}
            </Text>
            {`  ${t.rpsls.names[computer]}`}
          </Text>
        );
      })}
    </Box>
  );
}
