/** The screen of a game: its prompt, its notepad, the guest's name and its ending. */

import { type Draft, guessIn, NO_DRAFT, rowOf, toMend } from '../../../common/guess-row.ts';
import { EMPTY_LINE } from '../../../common/line-editing.ts';
import type { Point } from '../../../common/mouse.ts';
import { guessesInViewOn, stageFor } from '../../../common/stage.ts';
import { plainly } from '../../../engines/characters.ts';
import { clamp } from '../../../engines/lists.ts';
import { nameForNewPlayer } from '../../../engines/players/names.ts';
import { inCareer } from '../../../engines/players/waiting.ts';
import { ok } from '../../../engines/result.ts';
import { isLeaveWord } from '../../../engines/toque/digits.ts';
import {
  type GameResult,
  isChoosing,
  isChoosingHidden,
  mayGoOn,
  resultOfGame,
  turnOf,
} from '../../../engines/toque/game.ts';
import { placedDigits, type Square, squareAt } from '../../../engines/toque/hunt.ts';
import { withSearchFinished } from '../../../engines/toque/opponents.ts';
import { digitsMove } from '../../../engines/toque/play.ts';
import { on, reading, SPARE, shownIf, spareIf, stepOf } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Command, Controls, Next, Reply, State, Step } from '../../core/state.ts';
import { confirm, profileOf, refuse, say, screenOf, textsOf, withProfile } from '../../core/steps.ts';
import { complain, told } from '../../core/voice.ts';
import { exampleOf, hasDigit, quoted, runTogether, wordsOf } from '../../core/words.ts';
import { endingCommands, leaveCommand, leaveGame, waysOn } from '../after-game/endings.ts';
import { isOver, keepGame, makeGameMove, sayResult, sayWhatToType, type ToqueScreen, tryGameMove } from './game.ts';
import { rowCommands, withoutRefusal } from './guess-row.ts';
import { helpCommands } from './hints.ts';
import type { NamedNote } from './note-words.ts';
import { notepadCommands } from './notepad.ts';
import { announce, logOf, promptOf, rulesText, tellMove } from './voice.ts';

function submit(previous: State, current: ToqueScreen, text: string): Step {
  const screen = { ...current, repeated: null, draft: NO_DRAFT };
  const state = { ...previous, screen, line: EMPTY_LINE };
  const { game } = screen;
  const digits = plainly(text);
  const hunt = game.hunts.at(turnOf(game));
  const index = hunt?.guesses.indexOf(digits) ?? -1;
  if (!hunt || index < 0 || game.strict || digits === current.repeated) {
    const step = tryGameMove(state, screen, digitsMove(game, digits));
    return step.outcome ? step : told(step, (after) => tellMove(game, after));
  }
  const attempt = hunt.attempts - hunt.guesses.length + index + 1;
  return {
    state: say({ ...state, screen: { ...screen, repeated: digits } }, 'accent', 'alreadyTried', digits, attempt),
  };
}

/** A guess that is not played stays in the row, to be mended. A hidden secret can't be, since it can't be read. */
function submitRow(state: State, screen: ToqueScreen): Step {
  const { game } = screen;
  const row = rowOf(screen.draft, state.line, game.length);
  const hunt = game.hunts.at(turnOf(game));
  const step = submit(state, screen, guessIn(row, hunt && placedDigits(hunt, game.length)));
  const after = screenOf(step.state, 'toque');
  if (after.game !== game || isChoosingHidden(game)) return step;
  return { ...step, state: { ...step.state, screen: { ...after, draft: toMend(row) } } };
}

function toRow(state: State, screen: ToqueScreen, row: number): State {
  const moved = { ...state, screen: { ...screen, focus: 'notepad', row, repeated: null } } as const;
  return say(moved, 'plain', 'notepadRow', row === 0 ? null : row - 1);
}

/** It is on the key bar only if the log doesn't fit. */
function scrollCommand(state: State, screen: ToqueScreen): Command {
  const longest = Math.max(0, ...screen.game.hunts.map(({ guesses }) => guesses.length));
  const hidden = Math.max(0, longest - guessesInViewOn(stageFor(state.terminal), screen.game.mode !== 'solo'));
  const scroll = (key: string): State => ({
    ...state,
    screen: { ...screen, scroll: clamp(screen.scroll - stepOf(key), 0, hidden) },
  });
  return on('scroll', scroll, shownIf(hidden > 0, { keys: '↑↓|PgUp PgDn', byWheel: true }));
}

