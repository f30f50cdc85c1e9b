import type { Messages } from '../../../common/messages/index.ts';
import { coachRemark, costOfFlip, forecastText } from '../../../common/wording/coach.ts';
import { ledgerFigures } from '../../../common/wording/figures.ts';
import { CAREER } from '../../../engines/game.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import { ok } from '../../../engines/result.ts';
import { codeOf } from '../../../engines/sharing/game-codes.ts';
import type { Odds } from '../../../engines/voltorb/coach/fitting.ts';
import type { CoachMode, Findings } from '../../../engines/voltorb/coach/outlook.ts';
import { flipsForStreak, STREAK_ROUNDS } from '../../../engines/voltorb/levels.ts';
import { coinsOf, numbersFlipped } from '../../../engines/voltorb/round.ts';
import type { OutlookQuestion } from '../../state/coach-protocol.ts';
import type { VoltorbScreen } from '../../state/features/giravoltorb/moves.ts';
import type { State } from '../../state/state.ts';
import { profileOf } from '../../state/steps.ts';
import { asSentence, figuresText } from '../lists.ts';
import type { Session } from '../session.ts';
import { type Command, command, joined, type Reply, type Voice } from '../voice.ts';
import {
  boardOfRound,
  deadLinesText,
  flippingByName,
  flipTiles,
  type MoveTeller,
  oddsCommand,
  playingCommands,
  readBoard,
  readingCommands,
  whyCommands,
} from './board.ts';
import { codeCommand } from './menus.ts';
import { scoreboardOf } from './sharing.ts';

/** A listener takes the best move found in this time, rather than wait for its proof. */
const PATIENCE_MS = 1000;

function isAdviceReady({ question, answer: { outlook } }: State): boolean {
  if (question?.kind !== 'outlook' || outlook?.ok === false) return true;
  if (!outlook || !question.goal) return Boolean(outlook);
  const { afterFlips, searchingMs } = outlook.value;
  return afterFlips.length > 0 && (searchingMs ?? PATIENCE_MS) >= PATIENCE_MS;
}

/** Waits for what the coach finds of the board on show. There is nothing to tell while it is off. */
function withFindings(session: Session, tell: (found: Findings, question: OutlookQuestion) => Reply): Promise<Reply> {
  return session.once(isAdviceReady, () => {
    const { question, answer } = session.state;
    return question?.kind === 'outlook' && answer.outlook?.ok ? tell(answer.outlook.value, question) : [];
  });
}

/** The odds and, of a single tile, what it costs beside the best move. */
export function coachedOdds(session: Session, tell: (odds: Odds) => Reply, tile: number | null): Promise<Reply> {
  const { t } = session;
  return withFindings(session, (found, { goal }) => {
    const loss = goal && tile !== null ? costOfFlip(t, goal, found, tile, t.spoken.about) : null;
    return [
      ...tell(found.odds),
      loss &&
        joined(asSentence(loss.cost), loss.stake && loss.stake !== t.coach.costCountsLater && asSentence(loss.stake)),
    ];
  });
}

function advice(session: Session): Promise<Reply> {
  const { t } = session;
  return withFindings(session, (found, { goal, position }) => [
    goal &&
      joined(
        session.say(coachRemark({ goal, position, outlook: ok(found) })),
        forecastText(t, goal, found, t.spoken.about),
      ),
  ]);
}

