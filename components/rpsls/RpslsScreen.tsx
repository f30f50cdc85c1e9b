import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import { OUTCOME_SIGNS } from '../../common/messages/formats.ts';
import type { Messages } from '../../common/messages/index.ts';
import { spareRowsOn } from '../../common/stage.ts';
import { ladderFigures } from '../../common/wording/figures.ts';
import { roundText } from '../../common/wording/titles.ts';
import { readHabits } from '../../engines/rpsls/habits.ts';
import { type Match, roundsOf } from '../../engines/rpsls/match.ts';
import { MOVES, type Move, rotate, rpsls, type Throw } from '../../engines/rpsls/moves.ts';
import { Column, drawFigures, Rule } from '../Column.tsx';
import { Frame, type ScreenProps } from '../Frame.tsx';
import { useClickable, useLook } from '../look.ts';
import { PixelArt } from '../PixelArt.tsx';
import { HANDS, MIRRORED_HANDS } from './hands.ts';
import { colourOfOutcome, Portrait, Tape } from './ladder.tsx';

interface RpslsProps extends ScreenProps {
  readonly match: Match;
  /** The hand that Enter would play; `null` once the match is over. */
  readonly choice: Move | null;
}

const HAND_COLUMNS = 20;
const ARENA_COLUMNS = 2 * HAND_COLUMNS + 6;
const ARENA_ROWS = 13;
const CARD_COLUMNS = 15;
const LOG_COLUMNS = 28;
function namesBeatenBy(t: Messages, move: Move): string[] {
  return [-1, -2].map((steps) => t.rpsls.names[rotate(move, steps)]);
}

function nameOfOpponent({ rpsls: t }: Messages, { rival }: Match): string {
  return rival ? t.rivals[rival.name] : t.computer;
}

function RoundLog({ match, rounds }: { readonly match: Match; readonly rounds: number }): ReactElement {
  const { t, theme } = useLook();
  const latestFirst = match.history.slice(-rounds).reverse();
  return (
    <Column width={LOG_COLUMNS} title={t.rpsls.format(match.target)} end={` ${t.rpsls.opponents[match.opponent]}`}>
      {latestFirst.length > 0 && (
        <Text color={theme.muted}>{t.rpsls.tally(roundsOf(match.tally), match.tally.tied)}</Text>
      )}
      {latestFirst.length === 0 && <Text color={theme.muted}>{t.rpsls.noRounds}</Text>}
      {latestFirst.map(({ player, computer }, age) => {
        const number = roundsOf(match.tally) - age;
        const outcome = rpsls(player, computer);
        return (
          <Text key={number}>
            <Text color={theme.muted}>{`${`#${number}`.slice(-6).padStart(6)}  `}</Text>
            {t.rpsls.names[player].padEnd(9)}
            <Text bold color={colourOfOutcome(theme, outcome)}>
              {OUTCOME_SIGNS[outcome]}
            </Text>
            {`  ${t.rpsls.names[computer]}`}
          </Text>
        );
      })}
    </Column>
  );
}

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
      <Column width={HAND_COLUMNS} paddingTop={raised ? 0 : 1}>
        <PixelArt bitmap={(side === 'player' ? HANDS : MIRRORED_HANDS)[round?.[side] ?? 0]} colour={colour} />
        {round && (
          <Text bold={!beaten} color={colour}>
            {centred(t.rpsls.names[round[side]], HAND_COLUMNS)}
          </Text>
        )}
      </Column>
    );
  };

  return (
    <Column width={ARENA_COLUMNS} height={ARENA_ROWS}>
      <Box justifyContent="space-between">
        <Text bold>{score(t.rpsls.you, match.tally.won)}</Text>
        <Text bold>{score(nameOfOpponent(t, match), match.tally.lost)}</Text>
      </Box>
      <Box justifyContent="space-between" height={ARENA_ROWS - 3}>
        {drawHand('player')}
        {drawHand('computer')}
      </Box>
      {round && outcome && (
        <Text bold color={colourOfOutcome(theme, outcome)}>{`\n${centred(roundText(t, round), ARENA_COLUMNS)}`}</Text>
      )}
    </Column>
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
            ref={clickable({ command: 'throwHand', argument: String(move) })}
            width={CARD_COLUMNS}
            flexDirection="column"
            borderStyle={chosen ? 'double' : 'round'}
            borderColor={chosen ? theme.accent : theme.rule}
          >
            <Text bold color={chosen ? theme.accent : undefined}>
              {centred(`${move} ${t.rpsls.names[move]}`, CARD_COLUMNS - 2)}
            </Text>
            <Text color={theme.muted}>
              {namesBeatenBy(t, move)
                .map((name) => ` › ${name}`)
                .join('\n')}
            </Text>
          </Box>
        );
      })}
    </Box>
  );
}

/** For a small stage: the score, the latest rounds and the hands, with no pictures. */
function StackedMatch({ match, choice }: Pick<RpslsProps, 'match' | 'choice'>): ReactElement {
  const { t, theme } = useLook();
  const clickable = useClickable();
  const round = match.history.at(-1);
  return (
    <Column alignItems="center">
      <Text
        bold
      >{`${t.rpsls.you} ${t.numberWithin(match.tally.won, 11)} – ${t.numberWithin(match.tally.lost, 11)} ${nameOfOpponent(t, match)}`}</Text>
      <Column height={6} width={match.rival ? 44 : LOG_COLUMNS}>
        {match.rival && choice !== null && drawFigures(ladderFigures(t, match))}
        {match.rival ? <Tape match={match} rival={match.rival} /> : <RoundLog match={match} rounds={3} />}
      </Column>
      <Text bold color={round && colourOfOutcome(theme, rpsls(round.player, round.computer))}>
        {round ? roundText(t, round) : ' '}
      </Text>
      <Column marginTop={1}>
        {MOVES.map((move) => (
          <Box key={move} ref={clickable({ command: 'throwHand', argument: String(move) })}>
            <Text
              bold
              color={move === choice ? theme.accent : undefined}
            >{`${move === choice ? '❯' : ' '} ${move} ${t.rpsls.names[move].padEnd(10)}`}</Text>
            <Text color={theme.muted}>{`› ${namesBeatenBy(t, move).join(', ')}`}</Text>
          </Box>
        ))}
      </Column>
    </Column>
  );
}

export function RpslsScreen({ chrome, match, choice, animation }: RpslsProps): ReactElement {
  const { t, stage } = useLook();
  const { rival } = match;
  return (
    <Frame
      chrome={chrome}
      title={rival ? t.rpsls.rung(rival.name) : t.games.rpsls}
      aside={choice === null && !rival ? ['habit', readHabits(match)] : undefined}
    >
      {stage.small ? (
        <StackedMatch match={match} choice={choice} />
      ) : (
        <>
          <Box columnGap={2} marginTop={1} marginBottom={spareRowsOn(stage, 1)} height={ARENA_ROWS}>
            <Arena match={match} animation={animation} />
            {rival ? (
              <Column width={LOG_COLUMNS}>
                <Portrait name={rival.name} />
                {drawFigures(ladderFigures(t, match))}
                <Rule />
                {choice !== null && <Tape match={match} rival={rival} />}
              </Column>
            ) : (
              <RoundLog match={match} rounds={ARENA_ROWS - 3} />
            )}
          </Box>
          {rival && choice === null ? (
            <Column height={5}>
              <Tape match={match} rival={rival} />
            </Column>
          ) : (
            <Cards choice={choice} />
          )}
        </>
      )}
    </Frame>
  );
}
