/** Opening a game by its code, or by a friend's card. */

import { LONGEST_PASTE } from '../../../common/keys.ts';
import type { Card } from '../../../engines/game.ts';
import { challengeOf, type GameName, hasChallenges, type Played } from '../../../engines/games.ts';
import { firstAttemptAt } from '../../../engines/history/history.ts';
import { amendWaiting } from '../../../engines/players/ledgers.ts';
import { endedByCode } from '../../../engines/players/openings.ts';
import { waitingByCode } from '../../../engines/players/waiting.ts';
import { cardOf, type Invitation, invitationIn, isLineOfCard } from '../../../engines/sharing/cards.ts';
import { codeOf, parseGameCode } from '../../../engines/sharing/game-codes.ts';
import { on, select } from '../../core/commands.ts';
import { featureOf, play, showGame } from '../../core/games.ts';
import { unfinishedGame } from '../../core/screens.ts';
import type { Command, Controls, Menu, Next, Return, Screen, State, Step } from '../../core/state.ts';
import { goBack, profileOf, refuse, say, textsOf, toStep } from '../../core/steps.ts';
import { joined, readEntries, told } from '../../core/voice.ts';
import { isCommand } from '../../core/words.ts';
import { openDaily } from './daily-games.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    gameCode: { readonly from: Return };
  }
}

/** Keeps a friend's result with the game on show. If the player has finished that game before, compares the two. */
function withFriend(state: State, friend: Card): State {
  const { screen } = state;
  if ('ended' in screen && hasChallenges(screen.ended)) {
    const compared = { ...state, screen: { ...screen, ended: { ...screen.ended, friend } } };
    return say(compared, 'accent', 'playedBefore', cardOf(screen.ended), friend);
  }
  const entry = unfinishedGame(state) ?? undefined;
  if (!hasChallenges(entry)) return state;
  const kept = { ...state, profile: amendWaiting(profileOf(state), entry, () => ({ friend })) };
  const before = firstAttemptAt(profileOf(state).history, challengeOf(entry));
  return before
    ? say(kept, 'accent', 'playedBefore', cardOf(before), friend)
    : say(kept, 'accent', 'friendToBeat', friend);
}

function openInvited(state: State, invitation: Invitation): State {
  if ('challenge' in invitation) return play(state, { kind: 'code', challenge: invitation.challenge });
  const { game, day } = invitation;
  if (!game) return openDaily(state, day);
  return day > state.latestDay ? say(state, 'bad', 'dayNotYet') : play(state, { kind: 'daily', game, day });
}

/** Longer than any code, however it is spaced. */
const LONGEST_CODE = 30;

const isWholeMessage = (text: string): boolean => text.trim().length > LONGEST_CODE || text.trim().includes('\n');

function openText(state: State, text: string): Next {
  const challenge = parseGameCode(text);
  if (challenge.ok) return openInvited(state, { challenge: challenge.value });
  const invitation = invitationIn(text);
  if (invitation.ok) {
    const opened = openInvited(state, invitation.value);
    return invitation.value.friend ? withFriend(opened, invitation.value.friend) : opened;
  }
  return isWholeMessage(text) || invitation.error === 'several'
    ? refuse(state, 'noGameInText', invitation.error)
    : refuse(state, 'badGameCode', challenge.error);
}

/** People often press Enter after pasting, which must not be the game's first move. */
export function openPasted(state: State, text: string): State {
  const opened = toStep(openText(state, text)).state;
  return { ...opened, openedByPaste: opened.screen !== state.screen };
}

/** A link is opened again at each reload, so a game that has been played to its end opens on that. */
export function openLinked(state: State, text: string): State {
  const challenge = parseGameCode(text);
  const ended = challenge.ok && endedByCode(profileOf(state), challenge.value);
  return ended ? showGame(state, ended, { ended }) : toStep(openText(state, text.slice(0, LONGEST_PASTE))).state;
}

/** `code ABCD-EFGH-JKMN`. */
export function codeCommand(state: State): Command {
  return { id: 'code', typed: (rest) => openText(state, rest) };
}