function nameGuest(state: State, screen: ToqueScreen, typed: string): Step {
  const { name, toque } = profileOf(state);
  const checked = typed.trim() === '' ? ok('') : nameForNewPlayer(typed, [name]);
  if (!checked.ok) return refuse(state, 'problem', { kind: 'badName', name: typed.trim(), cause: checked.error });
  const game = { ...screen.game, guest: checked.value || undefined };
  const named = withProfile({ ...state, line: EMPTY_LINE }, { toque: { ...toque, guest: checked.value } });
  return told(sayWhatToType(keepGame(named, { ...screen, focus: 'prompt' }, game), game), (after) => [promptOf(after)]);
}

function guestNameControls(state: State, screen: ToqueScreen): Controls {
  const back = (): State =>
    sayWhatToType({ ...state, line: EMPTY_LINE, screen: { ...screen, focus: 'prompt' } }, screen.game);
  return {
    prompt: { submit: (typed) => nameGuest(state, screen, typed), takes: 'name' },
    commands: [on('back', back, { keys: 'Esc||Tab' })],
  };
}

/** For a duel that has been decided. */
function goOnCommands(state: State, screen: ToqueScreen, result: GameResult): Command[] {
  const { labels } = textsOf(state);
  const { game } = screen;
  const tell = (after: State): Reply => tellMove(game, after);
  if (game.mode !== 'friend' && result.side === 0) {
    const finish = (): State => {
      const finished = withSearchFinished(game);
      return sayResult(keepGame(state, screen, finished), finished, result);
    };
    return [on('goOn', finish, { label: labels.letItFinish, tell })];
  }
  const goOn = (): State =>
    say({ ...state, screen: { ...screen, goingOn: true, focus: 'prompt' } }, 'plain', 'goingOn');
  return [
    on('goOn', goOn, {
      tell: (after) => [after.message, promptOf(after)],
      ...(game.mode === 'friend' && { label: labels.loserGoesOn }),
    }),
    on('seeSecret', () => makeGameMove(state, screen, { type: 'giveUp' }), { tell }),
  ];
}

function endingControls(state: State, screen: ToqueScreen, result: GameResult): Controls {
  const { game, countsToward } = screen;
  const tell = (after: State): Reply => announce(after, screenOf(after, 'toque'));
  return {
    commands: [
      ...(mayGoOn(game) ? goOnCommands(state, screen, result) : []),
      countsToward.kind === 'career' && on('newGame', () => play(state, inCareer('toque', game)), { tell }),
      ...endingCommands(state, screen).map((command) => ({ ...command, ...spareIf(mayGoOn(game)) })),
      scrollCommand(state, screen),
    ],
    otherKey: () => sayResult(state, game, result),
    hear: (line) => (hasDigit(line) ? told(state, textsOf(state).spoken.gameIsOver, waysOn(state)) : null),
  };
}

function ofNotepad(state: State, screen: ToqueScreen, rowKeys?: string): Command[] {
  const { game, row } = screen;
  const note = (each: State, square: Square): State =>
    makeGameMove(each, screenOf(each, 'toque'), { type: 'note', ...square });
  const giveUp = (each: State): State => makeGameMove(each, screen, { type: 'giveUp' });
  const askToGiveUp = (): Step => {
    const asked = confirm(state, giveUp, 'askGiveUp');
    // `g` is harmless in Giravoltorb, so it may be a slip here. Then the "s" of a typed "salir" would answer yes.
    return { ...asked, state: { ...asked.state, confirming: { onYes: giveUp, slipIsNo: true } } };
  };
  const notepad = {
    row,
    length: game.length,
    notes: game.hunts[turnOf(game)],
    toRow: (to: number) => toRow(state, screen, to),
    cycle: (square: Square) => note(state, square),
    write: (notes: readonly NamedNote[]) => told(notes.reduce(note, state), textsOf(state).spoken.noted(notes)),
  };
  return [
    ...notepadCommands(state, notepad, rowKeys),
    ...(game.mode === 'solo' ? helpCommands(state, screen) : []),
    on('giveUp', askToGiveUp, {
      ...SPARE,
      byEar: () => giveUp(state),
      tell: (after) => tellMove(game, after),
    }),
  ];
}

