/** The keys of each command, and how a text names a command to whoever reads or hears it. */

import { range } from '../engines/lists.ts';
import { type KeyMap, mappedCap } from './key-map.ts';
import { piecesOf } from './keys.ts';
import { capitalised } from './messages/formats.ts';
import type { CommandId, Messages } from './messages/index.ts';

/** The keys on the key bar. After a `|`, more that the help lists. After another, those that need no telling. */
export const KEYS: Partial<Record<CommandId, string>> = {
  help: '?',
  back: 'Esc',
  menu: 'Esc',
  quit: 'Ctrl-C',
  yes: 'y||s',
  no: 'n|Esc',
  choose: '↑↓|j k',
  jump: 'PgUp PgDn||Home End',
  open: 'Enter',
  accept: 'Enter',
  change: '←→|h l Space',
  page: '←→|h l Tab|Space Enter',
  scroll: '↑↓|PgUp PgDn|j k',
  newPlayer: 'n',
  filter: '/',
  keepFilter: 'Tab',
  clearFilter: 'Esc',
  rename: 'r',
  delete: 'd|Del',
  trash: 't',
  day: '←→|PgUp PgDn|h l',
  waitingDay: 'Tab',
  course: 'l',
  prizes: 'z',

  move: '←↑↓→|h j k l',
  flip: 'Enter|Space',
  mark: 'O 1 2 3|0',
  memo: 'm',
  markRow: 'r',
  markColumn: 'v',
  markAll: 'x',
  safeLines: 'f',
  undoMarks: 'u',
  hint: 'i',
  why: 'w',
  coach: 'a',
  coachOff: 'a',
  goal: 'g',
  cashOut: 'c',
  giveUpBoard: 'c',
  nextRound: 'n',
  otherDaily: 'n',
  review: 'r',
  share: 's',
  playDayAgain: 'p',

  guess: 'Enter',
  pickSlot: '←→',
  eraseDigit: 'Backspace||Del',
  eraseGuess: 'Ctrl-U',
  notepad: 'Tab',
  toPrompt: 'Tab|Enter',
  note: '0–9',
  noteRow: '↑↓|j k',
  suggest: 'm',
  count: 'a',
  whyGuess: 'w',
  giveUp: 'g',
  nameGuest: 'Tab',
  goOn: 'c',
  seeSecret: 'v',
  newGame: 'n',
  pickHand: '←→|h l|↑↓ j k',
  playHand: 'Enter|Space',
  throwHand: '0–4',
  restart: 'n',

  toExercise: 'Enter|Space',
  lessonText: 't',
  check: 'Enter',
  nextExercise: 'Enter|n',
  solution: 'i',
  skip: 'n',
  drill: 'p',
  drillLesson: 'p',
  drillWeakest: 'p',
  resumeOrStart: 'p',
  shareGame: 's',
  nextMistake: 'n',
  step: '←→|h l Enter|↑↓ j k Space',
  verdict: 'v|End',
  firstMove: 'Home',
  whyMove: 'w',
  playOut: 'p',
  otherSide: 'Tab',

  typeClue: '0–9||/ , ; Space Enter',
  eraseClue: 'u|Del|Backspace',
  editTiles: 'Tab',
  editClues: 'Tab',
  toAdvice: 'Enter|Space',
  enterTile: 'O 1 2 3|0',
  fill: 'f',
  cashedOut: 'c',
  undoEntry: 'u|Backspace',
  eraseTile: 'Del',
  changeLevel: '+ -||=',
  anyLevel: 'a',
  session: 's',
  newBoard: 'n',
  pickAnswer: '↑↓',
  removeAnswer: 'Del|Backspace',
  clearAnswers: 'Ctrl-N',
};

/** The keys that an entry of `KEYS` names, as `idOf` calls them. */
export function keysIn(written: string): string[] {
  return written.split(/[ |]/).flatMap((cap) => {
    const isDigitRange = cap.includes('–');
    if (isDigitRange) return range(Number(cap.at(-1)) + 1).map(String);
    return piecesOf(cap).flatMap(({ key }) => key ?? []);
  });
}

/** Of an entry of `KEYS`, the caps that the key bar shows. */
export function barCapsIn(written: string): string {
  const [inBar] = written.split('|');
  return inBar.trim();
}

/** Of an entry of `KEYS`, the caps that the help lists. */
export function helpCapsIn(written: string): string {
  const [inBar, onlyInHelp = ''] = written.split('|');
  return `${inBar} ${onlyInHelp}`.trim();
}

export function labelOf({ commands }: Messages, id: CommandId): string {
  const [label] = commands[id];
  return label;
}

/** What the command does, in a line. */
export function helpOf({ commands }: Messages, id: CommandId): string {
  const [, does] = commands[id];
  return does;
}

/** The words that can be typed for a command, the usual one first. */
export function phrasesOf({ commands }: Messages, id: CommandId): string[] {
  const [, , phrases] = commands[id];
  return phrases?.split(', ') ?? [];
}

/**
 * A text names a command as `{key, hint}`, as `{keys, choose}` for all that the key bar shows, or as `{press, hint}`
 * with its verb. On screen that is the player's own key. In lines, where `map` is `null`, it is the word to type.
 */
export function withCommandsNamed(text: string, t: Messages, map: KeyMap | null): string {
  return text.replace(/\{(keys?|[Pp]ress), (\w+)\}/g, (mark, form: string, id: CommandId) => {
    if (!Object.hasOwn(t.commands, id)) return mark;
    const written = KEYS[id] ?? '';
    const shown = barCapsIn(written);
    const cap = form === 'keys' ? shown : (piecesOf(shown).at(0)?.text ?? '');
    const name = map ? mappedCap(map, cap, keysIn(written)) || cap : phrasesOf(t, id)[0];
    if (form.startsWith('key')) return name;
    const withVerb = `${map ? t.press : t.type} ${name}`;
    return form === 'Press' ? capitalised(withVerb) : withVerb;
  });
}
