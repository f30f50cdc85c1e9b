import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import type { Messages, Saying } from '../../common/messages/index.ts';
import { bodyOf, type Size } from '../../common/stage.ts';
import { prizeRemark } from '../../common/wording/endings.ts';
import { roundText } from '../../common/wording/titles.ts';
import { clamp } from '../../engines/lists.ts';
import { readHabits } from '../../engines/rpsls/habits.ts';
import { type Match, roundsOf } from '../../engines/rpsls/match.ts';
import { type Move, rpsls, type Throw } from '../../engines/rpsls/moves.ts';
import { LEAD } from '../../engines/rpsls/rivals.ts';
import { Column, Rule } from '../Column.tsx';
import { Drawing } from '../Drawing.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { enlarged, halfBlocks } from '../PixelArt.tsx';
import { beside, inMiddle, type Picture, stacked, written } from '../picture.ts';
import { CIRCLE_ROWS, Circle } from './Circle.tsx';
import { colourOfOutcome, handColour } from './chips.ts';
import { HANDS, MIRRORED_HANDS } from './hands.ts';
import { portraitOf } from './ladder.tsx';
import { TAPE_ROWS, Tape } from './Tape.tsx';

interface RpslsProps extends PlayerProps {
  readonly match: Match;
  /** The hand that Enter would play; `null` once the match is over. */
  readonly choice: Move | null;
}

const HAND: Size = { columns: HANDS[0][0].length, rows: HANDS[0].length / 2 };
const CIRCLE_COLUMNS = { usual: 35, wide: 44 };
/** The scores and the hands' names. */
const ROWS_AROUND_HANDS = 3;
/** The round's result, and the tape's title. */
const ROWS_OF_TEXT = 2;

function nameOfOpponent({ rpsls: t }: Messages, { rival }: Match): string {
  return rival ? t.rivals[rival.name] : t.computer;
}

/** `undefined` while two fists shake, before the hands are shown. */
function roundOnShow({ match, animation }: RpslsProps): Throw | undefined {
  return animation?.kind === 'hands' ? undefined : match.history.at(-1);
}

function Arena(props: RpslsProps & { readonly scale: number }): ReactElement {
  const { match, animation, scale } = props;
  const { t, theme } = useLook();
  const round = roundOnShow(props);
  const isRaised = animation?.kind === 'hands' && animation.frame % 4 < 2;
  const outcome = round && rpsls(round.player, round.computer);
  const columns = HAND.columns * scale;
  const rows = HAND.rows * scale;

  const handOf = (side: keyof Throw): Picture => {
    if (side === 'computer' && match.rival && !round && !animation)
      return stacked([inMiddle(portraitOf(theme, match.rival.name, scale), columns, rows + 1), [[]]]);
    const move = round?.[side] ?? 0;
    const isBeaten = outcome === (side === 'player' ? 'lost' : 'won');
    const colour = !round || isBeaten ? theme.muted : handColour(theme, move);
    const bitmap = (side === 'player' ? HANDS : MIRRORED_HANDS)[move];
    const hand = written(halfBlocks(enlarged(bitmap, scale)), { colour });
    const name = written(centred(round ? t.rpsls.names[move] : '', columns), { colour, bold: !isBeaten });
    return isRaised ? [...hand, [], ...name] : [[], ...hand, ...name];
  };
  const score = (label: string, wins: number): Picture =>
    written(centred(`${label}  ${t.numberWithin(wins, 11)}`, columns), { bold: true });
  const own = stacked([score(t.rpsls.you, match.tally.won), handOf('player')]);
  const theirs = stacked([score(nameOfOpponent(t, match), match.tally.lost), handOf('computer')]);
  return <Drawing picture={beside([own, theirs], Math.floor(2 * scale - 1))} />;
}

function Result(props: RpslsProps): ReactElement {
  const { t, theme } = useLook();
  const round = roundOnShow(props);
  return (
    <Text bold color={round && colourOfOutcome(theme, rpsls(round.player, round.computer))}>
      {round ? roundText(t, round) : ' '}
    </Text>
  );
}

