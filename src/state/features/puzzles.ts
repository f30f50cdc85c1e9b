/** No-guess boards, and games opened by their codes. */

import { PUZZLE_ENTRIES } from '../../../common/menus.ts';
import { challengeOf } from '../../../engines/games.ts';
import { firstAttemptAt } from '../../../engines/history/history.ts';
import { cycle } from '../../../engines/lists.ts';
import { amendWaiting } from '../../../engines/players/ledgers.ts';
import { type Place, waitingAt, waitingByCode } from '../../../engines/players/waiting.ts';
import { cardOf, type Invitation, invitationIn } from '../../../engines/sharing/cards.ts';
import { parseGameCode } from '../../../engines/sharing/game-codes.ts';
import { LEVELS } from '../../../engines/voltorb/kinds.ts';
import { GRADES } from '../../../engines/voltorb/no-guess.ts';
import { gameOnShow } from '../clock.ts';
import { bind, type Controls, MENU_BINDINGS, SIDEWAYS, shownIf } from '../controls.ts';
import { pageBinding, stepThrough } from '../long-list.ts';
import { play } from '../opening.ts';
import type { State } from '../state.ts';
import { goTo, profileOf, say, toMainMenu } from '../steps.ts';
import { openDaily } from './daily-games.ts';

export interface PuzzlesScreen {
  readonly kind: 'puzzles';
  readonly level: number;
}

export function openPuzzles(state: State, level = profileOf(state).voltorb.level): State {
  const begun = GRADES.findIndex((grade) =>
    waitingAt(profileOf(state).waiting, { kind: 'noGuess', game: 'voltorb', grade }),
  );
  return goTo(state, { kind: 'puzzles', level }, Math.max(0, begun));
}

export function puzzlesControls(state: State, screen: PuzzlesScreen): Controls {
  const changeLevel = (steps: number): State => ({
    ...state,
    message: null,
    screen: { ...screen, level: cycle(LEVELS, screen.level, steps) },
  });
  const select = (index: number): State => {
    const entry = PUZZLE_ENTRIES[index];
    if (entry === 'code') return goTo(state, { kind: 'gameCode' });
    return entry === 'level'
      ? { ...changeLevel(1), highlighted: index }
      : play(state, { kind: 'noGuess', game: 'voltorb', grade: entry, level: screen.level });
  };
  return {
    topic: 'puzzles',
    menu: { length: PUZZLE_ENTRIES.length, select },
    bindings: [
      ...MENU_BINDINGS,
      bind(Object.keys(SIDEWAYS), '←→', 'level', (key) => changeLevel(SIDEWAYS[key])),
      bind(['escape'], 'Esc', 'back', () => toMainMenu(state, 'puzzles')),
    ],
  };
}

/** Opens the game and stores the friend's result with it. If the player has finished it before, compares the two. */
function accept(previous: State, invitation: Invitation): State {
  const { friend } = invitation;
  let choice: Place;
  if ('challenge' in invitation) choice = { kind: 'code', challenge: invitation.challenge };
  else if (invitation.game && invitation.day <= previous.latestDay)
    choice = { kind: 'daily', game: invitation.game, day: invitation.day };
  else return openDaily(previous, invitation.day);
  const state = play(previous, choice);
  const entry = gameOnShow(state);
  if (!friend || !entry) return state;
  const kept = { ...state, profile: amendWaiting(profileOf(state), entry, () => ({ friend })) };
  const before = firstAttemptAt(profileOf(state).history, challengeOf(entry));
  return before
    ? say(kept, 'accent', 'playedBefore', cardOf(before), friend)
    : say(kept, 'accent', 'friendToBeat', friend);
}

/** Longer than any code, however it is spaced. */
const LONGEST_CODE = 30;

const isWholeMessage = (text: string): boolean => text.trim().length > LONGEST_CODE || text.trim().includes('\n');

export function gameCodeControls(state: State): Controls {
  const waiting = waitingByCode(profileOf(state).waiting);
  const select = (index: number): State => play(state, { kind: 'code', challenge: challengeOf(waiting[index]) });
  const submit = (text: string): State => {
    if (text === '' && waiting.length > 0) return select(state.highlighted);
    const [challenge, invitation] = [parseGameCode(text), invitationIn(text)];
    if (challenge.ok) return accept(state, { challenge: challenge.value });
    if (invitation.ok) return accept(state, invitation.value);
    return isWholeMessage(text) || invitation.error === 'several'
      ? say(state, 'bad', 'noGameInText', invitation.error)
      : say(state, 'bad', 'badGameCode', challenge.error);
  };
  // A pasted message opens its game at once. A bare code waits for Enter.
  const takeWhole = (text: string): State | null => {
    if (!isWholeMessage(text)) return null;
    const next = submit(text);
    return { ...next, openedByPaste: next.screen.kind !== 'gameCode' };
  };
  return {
    topic: 'gameCode',
    prompt: { submit, takeWhole },
    menu: { length: waiting.length, select },
    bindings: [
      shownIf(
        waiting.length > 1,
        bind(['up', 'down'], '↑↓', 'choose', (key) => stepThrough(state, waiting.length, key)),
      ),
      pageBinding(state, waiting.length, ['pageUp', 'pageDown']),
      bind([], 'Enter', 'play'),
      bind(['escape'], 'Esc', 'back', () => openPuzzles(state)),
    ],
  };
}