function endingOfRound(session: Session, { round, result, countsToward, isRecord }: VoltorbScreen): Reply {
  const { t, onlyBoard } = session;
  if (!result) return [];
  const { ending, banked, next } = result;
  const inCareer = countsToward.kind === 'career';
  const news = joined(
    inCareer ? t.spoken.endings[ending](banked) : t.spoken.endingsWithoutCoins[ending],
    isRecord && t.spoken.newRecord,
    inCareer && t.say.nextLevel(next, numbersFlipped(round).length),
  );
  // Programs read this as one line, and `trigal voltorb` may have no player's history to find the code in later.
  if (onlyBoard) {
    const code = codeOf({ game: 'voltorb', board: round.board, level: round.level });
    return [joined(news, t.spoken.itsCode(code), t.spoken.afterRound)];
  }
  const offer = joined(t.spoken.afterRound, session.isDue('afterRound') && t.spoken.alsoAfterRound);
  if (inCareer) return [joined(news, offer)];
  const hasOtherDaily = countsToward.kind === 'daily' && session.hasKey('n');
  return [
    news,
    ...scoreboardOf(session),
    hasOtherDaily ? joined(t.spoken.toOtherDaily, t.spoken.alsoAfterRound) : offer,
  ];
}

function afterMove(session: Session, lines: readonly string[]): Reply {
  const screen = session.on('voltorb');
  const [ending, ...rest] = endingOfRound(session, screen);
  return [...lines.slice(0, -1), joined(lines.at(-1), ending), ...rest];
}

/** The full screen's first press only says where to look, which is no help to a listener, so a hint starts with its reasoning. */
function hint(session: Session): Reply {
  const { t } = session;
  const press = (): NonNullable<VoltorbScreen['hint']> => {
    const given = session.press('i').on('voltorb').hint;
    if (!given) throw new Error('The hint key gave no hint.');
    return given;
  };
  const isFirst = session.on('voltorb').hint === null;
  const { nudge, presses: first } = press();
  const { strides, shown, wrongMarks, tile } = nudge;
  const presses = isFirst && (nudge.isGuess || strides.length > 0) ? press().presses : first;
  const corrections = wrongMarks.map((wrong) => joined(t.spoken.wrongMark(wrong.tile), t.say.deduction(wrong.step)));
  const stride = nudge.isGuess ? undefined : strides[presses - 2];
  if (!stride) return [joined(...(isFirst ? corrections : []), t.spoken[nudge.isGuess ? 'guess' : 'safe'](tile))];
  const isLast = stride === strides.at(-1);
  if (isLast) press();
  return [
    joined(
      ...(isFirst ? corrections : []),
      isFirst && shown.length > 0 && t.spoken.cannotPay(shown.map((each) => each.tile)),
      session.say(['hintStride', presses - 2, strides.length, stride]),
      isLast ? t.spoken.marked : t.spoken.hintGoesOn,
    ),
  ];
}

function standingOf({ spoken }: Messages, { round, countsToward, result }: VoltorbScreen): string {
  return spoken.standing(round.level, countsToward.kind === 'career' ? (result?.banked ?? coinsOf(round)) : null);
}

function statusOf({ t, state }: Session, screen: VoltorbScreen): Reply {
  const { round, countsToward, result } = screen;
  const profile = profileOf(state);
  const { streak } = profile.voltorb;
  const flipped = numbersFlipped(round).length;
  const inCareer = countsToward.kind === 'career';
  const ofRound = figuresText(t, [
    [t.voltorb.actions, round.actions],
    [t.voltorb.flipped, flipped],
    [t.voltorb.streak, inCareer ? t.position(streak, STREAK_ROUNDS) : null],
  ]);
  return [
    joined(
      standingOf(t, screen),
      ofRound,
      inCareer && !result && streak > 0 && t.spoken.streakNeeds(flipsForStreak(flipped)),
      round.assisted && t.spoken.withHelp,
    ),
    figuresText(t, ledgerFigures(t, profile, countsToward.kind === 'noGuess' ? countsToward : CAREER)),
  ];
}