/** In the line modes, a card's heading opens its game, and its other lines come after that. `card` is those so far. */
function awaitingRestOf(card: string): State['pasting'] {
  return (state, line) => {
    const text = `${card}\n${line}`;
    if (!isLineOfCard(line) || text.length > LONGEST_PASTE) return null;
    const friend = friendIn(text);
    const isNews = friend && JSON.stringify(friend) !== JSON.stringify(friendIn(card));
    const compared = isNews ? withFriend(state, friend) : state;
    // The friend's result is told once, when the line of figures has come.
    const hasFigures = friend?.hints !== undefined;
    const isWhole = isNews && hasFigures && compared !== state;
    return told({ ...compared, pasting: awaitingRestOf(text) }, isWhole && compared.message);
  };
}

function friendIn(text: string): Card | undefined {
  const invitation = invitationIn(text);
  return invitation.ok ? invitation.value.friend : undefined;
}

function hearCode(state: State, line: string): Step {
  const step = toStep(openText(state, line));
  return /trigal/i.test(line) ? { ...step, state: { ...step.state, pasting: awaitingRestOf(line) } } : step;
}

/** `null` unless the line names a game. */
export function hearInvitation(state: State, line: string): Step | null {
  return parseGameCode(line).ok || invitationIn(line).ok ? hearCode(state, line) : null;
}

/** A message with other text around its card has no known end, so the listener must tell it. */
function awaitingDone(pasted: string): State['pasting'] {
  return (state, line) => {
    const { spoken } = textsOf(state);
    const goingOn = (text: string): State => ({ ...state, pasting: awaitingDone(text) });
    if (isCommand(line, 'help') || isCommand(line, 'repeat')) return told(goingOn(pasted), spoken.pasteNow);
    if (isCommand(line, 'back') || isCommand(line, 'quit'))
      return told(state, joined(spoken.leftAsItWas, spoken.typeACode));
    if (isCommand(line, 'done'))
      return pasted.length > LONGEST_PASTE ? refuse(state, 'pasteTooLong', LONGEST_PASTE) : openText(state, pasted);
    // One character over the limit is enough to be refused.
    return told(goingOn(`${pasted}${line}\n`.slice(0, LONGEST_PASTE + 1)));
  };
}

function progressOf<Name extends GameName>(state: State, { game, played }: Played<Name>): string {
  const t = textsOf(state);
  return `${t.games[game]} · ${featureOf(state, game).challenges?.progress(t, played)}`;
}

export function gameCodeControls(state: State, { from }: Screen<'gameCode'>): Controls {
  const t = textsOf(state);
  const waiting = waitingByCode(profileOf(state).waiting);
  const menu: Menu = {
    length: waiting.length,
    entry: (index) => ({ label: codeOf(challengeOf(waiting[index])), aside: progressOf(state, waiting[index]) }),
    select: (each, index) => play(each, { kind: 'code', challenge: challengeOf(waiting[index]) }),
    isLong: true,
  };
  const submit = (text: string): Next =>
    text === '' && waiting.length > 0 ? select(state, menu, state.highlighted) : openText(state, text);
  return {
    title: t.puzzles.title,
    question: t.codes.title,
    topic: 'puzzles',
    prompt: { submit, label: t.labels.play, takes: 'code' },
    // A pasted message opens its game at once. A bare code waits for Enter.
    paste: (text) => (isWholeMessage(text) ? openPasted(state, text) : null),
    menu,
    commands: [
      on('paste', () => ({ ...state, pasting: awaitingDone('') }), { tell: () => [t.spoken.pasteNow] }),
      on('back', () => goBack(state, from)),
    ],
    announce: () => [
      t.spoken.typeACode,
      waiting.length > 0 && `${t.codes.waiting}: ${waiting.length}.`,
      ...readEntries(state, menu),
    ],
    howToType: t.spoken.typeACode,
    hear: (line) => hearCode(state, line),
  };
}
