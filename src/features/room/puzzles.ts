/** The menu of rated puzzles and no-guess boards, and games opened by their codes. */

import { LONGEST_PASTE } from '../../../common/keys.ts';
import { clockTime } from '../../../common/messages/formats.ts';
import { ratingOf } from '../../../engines/course/training.ts';
import { challengeOf, DAILY_GAMES, hasChallenges } from '../../../engines/games.ts';
import { firstAttemptAt } from '../../../engines/history/history.ts';
import { cycle } from '../../../engines/lists.ts';
import { amendWaiting } from '../../../engines/players/ledgers.ts';
import { type Place, waitingAt, waitingByCode } from '../../../engines/players/waiting.ts';
import { cardOf, type Invitation, invitationIn } from '../../../engines/sharing/cards.ts';
import { codeOf, parseGameCode } from '../../../engines/sharing/game-codes.ts';
import { LEVELS } from '../../../engines/voltorb/kinds.ts';
import { GRADES, type Grade } from '../../../engines/voltorb/no-guess.ts';
import { gameOnShow } from '../../core/clock.ts';
import { menuOf, type Option, on, select, setting, stepOf } from '../../core/commands.ts';
import { featureOf, play } from '../../core/games.ts';
import type { Command, Controls, Menu, Next, Reply, Screen, State } from '../../core/state.ts';
import { goTo, profileOf, refuse, say, screenOf, textsOf, toMainMenu, toStep } from '../../core/steps.ts';
import { asSentence, joined, readEntries, told } from '../../core/voice.ts';
import { isCommand } from '../../core/words.ts';
import { openPuzzle } from '../learn/course.ts';
import { openDaily } from './daily-games.ts';

declare module '../../core/state.ts' {
  interface Screens {
    puzzles: { readonly level: number };
    /** `pasted` holds a message that is arriving as lines, in the line modes. */
    gameCode: { readonly pasted?: string };
  }
}

export function openPuzzles(state: State, level = profileOf(state).voltorb.level): State {
  const begun = GRADES.findIndex((grade) =>
    waitingAt(profileOf(state).waiting, { kind: 'noGuess', game: 'voltorb', grade }),
  );
  return goTo(state, { kind: 'puzzles', level }, begun < 0 ? 0 : DAILY_GAMES.length + begun);
}

function gradeOption(state: State, grade: Grade, level: number): Option {
  const [{ puzzles, cards }, { noGuess, waiting }] = [textsOf(state), profileOf(state)];
  const { won, played, bestMs } = noGuess[grade];
  const place = { kind: 'noGuess', game: 'voltorb', grade, level } as const;
  const [begun, best] = [waitingAt(waiting, place), bestMs === null ? '' : ` · ${cards.bestTime} ${clockTime(bestMs)}`];
  return {
    label: puzzles.gradeLabel(puzzles.grades[grade]),
    gapBefore: grade === GRADES[0],
    aside: played > 0 ? puzzles.record(won, played) + best : undefined,
    waiting: begun && puzzles.waiting(begun.played.level),
    detail: puzzles.gradeDetails[grade],
    run: (each) => play(each, place),
  };
}