function commandsInPlay(session: Session, screen: VoltorbScreen, teller: MoveTeller): Command[] {
  const { t, state } = session;
  const board = boardOfRound(screen.round);
  const setCoach = (mode: CoachMode): Reply => {
    while (session.state.coach !== mode) session.press('a');
    return session.news();
  };
  const toldIfFirst = (): string | false =>
    !screen.round.assisted && session.on('voltorb').round.assisted && t.spoken.nowWithHelp;
  // The odds are told once. A coach left on would make later rounds count as played with help.
  const odds = oddsCommand(t, board.sight, (tell, tile) => {
    if (state.coach !== 'off') return [coachedOdds(session, tell, tile)];
    setCoach('odds');
    const told = coachedOdds(session, tell, tile).then((reply) => {
      setCoach('off');
      return [...reply, toldIfFirst()];
    });
    return [told];
  });
  const why = whyCommands(session).map(
    (each): Command => ({
      ...each,
      run: (...typed) => {
        const reply = each.run(...typed);
        return reply && [...reply, toldIfFirst()];
      },
    }),
  );
  const cash = (): Reply => afterMove(session.press('c').confirm(), []);
  return [
    ...playingCommands(session, teller),
    ...readingCommands(t, board, standingOf(t, screen)),
    command('dead', () => [deadLinesText(t, board)]),
    command('status', () => statusOf(session, screen)),
    command('hint', () => hint(session), 'i'),
    ...why,
    ...(screen.hint ? [{ ...command('more', () => hint(session)), isListed: false }] : []),
    odds,
    command('coach', () => [...setCoach(state.coach === 'advice' ? 'off' : 'advice'), advice(session)], 'a'),
    command('goal', () => [...session.press('g').news(), advice(session)], 'g'),
    command(teller.countsCoins ? 'cash' : 'giveUpBoard', cash, 'c'),
    { ...command('newRound', () => [t.spoken.roundNotOver]), isListed: false },
  ];
}

function commandsAfterRound(session: Session, screen: VoltorbScreen): Command[] {
  const { t, onlyBoard } = session;
  const { kind } = screen.countsToward;
  const deal = (): Reply => {
    if (kind === 'career' || kind === 'noGuess') return session.press('n').done();
    session.dispatch({ type: 'shortcut', to: inCareer('voltorb') });
    return [t.spoken.backToCoins];
  };
  const tooLate = (['flip', 'free', 'mark', 'undoMarks', 'hint', 'cash'] as const).map(
    (name): Command => ({ name, run: () => [t.spoken.roundIsOver], isListed: false }),
  );
  return [
    command('newRound', deal),
    ...(kind === 'daily' && !onlyBoard ? [session.pressing('otherDaily', 'n')] : []),
    session.pressing('review', 'r'),
    session.pressing('share', 's'),
    codeCommand(session),
    ...readingCommands(t, boardOfRound(screen.round), standingOf(t, screen)),
    command('status', () => statusOf(session, screen)),
    session.pressing('coachOff', 'a'),
    ...tooLate,
  ];
}

export function voltorbVoice(session: Session, screen: VoltorbScreen): Voice {
  const { t } = session;
  const { round, result, countsToward } = screen;
  const place = round.board;
  const rules = command('rules', () => t.spoken.voltorbRules);
  if (result)
    return {
      place,
      announce: () => [t.spoken.roundIsOver],
      commands: [...commandsAfterRound(session, screen), rules],
      otherwise: flippingByName(session, () => [t.spoken.roundIsOver]),
    };
  const teller: MoveTeller = {
    countsCoins: countsToward.kind === 'career',
    afterMove: (lines) => {
      const hasFlipped = session.on('voltorb').round.flips !== round.flips;
      return [...afterMove(session, lines), hasFlipped && advice(session)];
    },
  };
  return {
    place,
    announce: (from) => [
      countsToward.kind !== 'career' && t.spoken.stakes('voltorb', countsToward.kind),
      standingOf(t, screen),
      ...readBoard(t, boardOfRound(round)),
      from !== 'voltorb' && t.spoken.invitation,
      advice(session),
    ],
    commands: [...commandsInPlay(session, screen, teller), rules],
    otherwise: flippingByName(session, (tiles) => flipTiles(session, teller, tiles)),
  };
}
