import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Animation } from '../../common/animation.ts';
import { centred } from '../../common/fit-text.ts';
import { habitsIn } from '../../engines/rpsls/habits.ts';
import { type Match, roundsOf } from '../../engines/rpsls/match.ts';
import { MOVES, type Move, type Outcome, rotate, rpsls, type Throw } from '../../engines/rpsls/moves.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { PixelArt } from '../PixelArt.tsx';
import { Rule } from '../Rule.tsx';
import type { Theme } from '../theme.ts';
import { HANDS, MIRRORED_HANDS } from './hands.ts';

interface RpslsProps {
  readonly chrome: Chrome;
  readonly match: Match;
  /** The hand that Enter would play; `null` once the match is over. */
  readonly choice: Move | null;
  readonly animation: Animation | null;
}

const HAND_COLUMNS = 20;
const ARENA_COLUMNS = 2 * HAND_COLUMNS + 6;
const ARENA_ROWS = 13;
const LOG_COLUMNS = 28;
const CARD_COLUMNS = 15;
const SIGNS = { won: '✓', lost: '✗', tied: '=' };

function colourOf(theme: Theme, outcome: Outcome): string | undefined {
  return { won: theme.good, lost: theme.bad, tied: theme.accent }[outcome];
}

function Arena({ match, animation }: Pick<RpslsProps, 'match' | 'animation'>): ReactElement {
  const { t, theme } = useLook();
  // Two fists shake before the hands are shown.
  const round: Throw | undefined = animation ? undefined : match.history.at(-1);
  const raised = animation !== null && animation.frame % 4 < 2;
  const outcome = round && rpsls(round.player, round.computer);
  const sentence =
    !round || outcome === 'tied'
      ? t.rpsls.sameHand
      : outcome === 'won'
        ? t.rpsls.sentence(round.player, round.computer)
        : t.rpsls.sentence(round.computer, round.player);
  const score = (label: string, wins: number): string => centred(`${label}  ${t.numberWithin(wins, 11)}`, HAND_COLUMNS);

  const drawHand = (side: keyof Throw): ReactElement => {
    const beaten = outcome === (side === 'player' ? 'lost' : 'won');
    const colour = !outcome || beaten ? theme.muted : colourOf(theme, outcome);
    return (
      <Box flexDirection="column" width={HAND_COLUMNS} paddingTop={raised ? 0 : 1}>
        <PixelArt bitmap={(side === 'player' ? HANDS : MIRRORED_HANDS)[round?.[side] ?? 0]} colour={colour} />
        {round && (
          <Text bold={!beaten} color={colour}>
            {centred(t.rpsls.names[round[side]], HAND_COLUMNS)}
          </Text>
        )}
      </Box>
    );
  };

  return (
    <Box flexDirection="column" width={ARENA_COLUMNS} height={ARENA_ROWS}>
      <Box justifyContent="space-between">
        <Text bold>{score(t.rpsls.you, match.tally.won)}</Text>
        <Text bold>{score(t.rpsls.computer, match.tally.lost)}</Text>
      </Box>
      <Box justifyContent="space-between" height={ARENA_ROWS - 3}>
        {drawHand('player')}
        {drawHand('computer')}
      </Box>
      {outcome && (
        <Text
          bold
          color={colourOf(theme, outcome)}
        >{`\n${centred(`${sentence}. ${t.rpsls.outcomes[outcome]}.`, ARENA_COLUMNS)}`}</Text>
      )}
    </Box>
  );
}

function RoundLog({ match }: Pick<RpslsProps, 'match'>): ReactElement {
  const { t, theme } = useLook();
  const latestFirst = match.history.slice(-(ARENA_ROWS - 3)).reverse();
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
            <Text bold color={colourOf(theme, outcome)}>
              {SIGNS[outcome]}
            </Text>
            {`  ${t.rpsls.names[computer]}`}
          </Text>
        );
      })}
    </Box>
  );
}

/** The five hands with their keys, each above the two that it beats. */
function Cards({ choice }: Pick<RpslsProps, 'choice'>): ReactElement {
  const { t, theme } = useLook();
  return (
    <Box>
      {MOVES.map((move) => {
        const chosen = move === choice;
        return (
          <Box
            key={move}
            width={CARD_COLUMNS}
            flexDirection="column"
            borderStyle={chosen ? 'double' : 'round'}
            borderColor={chosen ? theme.accent : theme.rule}
          >
            <Text bold color={chosen ? theme.accent : undefined}>
              {centred(`${move} ${t.rpsls.names[move]}`, CARD_COLUMNS - 2)}
            </Text>
            <Text color={theme.muted}>
              {[-1, -2].map((steps) => ` › ${t.rpsls.names[rotate(move, steps)]}`).join('\n')}
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}

export function RpslsScreen({ chrome, match, choice, animation }: RpslsProps): ReactElement {
  const { t, stage } = useLook();
  return (
    <Frame
      chrome={chrome}
      title={t.games.rpsls}
      aside={choice === null ? ['habit', habitsIn(match.history).at(0)] : undefined}
    >
      <Box columnGap={2} marginTop={1} marginBottom={stage.rows > 24 ? 1 : 0}>
        <Arena match={match} animation={animation} />
        <RoundLog match={match} />
      </Box>
      <Cards choice={choice} />
    </Frame>
  );
}