export function puzzlesControls(state: State, { level }: Screen<'puzzles'>): Controls {
  const [t, coded] = [textsOf(state), waitingByCode(profileOf(state).waiting).length];
  const toLevel = (each: State, to: number): State => ({
    ...each,
    message: null,
    screen: { kind: 'puzzles', level: to },
  });
  const options: Option[] = [
    ...DAILY_GAMES.map((game) => ({
      label: t.games[game],
      aside: `${t.puzzles.rating} ${ratingOf(profileOf(state).training[game])}`,
      detail: t.puzzles.ratedDetails[game],
      run: (each: State) => openPuzzle(each, { game }),
    })),
    ...GRADES.map((grade) => gradeOption(state, grade, level)),
    {
      label: t.puzzles.level,
      value: String(level),
      detail: t.puzzles.levelDetail,
      run: (each) => toLevel(each, cycle(LEVELS, level)),
    },
    {
      label: t.puzzles.code,
      gapBefore: true,
      waiting: coded > 0 ? t.main.gamesWaiting(coded) : undefined,
      detail: t.puzzles.codeDetail,
      run: (each) => goTo(each, { kind: 'gameCode' }),
    },
  ];
  const tell = (after: State): Reply => [
    joined(asSentence(t.voltorb.level(screenOf(after, 'puzzles').level)), t.spoken.heardBefore),
  ];
  return {
    title: t.puzzles.title,
    topic: 'puzzles',
    menu: menuOf(options),
    commands: [
      on('change', (key) => toLevel(state, cycle(LEVELS, level, stepOf(key))), { label: t.commands.level[0] }),
      setting('level', LEVELS, (to) => toLevel(state, to), tell),
      codeCommand(state),
      on('back', () => toMainMenu(state, 'puzzles')),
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
  else if (invitation.game) return say(previous, 'bad', 'dayNotYet');
  else return openDaily(previous, invitation.day);
  const state = play(previous, choice);
  const { screen } = state;
  if (friend && 'ended' in screen && hasChallenges(screen.ended)) {
    const compared = { ...state, screen: { ...screen, ended: { ...screen.ended, friend } } };
    return say(compared, 'accent', 'playedBefore', cardOf(screen.ended), friend);
  }
  const entry = gameOnShow(state) ?? undefined;
  if (!friend || !hasChallenges(entry)) return state;
  const kept = { ...state, profile: amendWaiting(profileOf(state), entry, () => ({ friend })) };
  const before = firstAttemptAt(profileOf(state).history, challengeOf(entry));
  return before
    ? say(kept, 'accent', 'playedBefore', cardOf(before), friend)
    : say(kept, 'accent', 'friendToBeat', friend);
}

/** Longer than any code, however it is spaced. */
const LONGEST_CODE = 30;

const isWholeMessage = (text: string): boolean => text.trim().length > LONGEST_CODE || text.trim().includes('\n');

function openText(state: State, text: string): Next {
  const [challenge, invitation] = [parseGameCode(text), invitationIn(text)];
  if (challenge.ok) return accept(state, { challenge: challenge.value });
  if (invitation.ok) return accept(state, invitation.value);
  return isWholeMessage(text) || invitation.error === 'several'
    ? refuse(state, 'noGameInText', invitation.error)
    : refuse(state, 'badGameCode', challenge.error);
}

/** `code ABCD-EFGH-JKMN`. */
export function codeCommand(state: State): Command {
  return { id: 'code', typed: (rest) => (rest === '' ? null : openText(state, rest)) };
}

/** A pasted message arrives as lines, so its end must be told. */
function hearPasted(state: State, pasted: string, line: string): Next {
  const [{ spoken }, ended] = [textsOf(state), goTo(state, { kind: 'gameCode' })];
  if (isCommand(line, 'help') || isCommand(line, 'repeat')) return told(state, spoken.pasteNow);
  if (isCommand(line, 'back') || isCommand(line, 'quit'))
    return told(ended, joined(spoken.leftAsItWas, spoken.typeACode));
  if (isCommand(line, 'done'))
    return pasted.length > LONGEST_PASTE ? refuse(ended, 'pasteTooLong', LONGEST_PASTE) : openText(ended, pasted);
  // One character over the limit is enough to be refused.
  return { ...state, screen: { kind: 'gameCode', pasted: `${pasted}${line}\n`.slice(0, LONGEST_PASTE + 1) } };
}

export function gameCodeControls(state: State, { pasted }: Screen<'gameCode'>): Controls {
  const [t, waiting] = [textsOf(state), waitingByCode(profileOf(state).waiting)];
  if (pasted !== undefined)
    return { commands: [], hear: (line) => hearPasted(state, pasted, line), hearsAny: 'always' };
  const menu: Menu = {
    length: waiting.length,
    entry(index) {
      const { game, played } = waiting[index];
      return {
        label: codeOf(challengeOf(waiting[index])),
        aside: `${t.games[game]} · ${featureOf(state, game).challenges?.progress(t, played)}`,
      };
    },
    select: (each, index) => play(each, { kind: 'code', challenge: challengeOf(waiting[index]) }),
    isLong: true,
  };
  const submit = (text: string): Next =>
    text === '' && waiting.length > 0 ? select(state, menu, state.highlighted) : openText(state, text);
  // A pasted message opens its game at once. A bare code waits for Enter.
  const takeWhole = (text: string): State | null => {
    const next = isWholeMessage(text) ? toStep(submit(text)).state : null;
    return next && { ...next, openedByPaste: next.screen.kind !== 'gameCode' };
  };
  return {
    title: t.puzzles.title,
    question: t.puzzles.code,
    topic: 'puzzles',
    prompt: { submit, takeWhole, label: t.labels.play },
    menu,
    commands: [
      on('paste', () => goTo(state, { kind: 'gameCode', pasted: '' }), { tell: () => [t.spoken.pasteNow] }),
      on('back', () => openPuzzles(state)),
    ],
    announce: () => [
      t.spoken.typeACode,
      waiting.length > 0 && `${t.puzzles.codesWaiting}: ${waiting.length}.`,
      ...readEntries(state, menu),
    ],
    howToType: t.spoken.typeACode,
    hear: submit,
    hearsAny: true,
  };
}
