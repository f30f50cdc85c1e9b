import type { ReactElement } from 'react';
import { revealProgress } from '../../common/animation.ts';
import type { Messages, Saying } from '../../common/messages/index.ts';
import { LEAST_TEXT_ROWS, type Stage } from '../../common/stage.ts';
import { type Coaching, coachRemark } from '../../common/wording/coach.ts';
import { endingRemark, finishedChallenge } from '../../common/wording/endings.ts';
import { ledgerFigures } from '../../common/wording/figures.ts';
import { titleOf } from '../../common/wording/titles.ts';
import type { CountsToward } from '../../engines/game.ts';
import type { Finished } from '../../engines/history/history.ts';
import { nextToBuy, type Prize, shortOf } from '../../engines/players/prizes.ts';
import { linesOf } from '../../engines/voltorb/board.ts';
import type { RoundResult } from '../../engines/voltorb/career.ts';
import { tilesOfSafeLines } from '../../engines/voltorb/chores.ts';
import { flipsForStreak, STREAK_FLIPS, streakMatters } from '../../engines/voltorb/levels.ts';
import { coinsOf, numbersFlipped, type Round } from '../../engines/voltorb/round.ts';
import { needOf, sightOf } from '../../engines/voltorb/sight.ts';
import type { Tip } from '../../engines/voltorb/tips.ts';
import { Column, drawFigures, Figure, Paragraph, Rule } from '../Column.tsx';
import { Frame, type PlayerProps } from '../Frame.tsx';
import { useLook } from '../look.ts';
import { NextPrize } from '../PrizesScreen.tsx';
import { Scoreboard } from '../sharing/Scoreboard.tsx';
import { Board } from './Board.tsx';
import { BoardLayout } from './BoardLayout.tsx';
import { CoachPanel, coachedFaces } from './CoachPanel.tsx';
import { Fanfare } from './Fanfare.tsx';
import { clueFacesOf, facesOfRound } from './faces.ts';
import { Banner, Purse, Streak } from './panel-parts.tsx';

interface VoltorbProps extends PlayerProps {
  readonly round: Round;
  readonly countsToward: CountsToward;
  /** Set once the round is over. */
  readonly result: RoundResult | null;
  readonly ended?: Finished;
  readonly isRecord: boolean;
  readonly cursor: number;
  readonly memo: boolean;
  readonly tip: Tip | null;
  readonly coaching: Coaching | null;
}

/** `null` unless a streak is at stake. */
function flipsStillNeeded({ profile, round, result, countsToward }: VoltorbProps): number | null {
  const atStake = !result && countsToward.kind === 'career' && profile.voltorb.streak > 0;
  return atStake ? flipsForStreak(numbersFlipped(round).length) : null;
}

function RoundFigures(props: VoltorbProps): ReactElement {
  const { profile, round, result, countsToward, coaching } = props;
  const { t, theme } = useLook();
  const flipped = numbersFlipped(round).length;
  const { streak, totals } = profile.voltorb;
  const showsStreak =
    countsToward.kind === 'career' &&
    ((result?.streak ?? streak) > 0 || streakMatters(Math.max(round.level, totals.highestLevel)));
  const needed = flipsStillNeeded(props);
  const endedStreak = showsStreak && result && result.streak > 0 && result.next.streak === 0;
  // The coach's warning of a foreign board takes the panel's last spare row.
  const isCrowded = needed !== null && coaching?.position.foreign;
  return (
    <Column
      title={t.voltorb.level(round.level)}
      end={round.assisted ? ` ${t.voltorb.assisted}` : ''}
      colour={theme.accent}
    >
      {countsToward.kind === 'career' && <Purse coins={result ? result.banked : coinsOf(round)} mayGrow={!result} />}
      {!isCrowded && <Figure label={t.voltorb.actions} value={round.actions} />}
      <Figure
        label={t.voltorb.flipped}
        value={flipped}
        colour={showsStreak && flipped >= STREAK_FLIPS ? theme.good : undefined}
      />
      {showsStreak && <Streak streak={streak} />}
      {endedStreak && <Figure label="" value={t.voltorb.streakEnded(result.ending)} colour={theme.bad} />}
      {needed !== null && (
        <Figure label="" value={t.voltorb.streakNeeds(needed)} colour={needed > 0 ? theme.accent : theme.good} />
      )}
    </Column>
  );
}

