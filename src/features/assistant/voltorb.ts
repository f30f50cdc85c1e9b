/** The assistant for a board on a console: its commands, and what a listener is told. */

import { KEYS, labelOf } from '../../../common/commands.ts';
import type { Message } from '../../../common/messages/index.ts';
import { assistantReport } from '../../../common/wording/assistant.ts';
import { forecastText } from '../../../common/wording/coach.ts';
import { clamp, wrap } from '../../../engines/lists.ts';
import { LINES, neighbour, VOLTORB, valueOfSymbol } from '../../../engines/voltorb/board.ts';
import { LEVELS, TOP_LEVEL } from '../../../engines/voltorb/kinds.ts';
import {
  certainTiles,
  coinsOnBoard,
  doubtAbout,
  goalOf,
  goalsOf,
  isPossible,
  type Notebook,
  nextBoard,
  resultOfBoard,
  sightOfNotebook,
  type TurnedTile,
  withTile,
} from '../../../engines/voltorb/notebook.ts';
import { parseClueList, pasteInto, typeClue } from '../../../engines/voltorb/position-text.ts';
import { DIRECTIONS, HIDDEN, on, reading, SPARE, setting, shownIf, stepOf } from '../../core/commands.ts';
import { moreCommand } from '../../core/explanations.ts';
import type { Command, Controls, Next, Reply, State, Step } from '../../core/state.ts';
import { confirm, goTo, refuse, say, screenOf, textsOf, toMainMenu } from '../../core/steps.ts';
import { complain, figuresText, joined, once, spoken, told } from '../../core/voice.ts';
import { hasDigit, quoted, wordsOf } from '../../core/words.ts';
import { whyCommand } from '../voltorb/explanations.ts';
import { goalCommand } from '../voltorb/goal.ts';
import {
  lineCommands,
  lineText,
  numbersText,
  oddsCommand,
  onlyTileIn,
  readBoard,
  tileIn,
  valuesIn,
} from '../voltorb/voice.ts';
import { type AssistantScreen, notebookOf, startNextBoard, toNextClue, withCursor, withNotebook } from './notebook.ts';
import { sessionText } from './session.ts';

/** What to do next. The advice is told only once it will no longer change. */
function nextStep(state: State): Reply | null {
  const t = textsOf(state);
  const { outlook } = state.answer;
  if (state.question && (!outlook || (outlook.ok && outlook.value.searchingMs !== null))) return null;
  const { clue } = screenOf(state, 'voltorbAssistant');
  const { status, remark, coaching } = assistantReport(notebookOf(state), clue, null, state.settings.goal, outlook);
  const instruction = spoken(state, status.saying);
  const reason = spoken(state, remark);
  if (!coaching?.goal || !coaching.outlook?.ok)
    return [instruction, reason, outlook?.ok === false && !mendOf(state) && t.spoken.howToCorrect];
  const { value } = coaching.outlook;
  const isRoutine = typeof value.advice?.best === 'number';
  return [
    joined(reason, forecastText(t, coaching.goal, value, t.spoken.about)),
    isRoutine ? once('enterTile', [instruction]) : instruction,
  ];
}

const tell = (after: State): Reply => [after.message, nextStep];

/** The change of level that would make the clues fit. */
function mendOf({ answer: { outlook } }: State): Partial<Notebook> | null {
  const problem = outlook?.ok === false ? outlook.error : null;
  if (problem?.kind === 'otherLevels') return { level: problem.levels[0] };
  return problem?.kind === 'neverDealt' ? { foreign: true } : null;
}

/** Clues from `line` on, or on a finished board those of the next. They are read back, since a slip in one spoils the advice. */
function writeClues(state: State, text: string, line: number | null): Step {
  const notebook = notebookOf(state);
  const before = line === null ? nextBoard(notebook) : notebook;
  const pasted = pasteInto(before, line ?? 0, text);
  if (!pasted) return refuse(state, 'pasteIsNotClues');
  const take = (each: State): Step => {
    const written = pasted.clues.map(
      (clue, at) => clue && clue !== before.clues[at] && textsOf(each).spoken.line(at, clue),
    );
    return told(toNextClue(withNotebook(each, pasted), line ?? 0), ...written, nextStep);
  };
  const bringsTiles = pasted.turned.length > 0 && pasted.turned !== notebook.turned;
  return bringsTiles && !isPossible(pasted) ? confirm(state, take, 'askPaste') : take(state);
}

/** The tile is checked here, because a fast typist would get ahead of the coach's answer. */
function enterTile(state: State, entry: TurnedTile): Step {
  const take = (each: State): Step =>
    told(
      withNotebook(withCursor(each, {}), withTile(notebookOf(each), entry)),
      `${textsOf(each).spoken.faceUp(entry.tile, entry.value)}.`,
      nextStep,
    );
  const doubt = doubtAbout(notebookOf(state), entry);
  return doubt ? confirm(withCursor(state, {}), take, 'askTile', entry.tile, entry.value, doubt) : take(state);
}

