import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Animation } from '../../common/animation.ts';
import { centred } from '../../common/fit-text.ts';
import { spareRowsOn } from '../../common/stage.ts';
import { readHabits } from '../../engines/rpsls/habits.ts';
import type { Match } from '../../engines/rpsls/match.ts';
import { MOVES, type Move, rotate, rpsls, type Throw } from '../../engines/rpsls/moves.ts';
import { useClickable } from '../clickable.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { PixelArt } from '../PixelArt.tsx';
import { HANDS, MIRRORED_HANDS } from './hands.ts';
import { colourOfOutcome, newsOf, RoundLog } from './RoundLog.tsx';
import { StackedMatch } from './StackedMatch.tsx';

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
const CARD_COLUMNS = 15;

function Arena({ match, animation }: Pick<RpslsProps, 'match' | 'animation'>): ReactElement {
  const { t, theme } = useLook();
  // Two fists shake before the hands are shown.
  const shaking = animation?.kind === 'hands';
  const round: Throw | undefined = shaking ? undefined : match.history.at(-1);
  const raised = shaking && animation.frame % 4 < 2;
  const outcome = round && rpsls(round.player, round.computer);

  const score = (label: string, wins: number): string => centred(`${label}  ${t.numberWithin(wins, 11)}`, HAND_COLUMNS);

  const drawHand = (side: keyof Throw): ReactElement => {
    const beaten = outcome === (side === 'player' ? 'lost' : 'won');
    const colour = !outcome || beaten ? theme.muted : colourOfOutcome(theme, outcome);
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
      {round && outcome && (
        <Text bold color={colourOfOutcome(theme, outcome)}>{`\n${centred(newsOf(t, round), ARENA_COLUMNS)}`}</Text>
      )}
    </Box>
  );
}

/** The five hands with their keys, each above the two that it beats. */
function Cards({ choice }: Pick<RpslsProps, 'choice'>): ReactElement {
  const { t, theme } = useLook();
  const clickable = useClickable();
  return (
    <Box>
      {MOVES.map((move) => {
        const chosen = move === choice;
        return (
          <Box
            key={move}
            ref={clickable({ key: String(move) })}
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
    <Frame chrome={chrome} title={t.games.rpsls} aside={choice === null ? ['habit', readHabits(match)] : undefined}>
      {stage.small ? (
        <StackedMatch match={match} choice={choice} />
      ) : (
        <>
          <Box columnGap={2} marginTop={1} marginBottom={spareRowsOn(stage, 1)} height={ARENA_ROWS}>
            <Arena match={match} animation={animation} />
            <RoundLog match={match} rounds={ARENA_ROWS - 3} />
          </Box>
          <Cards choice={choice} />
        </>
      )}
    </Frame>
  );
}