/** From the notepad, these are only for the pointer, and go back to the guess. */
function ofRow(state: State, screen: ToqueScreen): Command[] {
  const withDraft = (each: State, draft: Draft): State => ({ ...each, screen: { ...screen, draft, focus: 'prompt' } });
  const commands = rowCommands(state, screen.draft, screen.game.length, withDraft);
  if (screen.focus === 'prompt') return commands;
  const guess = on('guess', () => submitRow(state, { ...screen, focus: 'prompt' }));
  return [...commands, guess].map((command) => ({ ...command, keys: '' }));
}

/** A click on a square notes it, and leaves the keys where they were. One on a row's name gives it the keys. */
function pointInNotepad(state: State, screen: ToqueScreen, { row = screen.row, digit }: Point): State {
  if (digit === undefined) return toRow(state, screen, row);
  const pointed = { ...screen, row };
  return makeGameMove(state, pointed, { type: 'note', ...squareAt(row, digit) });
}

function playingControls(state: State, screen: ToqueScreen, leave: () => Next): Controls {
  const t = textsOf(state);
  const { game, row } = screen;
  const scroll = scrollCommand(state, screen);
  const pointAt: Controls['pointAt'] = (point) => pointInNotepad(state, screen, point);
  if (screen.focus === 'notepad') {
    const toPrompt = (): State => sayWhatToType({ ...state, screen: { ...screen, focus: 'prompt' } }, game);
    // If the log doesn't fit, the arrows scroll it, and only j and k move in the notepad.
    const scrolls = scroll.bar !== 'hidden';
    const commands = [
      scrolls && scroll,
      ...ofNotepad(state, screen, scrolls ? 'j k' : undefined),
      on('toPrompt', toPrompt),
    ];
    return { pointAt, commands };
  }
  const prompt = {
    submit: (text: string) => (isLeaveWord(text) ? leave() : submitRow(state, screen)),
    edited: withoutRefusal,
  };
  const hearDigits = (line: string): Step => submit(state, screen, runTogether(line));
  if (isChoosing(game)) {
    const askName = (): State =>
      say(
        { ...state, line: EMPTY_LINE, screen: { ...screen, draft: NO_DRAFT, focus: 'guestName' } },
        'plain',
        'typeGuestName',
      );
    const typed = (_: string, line: string): Step => nameGuest(state, screen, line.trim().replace(/^\S+\s*/, ''));
    const isHidden = isChoosingHidden(game);
    return {
      prompt: isHidden ? { ...prompt, takes: 'secret' } : prompt,
      commands: [isHidden && on('nameGuest', askName, { typed })],
      howToType: t.toque.digitsProblem({ kind: 'empty', wanted: game.length }),
      hear: (line) => (isHidden || hasDigit(line) ? hearDigits(line) : null),
    };
  }
  const hearGuess = (line: string): Step | null => {
    if (!hasDigit(line)) return null;
    // With a whole word among its digits, it was meant as a note.
    const hasWord = /(^| )\p{L}{2,}( |$)/u.test(wordsOf(line));
    return hasWord ? complain(state, t.spoken.misheard(quoted(line), exampleOf(t, 'note'))) : hearDigits(line);
  };
  // A listener has the notepad's commands at the prompt.
  const typedOnly = ofNotepad(state, screen).map((command) => ({ ...command, keys: '' }));
  return {
    pointAt,
    prompt: { ...prompt, command: 'guess' },
    commands: [on('notepad', () => toRow(state, screen, row)), ...typedOnly, scroll],
    hear: (line) => typedOnly[0].typed?.(wordsOf(line), line) ?? hearGuess(line),
    howToType: t.spoken.typeAGuess(game.length),
  };
}

export function toqueControls(state: State, screen: ToqueScreen): Controls {
  const { game } = screen;
  if (screen.focus === 'guestName') return guestNameControls(state, screen);
  const result = resultOfGame(game);
  const entry = { game: 'toque', played: game, countsToward: screen.countsToward } as const;
  const leave = leaveCommand(state, entry, screen);
  const controls =
    result && !screen.goingOn
      ? endingControls(state, screen, result)
      : playingControls(state, screen, () => leaveGame(state, entry, screen));
  return {
    ...controls,
    topic: 'toque',
    identity: screen.countsToward.kind,
    announce: () => announce(state, screen),
    commands: [
      ...controls.commands,
      ...(isOver(screen) ? [] : ofRow(state, screen)),
      reading(state, 'log', () => logOf(state, game)),
      reading(state, 'rules', () => [rulesText(textsOf(state), game)]),
      leave && { ...leave, keys: 'Esc||Ctrl-D' },
    ],
  };
}