function withLevel(state: State, change: Partial<Notebook>): State {
  const { level, foreign } = { ...notebookOf(state), foreign: false, ...change };
  const message = { tone: 'plain', saying: ['levelSet', foreign ? null : level], isMinor: true } as const;
  return { ...withNotebook(state, { level, foreign }), message };
}

function pressInClue(state: State, { typed, clue }: AssistantScreen, key: string): State {
  const next = typeClue(typed, key);
  const line = clue ?? 0;
  if (typeof next === 'string') return withCursor(state, { typed: next });
  return toNextClue(withNotebook(state, { clues: notebookOf(state).clues.with(line, next) }), line);
}

function clueCommands(state: State, screen: AssistantScreen, line: number): Command[] {
  const { clues } = notebookOf(state);
  const erase = (): State => {
    if (screen.typed !== '') return withCursor(state, {});
    const target = clues[line] ? line : Math.max(0, line - 1);
    return withCursor(withNotebook(state, { clues: clues.with(target, null) }), { clue: target });
  };
  const toTiles = (): State =>
    clues.includes(null) ? say(state, 'plain', 'cluesMissing') : withCursor(state, { clue: null, following: true });
  return [
    on('typeClue', (key) => pressInClue(state, screen, key)),
    on('move', (key) => withCursor(state, { clue: wrap(line + stepOf(key), LINES.length) }), SPARE),
    on('undoEntry', erase, { keys: KEYS.eraseClue, label: labelOf(textsOf(state), 'eraseClue'), tell }),
    on('editTiles', toTiles, SPARE),
  ];
}

function fill(state: State): Step {
  const notebook = notebookOf(state);
  const certain = certainTiles(notebook);
  if (certain.length === 0) return { state: say(state, 'plain', 'nothingCertain') };
  // The last 2 or 3 ends the board on a console, so the 1s are named first.
  const tiles = certain.toSorted((one, other) => one.value - other.value).map(({ tile }) => tile);
  const message: Message = { tone: 'accent', saying: ['certainEntered', tiles], spot: { tiles } };
  const filled = { ...withNotebook(state, { turned: [...notebook.turned, ...certain] }), message };
  return told(filled, numbersText(textsOf(state), certain), ...tell(filled));
}

function tileCommands(state: State, { cursor }: AssistantScreen): Controls['commands'] {
  const t = textsOf(state);
  const notebook = notebookOf(state);
  const { question, answer } = state;
  const { turned, cashedOut } = notebook;
  const found = answer.outlook?.ok ? answer.outlook.value : null;
  const mend = mendOf(state);
  const isOver = resultOfBoard(notebook) !== null;
  const position = found && question?.kind === 'outlook' ? question.position : null;
  const undo = (): Next => {
    const last = turned.at(-1);
    if (!last && !cashedOut) return say(state, 'plain', 'nothingToUndo');
    const undone = cashedOut
      ? withNotebook(state, { cashedOut: false })
      : withCursor(withNotebook(state, { turned: turned.slice(0, -1) }), { cursor: last?.tile ?? cursor });
    return told(undone, t.spoken.takenBack, nextStep);
  };
  const erase = (tile: number | null): State | null =>
    tile === null ? null : withNotebook(state, { turned: turned.filter((each) => each.tile !== tile) });
  const best = found?.advice?.best;
  const toAdvice = (): State => {
    if (mend) return withNotebook(state, mend);
    return typeof best === 'number' ? withCursor(state, { cursor: best }) : state;
  };
  return [
    on('move', (key) => withCursor(state, { cursor: neighbour(cursor, ...DIRECTIONS[key]) }), SPARE),
    on('toAdvice', toAdvice, shownIf(mend !== null, mend?.foreign ? { label: labelOf(t, 'anyLevel') } : {})),
    isOver
      ? on('typeClue', (typed) => withCursor(startNextBoard(state), { typed, following: true }), { keys: '0–9' })
      : on('enterTile', (key) => enterTile(state, { tile: cursor, value: valueOfSymbol(key) ?? VOLTORB })),
    !isOver && on('fill', () => fill(state)),
    on('cashedOut', () => withNotebook(state, { cashedOut: !cashedOut }), { ...SPARE, tell }),
    on('undoEntry', undo),
    on('eraseTile', () => erase(cursor) ?? state, { ...HIDDEN, typed: (rest) => erase(onlyTileIn(rest)), tell }),
    { ...goalCommand(state, goalsOf(notebook), goalOf(notebook, state.settings.goal)), ...SPARE, tell },
    on('editClues', () => withCursor(state, { clue: 0 }), HIDDEN),
    position && found && oddsCommand(state, position, () => found.odds),
  ];
}