/** What is played for: on the ladder, the lead so far as a row of steps. */
function Standing({ match }: { readonly match: Match }): ReactElement {
  const { t, theme, stage } = useLook();
  const { rival, tally } = match;
  if (!rival) {
    const format = `${t.rpsls.format(match.target)} · ${t.rpsls.opponents[match.opponent]}`;
    return <Rule title={format} end={stage.small ? '' : ` ${t.rpsls.tally(roundsOf(tally), tally.tied)}`} />;
  }
  const lead = tally.won - tally.lost;
  const climbed = clamp(lead, 0, LEAD);
  const steps = stage.small ? '' : `  ${'● '.repeat(climbed)}${'○ '.repeat(LEAD - climbed)}`.trimEnd();
  return (
    <Rule
      title={`${t.rpsls.lead(lead)} ${t.rpsls.ofLead(lead)}${steps}`}
      colour={lead < 0 ? theme.bad : theme.good}
      end={` ${t.rpsls.roundsLeft} ${rival.rounds - roundsOf(tally)}`}
    />
  );
}

/** With no room for the hands, a line has the score. */
function SmallMatch(props: RpslsProps): ReactElement {
  const { match, choice } = props;
  const { t, stage } = useLook();
  const { columns, rows } = bodyOf(stage);
  const usualRows = 1 + ROWS_OF_TEXT + TAPE_ROWS.usual;
  const isTall = rows >= usualRows + CIRCLE_ROWS.tall;
  const hasHands = rows >= usualRows + CIRCLE_ROWS.tall + HAND.rows + ROWS_AROUND_HANDS;
  const won = t.numberWithin(match.tally.won, 11);
  const lost = t.numberWithin(match.tally.lost, 11);
  return (
    <Column width={columns} height={rows} alignItems="center" justifyContent="space-evenly">
      <Column alignItems="center">
        {hasHands ? (
          <Arena {...props} scale={1} />
        ) : (
          <Text bold>{`${t.rpsls.you} ${won} – ${lost} ${nameOfOpponent(t, match)}`}</Text>
        )}
        <Result {...props} />
        <Column>
          <Standing match={match} />
          <Tape match={match} isTall={false} />
        </Column>
      </Column>
      <Circle choice={choice} columns={Math.min(columns, CIRCLE_COLUMNS.wide)} isTall={isTall} />
    </Column>
  );
}

function WideMatch(props: RpslsProps): ReactElement {
  const { match, choice } = props;
  const { theme, stage } = useLook();
  const { columns, rows } = bodyOf(stage);
  const isTall = rows >= CIRCLE_ROWS.tall + TAPE_ROWS.tall + 2 * ROWS_OF_TEXT;
  const circleColumns = isTall ? CIRCLE_COLUMNS.wide : CIRCLE_COLUMNS.usual;
  const rowsForHands = rows - ROWS_AROUND_HANDS - 2 * ROWS_OF_TEXT - (isTall ? TAPE_ROWS.tall : TAPE_ROWS.usual);
  const fitting = Math.min(rowsForHands / HAND.rows, (columns - circleColumns - 4) / (2 * HAND.columns));
  const scale = Math.max(1, Math.floor(2 * fitting) / 2);
  return (
    <Column width={columns} rowGap={isTall ? 2 : 1}>
      <Box justifyContent="space-around" alignItems="center">
        <Column alignItems="center" rowGap={1}>
          <Arena {...props} scale={scale} />
          <Result {...props} />
        </Column>
        {match.rival && choice === null ? (
          <Drawing picture={inMiddle(portraitOf(theme, match.rival.name, Math.min(3, 2 * scale)), circleColumns)} />
        ) : (
          <Circle choice={choice} columns={circleColumns} isTall={isTall} />
        )}
      </Box>
      <Column>
        <Standing match={match} />
        <Tape match={match} isTall={isTall} />
      </Column>
    </Column>
  );
}

export function RpslsScreen(props: RpslsProps): ReactElement {
  const { chrome, match, choice } = props;
  const { t, stage } = useLook();
  const { rival } = match;
  const remark = (): Saying | undefined => (rival ? prizeRemark(props.profile) : ['habit', readHabits(match)]);
  return (
    <Frame
      chrome={chrome}
      title={rival ? t.rpsls.rung(rival.name) : t.games.rpsls}
      aside={choice === null ? remark() : undefined}
    >
      {stage.small ? <SmallMatch {...props} /> : <WideMatch {...props} />}
    </Frame>
  );
}