/** The one more figure that a small stage has room for. */
function briefFigure(props: VoltorbProps, t: Messages, prize: Prize | undefined): string {
  const { round, result, profile, countsToward } = props;
  const needed = flipsStillNeeded(props);
  if (needed) return t.voltorb.streakNeedsInBrief(needed);
  if (!result || countsToward.kind !== 'career') return `${t.voltorb.actions} ${t.numberWithin(round.actions, 7)}`;
  if (prize) return t.prizes.toGoInBrief(shortOf(profile, prize));
  return `${t.voltorb.total} ${t.numberWithin(profile.voltorb.totals.coins, 7)}`;
}

/** The prize that a round of the career has brought nearer. */
function useNextPrize({ profile, result, countsToward }: VoltorbProps): Prize | undefined {
  const { isGuest } = useLook();
  return result && countsToward.kind === 'career' && !isGuest ? nextToBuy(profile.prizes) : undefined;
}

function Summary(props: VoltorbProps): ReactElement {
  const prize = useNextPrize(props);
  const { round, result, countsToward } = props;
  const { t, theme } = useLook();
  const amount = t.number(result ? result.banked : coinsOf(round));
  const coins = countsToward.kind === 'career' ? ` · ${t.voltorb.coins} ${amount}` : '';
  return (
    <Rule
      title={`${t.voltorb.level(round.level)}${round.assisted ? '*' : ''}${coins}`}
      end={` ${briefFigure(props, t, prize)}`}
      colour={theme.accent}
    />
  );
}

function noteOf({ profile, round, countsToward }: VoltorbProps, t: Messages): string {
  if (countsToward.kind !== 'career') return countsToward.kind === 'noGuess' ? t.noGuess.promise : '';
  if (streakMatters(round.level) || profile.voltorb.streak > 0) return `${t.voltorb.streak}: ${t.voltorb.streakRule}`;
  return tilesOfSafeLines(sightOf(round)).length > 0 ? t.course.notice : t.course.stuck;
}

/** What the tile's row and column still need. On the smallest stage, a second line would take a row of keys. */
function needsAt(round: Round, tile: number, { small, textRows }: Stage): Saying {
  const [row, column] = linesOf(tile).map((line) => needOf(sightOf(round), line));
  const isCramped = small && textRows === LEAST_TEXT_ROWS;
  return isCramped ? ['linesNeedBriefly', row, column] : ['linesNeed', [row, column], small];
}

export function VoltorbScreen(props: VoltorbProps): ReactElement {
  const { chrome, round, countsToward, result, isRecord, cursor, tip, coaching, animation } = props;
  const { t, theme, stage } = useLook();
  const inCareer = countsToward.kind === 'career';
  const faces = coachedFaces(facesOfRound(round, result, animation), coaching);
  let aside: Saying | undefined = result ? undefined : needsAt(round, cursor, stage);
  if (tip && !chrome.message?.spot) aside = ['tip', tip.name, tip.line];
  if (coaching) aside = coachRemark(coaching);
  if (result && inCareer) aside = ['nextLevel', result.next, numbersFlipped(round).length];
  const finished = result ? finishedChallenge(props.profile, props.ended) : undefined;
  if (finished) aside = endingRemark(t, props.profile, finished, props.today, stage.small);
  const uncounted = result ? Math.round(result.banked * (1 - revealProgress(animation))) : 0;
  const prize = useNextPrize(props);
  // The next prize takes the place of the last figures, unless the panel is tall.
  const figures = ledgerFigures(t, props.profile, countsToward, uncounted).slice(
    0,
    prize && stage.tile.rows < 3 ? 1 : undefined,
  );
  return (
    <Frame chrome={chrome} title={titleOf(t, 'voltorb', countsToward)} aside={aside}>
      <BoardLayout
        summary={<Summary {...props} />}
        ways={chrome.message?.spot?.ways}
        overWays={<Figure label={t.voltorb.actions} value={round.actions} />}
        board={
          <Board
            faces={faces}
            clues={clueFacesOf(sightOf(round), !result)}
            cursor={result ? null : { tile: cursor }}
            spot={chrome.message?.spot}
            pad={{ command: 'mark', memoIsOn: props.memo }}
          >
            {result && animation && <Fanfare result={result} animation={animation} />}
          </Board>
        }
      >
        <RoundFigures {...props} />
        {!coaching && figures.length > 0 && <Column>{drawFigures(figures)}</Column>}
        {result && <Banner {...result} banked={result.banked - uncounted} forCoins={inCareer} isRecord={isRecord} />}
        {prize && <NextPrize profile={props.profile} prize={prize} />}
        {finished && <Scoreboard finished={finished} />}
        {coaching && <CoachPanel {...coaching} cursor={cursor} />}
        {!result && !coaching && <Paragraph text={noteOf(props, t)} colour={theme.muted} />}
      </BoardLayout>
    </Frame>
  );
}
