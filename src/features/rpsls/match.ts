/** The screen of a match. Free play is a match with no end. */

import type { Messages } from '../../../common/messages/index.ts';
import { stageFor } from '../../../common/stage.ts';
import { ladderFigures } from '../../../common/wording/figures.ts';
import { roundText } from '../../../common/wording/titles.ts';
import { CAREER } from '../../../engines/game.ts';
import { inCareer, type Place } from '../../../engines/players/waiting.ts';
import { rungWon } from '../../../engines/rpsls/career.ts';
import { readHabits } from '../../../engines/rpsls/habits.ts';
import {
  DEFAULT_FORMAT,
  FREE_PLAY,
  lastRound,
  type Match,
  matchOutcome,
  roundsOf,
} from '../../../engines/rpsls/match.ts';
import { MOVES, type Move, movesThatFit, parseMove, rotate, rpsls, type Throw } from '../../../engines/rpsls/moves.ts';
import { playMatch, throwAgainst } from '../../../engines/rpsls/play.ts';
import { habitKept, LADDER, type RivalName } from '../../../engines/rpsls/rivals.ts';
import { rpslsRules } from '../../../engines/rpsls/rules.ts';
import { animate, keepInSuspense } from '../../core/animating.ts';
import { on, reading, SPARE, stepOf } from '../../core/commands.ts';
import { keep, play } from '../../core/games.ts';
import type { Controls, GameOpening, Screen, State, Step } from '../../core/state.ts';
import { confirm, goTo, profileOf, say, screenOf, textsOf, withDice } from '../../core/steps.ts';
import {
  asSentence,
  complain,
  figuresText,
  joined,
  news,
  numbered,
  PAGE_LENGTH,
  spoken,
  told,
} from '../../core/voice.ts';
import { claimCommand, leaveCommand, waysOn } from '../after-game/endings.ts';
import { share } from '../after-game/sharing.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    rpsls: GameOpening & { readonly match: Match; readonly choice: Move };
  }
}

type RpslsScreen = Screen<'rpsls'>;

export function againstRival(name: RivalName): Extract<Place, { game: 'rpsls' }> {
  return { kind: 'career', game: 'rpsls', format: { ...DEFAULT_FORMAT, rival: { name } } };
}

function sayStatus(state: State, match: Match): State {
  const outcome = matchOutcome(match);
  const { rival, history } = match;
  if (rival) {
    const kept = habitKept(rival, history).filter((each) => each !== null);
    if (outcome === 'won') return say(state, 'good', 'rivalBeaten', rival, kept);
    if (outcome) return say(state, 'accent', 'rivalWins', rival.name);
    const isKnown = profileOf(state).history.some(
      (each) => each.game === 'rpsls' && each.played.rival?.name === rival.name,
    );
    return say(state, 'plain', isKnown ? 'rivalClue' : 'readRival', rival.name);
  }
  if (outcome) return say(state, outcome === 'won' ? 'good' : 'bad', 'matchOver', outcome, match.tally);
  if (match.target !== FREE_PLAY || match.history.length === 0) return say(state, 'plain', 'chooseHand');
  const habit = readHabits(match);
  return say(state, 'times' in habit ? 'info' : 'plain', 'habit', habit);
}

export function showMatch(state: State, match: Match, opened: GameOpening): State {
  return sayStatus(goTo(state, { kind: 'rpsls', ...opened, match, choice: 0 }), match);
}

function keepMatch(state: State, screen: RpslsScreen, match: Match): State {
  return sayStatus(
    keep({ ...state, screen: { ...screen, match } }, { game: 'rpsls', played: match, countsToward: CAREER }),
    match,
  );
}

function throwHand(previous: State, screen: RpslsScreen, choice: Move): State {
  const { match } = screen;
  const chosen = { ...screen, choice };
  const [played, state] = withDice(previous, (dice) => playMatch(match, throwAgainst(match, choice, dice)));
  if (!played.ok) return sayStatus(previous, match);
  const thrown = keepMatch(state, chosen, played.value);
  const next = matchOutcome(played.value) === 'won' ? (['lastHands', 'victory'] as const) : [];
  // A small stage draws no fists, so the result shows at once.
  if (stageFor(state.terminal).small) return animate(thrown, next);
  return keepInSuspense(sayStatus({ ...state, screen: chosen }, match), thrown, { kind: 'hands', next });
}

