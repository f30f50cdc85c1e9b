/** The screen of a round: its commands, and what a listener is told. */

import type { Question } from '../../../common/coach-protocol.ts';
import { type Messages, speakInLines } from '../../../common/messages/index.ts';
import { coachRemark, forecastText } from '../../../common/wording/coach.ts';
import { ledgerFigures } from '../../../common/wording/figures.ts';
import { CAREER } from '../../../engines/game.ts';
import { cycle } from '../../../engines/lists.ts';
import { streakFor } from '../../../engines/players/ledgers.ts';
import { nextToBuy, shortOf } from '../../../engines/players/prizes.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import { ok } from '../../../engines/result.ts';
import { type RoundResult, resultOf } from '../../../engines/voltorb/career.ts';
import { couldBreakStreak, flipUpToLast, tilesOfSafeLines } from '../../../engines/voltorb/chores.ts';
import { fittingBoards, oddsOf } from '../../../engines/voltorb/coach/fitting.ts';
import { COACH_MODES, type CoachMode } from '../../../engines/voltorb/coach/outlook.ts';
import { type Position, positionOf } from '../../../engines/voltorb/coach/position.ts';
import { flipsForStreak, STREAK_ROUNDS } from '../../../engines/voltorb/levels.ts';
import { coinsOf, isMarkedOnlyVoltorb, numbersFlipped } from '../../../engines/voltorb/round.ts';
import { sightOf } from '../../../engines/voltorb/sight.ts';
import { nextTip } from '../../../engines/voltorb/tips.ts';
import { on, reading, SPARE, shownIf, spareIf } from '../../core/commands.ts';
import { moreCommand } from '../../core/explanations.ts';
import { analysisQuestion, play } from '../../core/games.ts';
import type { Controls, Reply, State, Step } from '../../core/state.ts';
import { confirm, profileOf, remember, say, screenOf, textsOf } from '../../core/steps.ts';
import { figuresText, joined, told } from '../../core/voice.ts';
import { wordsOf } from '../../core/words.ts';
import { afterGame, claimCommand, endingCommands, leaveCommand, waysOn } from '../after-game/endings.ts';
import { type BoardPlayer, boardCommands, hearTiles, moveTo } from './board.ts';
import { whyCommand } from './explanations.ts';
import { goalCommand } from './goal.ts';
import { hintCommand } from './hint.ts';
import { coachOf, withCoach } from './remembered.ts';
import { keepRound, makeMove, type VoltorbScreen } from './round.ts';
import {
  boardOfRound,
  deadLinesText,
  oddsCommand,
  readBoard,
  readingCommands,
  tilesIn,
  withFindings,
} from './voice.ts';

/** The longest that the coach tries to prove its advice. It shows its best move so far meanwhile. */
const PROOF_MS = 15_000;

function flipSafeLines(state: State, screen: VoltorbScreen, armed: VoltorbScreen['armed'], only?: number): State {
  const sight = sightOf(screen.round);
  const tiles = tilesOfSafeLines(sight, only);
  if (tiles.length === 0) return say(state, 'plain', 'noSafeLines');
  const asked = only ?? 'safeLines';
  if (armed !== asked && couldBreakStreak(sight, tiles, streakFor(profileOf(state), 'voltorb', screen.countsToward)))
    return say({ ...state, screen: { ...screen, armed: asked } }, 'accent', 'couldBreakStreak');
  const { round, last } = flipUpToLast(screen.round, tiles);
  const flipped = makeMove(state, { ...screen, round }, { type: 'flip', tile: last });
  if (flipped.screen.kind !== 'voltorb' || flipped.screen.result) return flipped;
  if (screen.countsToward.kind !== 'career') return say(flipped, 'good', 'safeLinesUnpaid', tiles.length);
  return say(flipped, 'good', 'safeLinesFlipped', tiles.length, coinsOf(flipped.screen.round));
}

function standingOf({ spoken }: Messages, { round, countsToward, result }: VoltorbScreen): string {
  return spoken.standing(round.level, countsToward.kind === 'career' ? (result?.banked ?? coinsOf(round)) : null);
}

function statusOf(state: State, screen: VoltorbScreen): Reply {
  const t = textsOf(state);
  const profile = profileOf(state);
  const { round, countsToward, result } = screen;
  const { streak } = profile.voltorb;
  const flipped = numbersFlipped(round).length;
  const isCareer = countsToward.kind === 'career';
  const ofRound = figuresText(t, [
    [t.voltorb.actions, round.actions],
    [t.voltorb.flipped, flipped],
    [t.voltorb.streak, isCareer ? t.position(streak, STREAK_ROUNDS) : null],
  ]);
  const needs = isCareer && !result && streak > 0 && t.spoken.streakNeeds(flipsForStreak(flipped));
  return [
    joined(standingOf(t, screen), ofRound, needs, round.assisted && t.spoken.withHelp),
    figuresText(t, ledgerFigures(t, profile, countsToward.kind === 'noGuess' ? countsToward : CAREER)),
  ];
}