/** `2` for the advised tile, `B3 2` for another, or clues. */
function hear(state: State, { clue }: AssistantScreen, line: string): Next | null {
  const notebook = notebookOf(state);
  const words = wordsOf(line);
  const { outlook } = state.answer;
  const advised = clue === null && outlook?.ok ? outlook.value.advice?.best : undefined;
  const [tile, rest] = tileIn(words) ?? [advised, words];
  const isOneValue = rest.length === 1 || rest === 'voltorb';
  const value = isOneValue ? valuesIn(rest)?.[0] : undefined;
  const isOver = resultOfBoard(notebook) !== null;
  if (value !== undefined && typeof tile === 'number' && !isOver)
    return sightOfNotebook(notebook) ? enterTile(state, { tile, value }) : say(state, 'plain', 'cluesMissing');
  if (!hasDigit(line)) return null;
  return clue === null && !isOver
    ? complain(state, textsOf(state).spoken.notATileAndValue(quoted(line)))
    : writeClues(state, line, clue);
}

function typedCommands(state: State): Command[] {
  const t = textsOf(state);
  const notebook = notebookOf(state);
  const sight = sightOfNotebook(notebook);
  const readLine = (line: number): string => {
    if (sight) return lineText(t, { sight }, line);
    const written = notebook.clues[line];
    return written ? t.spoken.line(line, written) : '';
  };
  const banked = resultOfBoard(notebook)?.banked ?? coinsOnBoard(notebook);
  return [
    ...lineCommands(['rowClue', 'columnClue'], (line, clue) => {
      if (clue === '') return told(state, readLine(line) || t.spoken.noClueYet);
      return parseClueList(clue)?.length === 1 ? writeClues(state, clue, line) : null;
    }),
    reading(state, 'board', () =>
      sight ? readBoard(t, { sight }) : [...LINES.map((_, line) => readLine(line)), spoken(state, ['cluesMissing'])],
    ),
    setting('level', LEVELS, (level) => withLevel(state, { level }), tell),
    reading(state, 'status', () => [joined(sessionText(state), figuresText(t, [[t.assistant.thisBoard, banked]]))]),
  ];
}

export function voltorbAssistantControls(previous: State, screen: AssistantScreen): Controls {
  const state = { ...previous, message: null };
  const t = textsOf(state);
  const notebook = notebookOf(state);
  const { clue, cursor, typed } = screen;
  const { question, answer } = state;
  const { level, foreign, clues } = notebook;
  const isOver = resultOfBoard(notebook) !== null;
  const sight = sightOfNotebook(notebook);
  const changeLevel = (key: string): State => {
    // Inside a clue, as in 6-1, the minus is a separator.
    if (key === '-' && typed !== '') return pressInClue(state, screen, key);
    const step = key === '-' ? -1 : 1;
    return withLevel(state, { level: foreign ? level : clamp(level + step, 1, TOP_LEVEL) });
  };
  const begin = (each: State): Step => told(startNextBoard(each), nextStep);
  return {
    topic: 'assistant',
    pointAt: ({ line, tile = cursor }) =>
      line === undefined && clues.includes(null)
        ? say(state, 'plain', 'cluesMissing')
        : withCursor(state, { clue: line ?? null, cursor: line === undefined ? tile : cursor }),
    paste: clue === null && !isOver ? undefined : (text) => writeClues(state, text.replace(/\s/g, ' '), clue),
    commands: [
      ...(clue === null ? tileCommands(state, screen) : clueCommands(state, screen, clue)),
      clue === null &&
        question?.kind === 'outlook' &&
        answer.outlook?.ok &&
        whyCommand(previous, cursor, () => question.position),
      moreCommand(previous),
      on('changeLevel', changeLevel, shownIf(clue !== null, { bar: 'foremost', label: labelOf(t, 'level') })),
      on('anyLevel', () => withLevel(state, { foreign: !foreign }), {
        ...HIDDEN,
        byEar: () => withLevel(state, { foreign: true }),
        tell,
      }),
      ...typedCommands(state),
      on('session', () => goTo(state, { kind: 'assistantSession', field: 'coins' }), shownIf(clue !== null, SPARE)),
      on(
        'newBoard',
        () => (isOver || !clues.some(Boolean) ? begin(state) : confirm(state, begin, 'askNewBoard')),
        shownIf(isOver),
      ),
      on('menu', () => toMainMenu(state, 'assistant')),
    ],
    announce: () => [
      `${t.assistant.title}: ${t.games.voltorb}. ${foreign ? t.assistant.anyLevel : t.voltorb.level(level)}.`,
      ...(sight ? readBoard(t, { sight }) : [once('assistant', [t.spoken.howToCopy])]),
      nextStep,
    ],
    howToType: clue === null && !isOver ? t.spoken.howToEnter : t.spoken.howToCopy,
    hear: (line) => hear(state, screen, line),
  };
}