/** A rival is read by both hands and their numbers. */
function tellRound(t: Messages, { rival }: Match, round: Throw): string {
  if (!rival) return roundText(t, round);
  const [own, theirs] = [round.player, round.computer].map((move) => `${move} ${t.rpsls.names[move]}`);
  return `${t.rpsls.outcomes[rpsls(round.player, round.computer)]}. ${t.rpsls.you}: ${own}. ${t.rpsls.rivals[rival.name]}: ${theirs}.`;
}

function hearHand(previous: State, screen: RpslsScreen, line: string): Step {
  const t = textsOf(previous);
  const move = parseMove(line);
  if (move === undefined) return complain(previous, t.rpsls.notAHand(line.trim(), movesThatFit(line)));
  const state = throwHand(previous, screen, move);
  const { match } = screenOf(state, 'rpsls');
  return told(
    state,
    tellRound(t, match, lastRound(match)),
    ...(matchOutcome(match)
      ? [news(state), waysOn(state)]
      : [match.rival ? figuresText(t, ladderFigures(t, match.tally, match.rival)) : t.spoken.score(match.tally)]),
  );
}

/** `undefined` for the usual one. */
function labelOfPlayingOn({ labels }: Messages, match: Match): string | undefined {
  if (!match.rival) return undefined;
  if (matchOutcome(match) !== 'won') return labels.tryAgain;
  return rungWon(match) < LADDER.length ? labels.nextRival : undefined;
}

export function rpslsControls(state: State, screen: RpslsScreen): Controls {
  const t = textsOf(state);
  const { match, choice } = screen;
  const { history, tally } = match;
  const format = match.rival
    ? `${t.rpsls.rung(match.rival.name)}.`
    : t.spoken.matchFormat(t.rpsls.format(match.target), t.rpsls.opponents[match.opponent]);
  const rung = rungWon(match);
  const nextRival = rung > 0 && LADDER.at(rung);
  const hands = match.rival ? t.spoken.rowOfHands : t.rpsls.lines.validMoves;
  const latest = history.slice(-PAGE_LENGTH);
  const shared = [
    reading(state, 'score', () => [
      joined(format, t.spoken.score(tally), asSentence(t.rpsls.tally(roundsOf(tally), tally.tied))),
    ]),
    reading(state, 'roundLog', () =>
      latest.length > 0
        ? numbered(
            latest.map((round) => tellRound(t, match, round)),
            roundsOf(tally) - latest.length,
          )
        : [t.rpsls.noRounds],
    ),
    !match.rival && reading(state, 'habit', () => [spoken(state, ['habit', readHabits(match)])]),
    reading(state, 'rules', () =>
      MOVES.map((move) => `${t.rpsls.sentence(move, rotate(move, -1))}. ${t.rpsls.sentence(move, rotate(move, -2))}.`),
    ),
    leaveCommand(state, { game: 'rpsls', played: match, countsToward: CAREER }, screen),
  ];
  const playOn = (): State =>
    nextRival
      ? play(state, againstRival(nextRival), screen.from && { ...screen.from, highlighted: rung })
      : play(state, inCareer('rpsls', match), screen.from);
  if (matchOutcome(match))
    return {
      topic: 'rpsls',
      commands: [
        on('newGame', playOn, {
          tell: (after) => [after.message, t.spoken.matchStarts],
          label: labelOfPlayingOn(t, match),
        }),
        on('share', () => share(state, { game: 'rpsls', played: match, countsToward: CAREER })),
        claimCommand(state),
        ...shared,
      ],
      otherKey: () => sayStatus(state, match),
      hear: (line) => (parseMove(line) === undefined ? null : told(state, t.spoken.gameIsOver, waysOn(state))),
      announce: () => [format, state.message, waysOn(state)],
    };
  // A rival draws new particulars, or the rounds spent on reading it would cost nothing.
  const restart = (previous: State): Step => {
    const [fresh, each] = withDice(previous, (dice) => rpslsRules.start(match, profileOf(previous), dice));
    return told(keepMatch(each, { ...screen, choice: 0 }, fresh), t.spoken.matchStarts);
  };
  return {
    topic: 'rpsls',
    commands: [
      on('pickHand', (key) => ({ ...state, screen: { ...screen, choice: rotate(choice, stepOf(key)) } })),
      on('playHand', () => throwHand(state, screen, choice), { isMove: true }),
      on('throwHand', (key) => throwHand(state, screen, MOVES[Number(key)])),
      on('restart', () => confirm(state, restart, 'askRestart'), SPARE),
      ...shared,
    ],
    hear: (line) => hearHand(state, screen, line),
    howToType: hands,
    announce: () => [
      joined(format, history.length > 0 && t.spoken.score(tally)),
      state.message,
      joined(hands, t.spoken.typeAHand),
    ],
  };
}