function advice(t: Messages): Reply[number] {
  return withFindings((found, { goal, position }) => {
    const remark = coachRemark({ goal, position, outlook: ok(found) });
    return [goal && remark && joined(speakInLines(t, remark), forecastText(t, goal, found, t.spoken.about))];
  });
}

function endingOf(state: State): Reply {
  const t = textsOf(state);
  const screen = screenOf(state, 'voltorb');
  const { round, result, countsToward, isRecord } = screen;
  if (!result) return [];
  const { ending, banked, next } = result;
  if (countsToward.kind !== 'career') return [t.spoken.endingsWithoutCoins[ending], ...afterGame(state, screen)];
  const level = t.say.nextLevel(next, numbersFlipped(round).length);
  const prize = banked > 0 && state.app.room && nextToBuy(profileOf(state).prizes);
  const toPrize = prize && t.prizes.next(prize, shortOf(profileOf(state), prize));
  return [
    joined(t.spoken.endings[ending](banked), isRecord && t.spoken.newRecord, level),
    toPrize,
    ...afterGame(state, screen),
  ];
}

/** A narrow key bar can list the flip key or the mark keys, but not both. */
function favouredKeys(state: State, { round, hint }: VoltorbScreen): BoardPlayer['favours'] {
  if (coachOf(state) !== 'off') return null;
  const isNewcomer = profileOf(state).voltorb.totals.played === 0;
  if (isNewcomer || hint || !round.faceUp.includes(true)) return 'flip';
  return state.explanation ? null : 'mark';
}

function playingControls(previous: State, current: VoltorbScreen): Controls {
  const t = textsOf(previous);
  const { round, cursor, countsToward } = current;
  const isCareer = countsToward.kind === 'career';
  // A warning lasts for one command, so each starts from a state without it.
  const screen = { ...current, armed: null };
  const state = { ...previous, screen, message: current.armed === null ? previous.message : null };
  const isBegun = round.faceUp.includes(true);
  const isCoached = coachOf(state) !== 'off';
  const isNewcomer = profileOf(state).voltorb.totals.played === 0;
  const player: BoardPlayer = {
    screen,
    countsCoins: isCareer,
    favours: favouredKeys(state, screen),
    roundIn: (each) => screenOf(each, 'voltorb').round,
    play: (each, move) => makeMove(each, screenOf(each, 'voltorb'), move),
    hasStopped: (each) => screenOf(each, 'voltorb').result !== null,
    moveCursor(to) {
      // The tip about a safe line must come before the first flip, so moving the cursor shows it.
      const tipIsDue = screen.tip?.name === 'hints' && nextTip(round, profileOf(state).tipsSeen) !== null;
      return tipIsDue
        ? keepRound(state, { ...screen, cursor: to }, round)
        : { ...state, screen: { ...screen, cursor: to } };
    },
    setMemo: (memo) => ({ ...state, screen: { ...screen, memo } }),
    takeBack(undone) {
      const kept = keepRound(state, screen, undone.round);
      return { ...kept, screen: { ...kept.screen, markChanges: undone.changes } };
    },
    flipSafeLines: (only) => flipSafeLines(state, screen, current.armed, only),
    tellMove: (after, lines) => [
      ...lines,
      ...endingOf(after),
      player.roundIn(after).flips !== round.flips && advice(t),
    ],
  };
  const warn = (): State => say({ ...state, screen: { ...screen, armed: 'tile' } }, 'accent', 'pressAgain', cursor);
  const stop = (each: State): State => player.play(each, { type: 'cashOut' });
  const askToStop = (): Step => {
    const { banked, next } = resultOf(round, 'cashedOut', profileOf(state).voltorb.streak);
    return isCareer ? confirm(state, stop, 'askCashOut', banked, next.level) : confirm(state, stop, 'askGiveUpBoard');
  };
  const setCoach = (coach: CoachMode): State =>
    say(player.play(withCoach(state, coach), { type: 'assist' }), 'plain', 'coachMode', coach);
  const assisted = (): State => (round.assisted ? state : player.play(state, { type: 'assist' }));
  const tellAdvice = (after: State): Reply => [after.message, advice(t)];
  const position = (): Position => positionOf(round);
  return {
    pointAt: ({ tile = cursor }) =>
      tile === cursor && !previous.message?.spot?.ways ? previous : moveTo(player, tile),
    commands: [
      ...boardCommands(state, player, {
        move: shownIf(isNewcomer && !isBegun),
        flip: isMarkedOnlyVoltorb(round, cursor) && current.armed !== 'tile' ? { run: warn } : {},
        safeLines: shownIf(tilesOfSafeLines(sightOf(round)).length > 0, spareIf(isCoached)),
      }),
      on(
        isCareer ? 'cashOut' : 'giveUpBoard',
        askToStop,
        shownIf(isBegun, { byEar: () => stop(state), tell: endingOf }),
      ),
      on('markAll', () => player.play(state, { type: 'markAll' }), shownIf(isBegun && !round.keepsMarks, SPARE)),
      hintCommand(state, screen),
      { ...whyCommand(state, cursor, position, assisted), ...shownIf(round.assisted) },
      moreCommand(state),
      oddsCommand(state, sightOf(round), () => oddsOf(fittingBoards(position())), assisted),
      on('coach', () => setCoach(cycle(COACH_MODES, coachOf(state))), {
        ...spareIf(!isCoached),
        // A listener asks for the odds when they want them.
        byEar: () => setCoach(isCoached ? 'off' : 'advice'),
        tell: tellAdvice,
      }),
      coachOf(state) === 'advice' && isCareer && { ...goalCommand(state), tell: tellAdvice },
      reading(state, 'dead', () => [deadLinesText(t, boardOfRound(round))]),
    ],
    otherKey: (key) => say(state, 'plain', key === 'n' ? 'roundNotOver' : 'unknownKey'),
    hear: (line) => hearTiles(state, player, line),
    announce: (from) => [
      countsToward.kind !== 'career' &&
        joined(
          t.spoken.stakes[countsToward.kind],
          countsToward.kind !== 'code' && t.spoken.needsNoGuess,
          t.spoken.paysNoCoins,
        ),
      standingOf(t, screen),
      ...readBoard(t, boardOfRound(round)),
      from !== 'voltorb' && t.spoken.invitation,
      advice(t),
    ],
  };
}

