/** The screen of a match. Free play is a match with no end. */

import type { Messages } from '../../../common/messages/index.ts';
import { stageFor } from '../../../common/stage.ts';
import { CAREER } from '../../../engines/game.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import { readHabits } from '../../../engines/rpsls/habits.ts';
import { FREE_PLAY, lastRound, type Match, matchOutcome, roundsOf } from '../../../engines/rpsls/match.ts';
import { MOVES, type Move, movesThatFit, parseMove, rotate, rpsls, type Throw } from '../../../engines/rpsls/moves.ts';
import { playMatch, startMatch, throwAgainst } from '../../../engines/rpsls/play.ts';
import { animate, keepInSuspense } from '../../core/animating.ts';
import { on, reading, SPARE, stepOf } from '../../core/commands.ts';
import { keep, play } from '../../core/games.ts';
import type { Controls, GameScreen, Screen, State, Step } from '../../core/state.ts';
import { confirm, goTo, say, screenOf, textsOf, withDice } from '../../core/steps.ts';
import { asSentence, complain, joined, news, numbered, PAGE_LENGTH, spoken, told } from '../../core/voice.ts';
import { leaveCommand, waysOn } from '../room/endings.ts';

declare module '../../core/state.ts' {
  interface Screens {
    rpsls: GameScreen & { readonly match: Match; readonly choice: Move };
  }
}

type RpslsScreen = Screen<'rpsls'>;

function sayStatus(state: State, match: Match): State {
  const outcome = matchOutcome(match);
  if (outcome) return say(state, outcome === 'won' ? 'good' : 'bad', 'matchOver', outcome, match.tally);
  if (match.target !== FREE_PLAY || match.history.length === 0) return say(state, 'plain', 'chooseHand');
  const habit = readHabits(match);
  return say(state, 'times' in habit ? 'info' : 'plain', 'habit', habit);
}

export function showMatch(state: State, match: Match, opened: GameScreen): State {
  return sayStatus(goTo(state, { kind: 'rpsls', ...opened, match, choice: 0 }), match);
}

function keepMatch(state: State, screen: RpslsScreen, match: Match): State {
  return sayStatus(
    keep({ ...state, screen: { ...screen, match } }, { game: 'rpsls', played: match, countsToward: CAREER }),
    match,
  );
}

function throwHand(previous: State, screen: RpslsScreen, choice: Move): State {
  const [{ match }, chosen] = [screen, { ...screen, choice }];
  const [played, state] = withDice(previous, (dice) => playMatch(match, throwAgainst(match, choice, dice)));
  if (!played.ok) return sayStatus(previous, match);
  const thrown = keepMatch(state, chosen, played.value);
  const next = matchOutcome(played.value) === 'won' ? (['lastHands', 'victory'] as const) : [];
  // A small stage draws no fists, so the result shows at once.
  if (stageFor(state.terminal).small) return animate(thrown, next);
  return keepInSuspense(sayStatus({ ...state, screen: chosen }, match), thrown, { kind: 'hands', next });
}

function roundText({ rpsls: t }: Messages, { player, computer }: Throw): string {
  const outcome = rpsls(player, computer);
  const [winner, loser] = outcome === 'won' ? [player, computer] : [computer, player];
  return `${t.outcomes[outcome]}. ${outcome === 'tied' ? t.sameHand : t.sentence(winner, loser)}.`;
}

function hearHand(previous: State, screen: RpslsScreen, line: string): Step {
  const [t, move] = [textsOf(previous), parseMove(line)];
  if (move === undefined) return complain(previous, t.rpsls.notAHand(line.trim(), movesThatFit(line)));
  const state = throwHand(previous, screen, move);
  const { match } = screenOf(state, 'rpsls');
  return told(
    state,
    roundText(t, lastRound(match)),
    ...(matchOutcome(match) ? [news(state), waysOn(state)] : [t.spoken.score(match.tally)]),
  );
}

export function rpslsControls(state: State, screen: RpslsScreen): Controls {
  const [t, { match, choice }] = [textsOf(state), screen];
  const { history, tally } = match;
  const format = t.spoken.matchFormat(t.rpsls.format(match.target), t.rpsls.opponents[match.opponent]);
  const latest = history.slice(-PAGE_LENGTH);
  const shared = [
    reading(state, 'score', () => [
      joined(format, t.spoken.score(tally), asSentence(t.rpsls.tally(roundsOf(tally), tally.tied))),
    ]),
    reading(state, 'roundLog', () =>
      latest.length > 0
        ? numbered(
            latest.map((round) => roundText(t, round)),
            roundsOf(tally) - latest.length,
          )
        : [t.rpsls.noRounds],
    ),
    reading(state, 'habit', () => [spoken(state, ['habit', readHabits(match)])]),
    reading(state, 'rules', () =>
      MOVES.map((move) => `${t.rpsls.sentence(move, rotate(move, -1))}. ${t.rpsls.sentence(move, rotate(move, -2))}.`),
    ),
    leaveCommand(state, 'rpsls', screen),
  ];
  if (matchOutcome(match))
    return {
      topic: 'rpsls',
      commands: [
        on('newGame', () => play(state, inCareer('rpsls', match), screen.from), { tell: () => [t.spoken.matchStarts] }),
        ...shared,
      ],
      otherKey: () => sayStatus(state, match),
      hear: (line) => (parseMove(line) === undefined ? null : told(state, t.spoken.gameIsOver, waysOn(state))),
      announce: () => [format, state.message, waysOn(state)],
    };
  const restart = (each: State): Step =>
    told(keepMatch(each, { ...screen, choice: 0 }, startMatch(match)), t.spoken.matchStarts);
  return {
    topic: 'rpsls',
    enterPlays: true,
    commands: [
      on('pickHand', (key) => ({ ...state, screen: { ...screen, choice: rotate(choice, stepOf(key)) } })),
      on('playHand', () => throwHand(state, screen, choice)),
      on('throwHand', (key) => throwHand(state, screen, MOVES[Number(key)])),
      on('restart', () => confirm(state, restart, 'askRestart'), SPARE),
      ...shared,
    ],
    hear: (line) => hearHand(state, screen, line),
    howToType: t.rpsls.lines.validMoves,
    announce: () => [
      joined(format, history.length > 0 && t.spoken.score(tally)),
      state.message,
      joined(t.rpsls.lines.validMoves, t.spoken.typeAHand),
    ],
  };
}
