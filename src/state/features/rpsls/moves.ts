import { stageFor } from '../../../../common/stage.ts';
import { CAREER } from '../../../../engines/game.ts';
import { enter } from '../../../../engines/players/ledgers.ts';
import { readHabits } from '../../../../engines/rpsls/habits.ts';
import { FREE_PLAY, type Match, matchOutcome } from '../../../../engines/rpsls/match.ts';
import type { Move } from '../../../../engines/rpsls/moves.ts';
import { playMatch, throwAgainst } from '../../../../engines/rpsls/play.ts';
import { animate, keepInSuspense } from '../../animating.ts';
import type { GameScreen } from '../../opening.ts';
import type { State } from '../../state.ts';
import { goTo, profileOf, say, withDice } from '../../steps.ts';

export interface RpslsScreen extends GameScreen {
  readonly kind: 'rpsls';
  readonly match: Match;
  readonly choice: Move;
}

export function sayMatchStatus(state: State, match: Match): State {
  const outcome = matchOutcome(match);
  if (outcome) return say(state, outcome === 'won' ? 'good' : 'bad', 'matchOver', outcome, match.tally);
  if (match.target !== FREE_PLAY || match.history.length === 0) return say(state, 'plain', 'chooseHand');
  const reading = readHabits(match);
  return say(state, 'times' in reading ? 'info' : 'plain', 'habit', reading);
}

export function showMatch(state: State, match: Match, opened: GameScreen): State {
  return sayMatchStatus(goTo(state, { kind: 'rpsls', ...opened, match, choice: 0 }), match);
}

/** Puts the match on screen and records it in its ledger. */
export function keepMatch(state: State, screen: RpslsScreen, match: Match): State {
  const profile = enter(profileOf(state), { game: 'rpsls', played: match, countsToward: CAREER }, state.today);
  return sayMatchStatus({ ...state, profile, screen: { ...screen, match } }, match);
}

export function throwHand(previous: State, screen: RpslsScreen, choice: Move): State {
  const { match } = screen;
  const [played, state] = withDice(previous, (dice) => playMatch(match, throwAgainst(match, choice, dice)));
  if (!played.ok) return sayMatchStatus(previous, match);
  const chosen = { ...screen, choice };
  const thrown = keepMatch(state, chosen, played.value);
  const next = matchOutcome(played.value) === 'won' ? (['lastHands', 'victory'] as const) : [];
  // A small stage draws no fists, so the result shows at once.
  if (stageFor(state.terminal).small) return animate(thrown, next);
  return keepInSuspense({ ...state, screen: chosen }, thrown, { kind: 'hands', next });
}