function resultControls(state: State, screen: VoltorbScreen, { ending, banked }: RoundResult): Controls {
  const { countsToward, round } = screen;
  const isCareer = countsToward.kind === 'career';
  const isNoGuess = countsToward.kind === 'noGuess';
  const next = isNoGuess ? ({ ...countsToward, game: 'voltorb', level: round.level } as const) : inCareer('voltorb');
  const tone = ending === 'lost' ? 'bad' : 'good';
  const { room } = state.app;
  const isOver = [textsOf(state).spoken.gameIsOver, waysOn(state)];
  return {
    commands: [
      (isCareer || isNoGuess || !room) && on('nextRound', () => play(state, next)),
      ...endingCommands(state, screen),
      isCareer && room && !state.guest && !claimCommand(state) && on('prizes', () => room.openPrizes(state), SPARE),
      coachOf(state) !== 'off' &&
        isCareer &&
        on('coachOff', () => say(withCoach(state, 'off'), 'plain', 'coachMode', 'off'), SPARE),
    ],
    otherKey: () => (isCareer ? say(state, tone, 'roundOver', ending, banked) : state),
    hear: (line) => tilesIn(wordsOf(line)) && told(state, ...isOver),
    announce: () => [isOver[0], ...endingOf(state)],
  };
}

export function voltorbControls(state: State, screen: VoltorbScreen): Controls {
  const t = textsOf(state);
  const { round, result, countsToward, cursor } = screen;
  const leaving = countsToward.kind === 'career' ? remember(state, { careerCursor: cursor }) : state;
  const controls = result ? resultControls(state, screen, result) : playingControls(state, screen);
  return {
    ...controls,
    topic: 'voltorb',
    identity: screen.ended ?? round.board,
    commands: [
      ...controls.commands,
      ...readingCommands(state, boardOfRound(round), standingOf(t, screen)),
      reading(state, 'status', () => statusOf(state, screen)),
      reading(state, 'rules', () => t.spoken.voltorbRules),
      leaveCommand(leaving, { game: 'voltorb', played: round, countsToward }, screen),
    ],
  };
}

export function voltorbQuestion(state: State, { result, round, countsToward }: VoltorbScreen): Question | null {
  const coach = coachOf(state);
  // The analysis waits for the ending's animation, which it would slow down.
  if (result) return state.animation ? null : analysisQuestion(state);
  if (coach === 'off') return null;
  const position = positionOf(round, streakFor(profileOf(state), 'voltorb', countsToward));
  const goal = countsToward.kind === 'career' ? state.settings.goal : 'win';
  return { kind: 'outlook', position, goal: coach === 'advice' ? goal : null, budgetMs: PROOF_MS };
}
