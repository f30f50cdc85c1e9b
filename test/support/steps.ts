/**
 * What a player does, in words: `press(choose('History'), KEY.share)`. The same steps drive the app in the test's
 * process and the built program in a pseudo-terminal. They are written in English, and work in Spanish too.
 */
import { CATALOGUES } from '../../common/messages/index.ts';
import { GRADES } from '../../engines/game.ts';
import { TARGETS } from '../../engines/rpsls/match.ts';

/** Keys by their names, and then by what they do on the screens that have them. */
export const KEY = {
  up: '\x1b[A',
  down: '\x1b[B',
  right: '\x1b[C',
  left: '\x1b[D',
  home: '\x1b[H',
  end: '\x1b[F',
  delete: '\x1b[3~',
  backspace: '\x7f',
  escape: '\x1b',
  enter: '\r',
  space: ' ',
  tab: '\t',
  altRight: '\x1b[1;3C',
  ctrlA: '\x01',
  ctrlC: '\x03',
  ctrlD: '\x04',
  ctrlN: '\x0e',
  ctrlU: '\x15',
  ctrlZ: '\x1a',

  yes: 'y',
  no: 'n',
  help: '?',
  next: 'n',
  cashOut: 'c',
  markRow: 'r',
  markColumn: 'v',
  markAll: 'x',
  safeLines: 'f',
  undo: 'u',
  coach: 'a',
  goal: 'g',
  suggestGuess: 'm',
  hint: 'i',
  why: 'w',
  review: 'r',
  verdict: 'v',
  nextMistake: 'n',
  share: 's',
  drill: 'p',
  notepad: '\t',
  count: 'a',
  giveUp: 'g',
  startOver: 'n',
  session: 's',
  levelUp: '+',
  filter: '/',
  trash: 't',
  rename: 'r',
  deletePlayer: 'd',
} as const;

/** A step whose keys depend on what the screen shows. */
export interface Aim {
  readonly name: string;
  /** `undefined` while the screen doesn't allow it. */
  keysOn(screen: string): string | undefined;
  /** Whether the program has taken all of those keys, which a pseudo-terminal must wait for. */
  isReached(screen: string, before: string): boolean;
}

/** A string is typed as it is. */
export type Step = string | Aim | readonly Step[];

export function inOrder(step: Step): (string | Aim)[] {
  return typeof step === 'string' || 'name' in step ? [step] : step.flatMap(inOrder);
}

function pairsOf(english: unknown, spanish: unknown): unknown[][] {
  if (typeof english !== 'object') return [[english, spanish]];
  return Object.entries(english ?? {}).flatMap(([key, text]) => pairsOf(text, Object(spanish)[key]));
}

const { en, es } = CATALOGUES;
const TRANSLATIONS = [
  ...pairsOf(en, es),
  ...GRADES.map((grade) => [en, es].map((t) => t.noGuess.gradeLabel(t.noGuess.grades[grade]))),
  ...TARGETS.map((target) => [en, es].map((t) => t.rpsls.format(target))),
];

/** A pattern for an English text of the catalogue, in either language. Any other text stands for itself. */
function either(text: string): string {
  const texts = [text, ...TRANSLATIONS.filter(([english]) => english === text).map(([, spanish]) => String(spanish))];
  return `(?:${texts.map((each) => each.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|')})`;
}

/** Opens the first entry of the menu that has this text, by the key that stands beside it. */
export function choose(label: string): Aim {
  const entry = new RegExp(`^ *(?:❯ )?([0-9a-z]) (?:.*  )?${either(label)}(?: |$)`, 'm');
  return {
    name: `the entry "${label}"`,
    keysOn: (screen) => entry.exec(screen)?.[1],
    isReached: (screen, before) => screen !== before,
  };
}

/** Escape, to the screen with this title. A key that followed it too soon would be taken for an Alt combination. */
export function backTo(title: string): Aim {
  const heading = new RegExp(`TRIGAL  ${either(title)} ─`);
  return {
    name: `the way back to "${title}"`,
    keysOn: (screen) => (heading.test(screen) ? undefined : KEY.escape),
    isReached: (screen) => heading.test(screen),
  };
}

/** Turns the statistics to the page with this name. */
export function turnTo(page: string): Aim {
  const wanted = new RegExp(either(page));
  const turnsOn = (screen: string): number | undefined => {
    const tabs = /^.*‹.*$/m.exec(screen)?.[0].trim().split(/ {2,}/) ?? [];
    const to = tabs.findIndex((tab) => wanted.test(tab));
    return to < 0 ? undefined : to - tabs.findIndex((tab) => tab.includes('‹'));
  };
  return {
    name: `the page "${page}"`,
    keysOn(screen) {
      const turns = turnsOn(screen);
      return turns === undefined ? undefined : stepsAlong(turns, KEY.left, KEY.right);
    },
    isReached: (screen) => turnsOn(screen) === 0,
  };
}

function stepsAlong(distance: number, back: string, forward: string): string {
  return (distance < 0 ? back : forward).repeat(Math.abs(distance));
}

/** The tile in the cursor's double frame, such as `B3`, on a board of 80×24 or more. */
export function cursorOn(screen: string): string | undefined {
  const lines = screen.split('\n');
  const letters = lines.find((line) => /A +B +C +D +E/.test(line));
  if (!letters) return undefined;
  const rowNumberOf = (line: string): string => line.slice(0, letters.indexOf('A') - 4).replace(/\D/g, '');
  const line = lines.find((each) => rowNumberOf(each) && each.slice(0, letters.indexOf('E')).includes('║'));
  const letter = line && letters.slice(line.indexOf('║')).trim()[0];
  return letter && letter + rowNumberOf(line);
}

function walk(from: string, to: string): string {
  const distance = (place: number): number => to.charCodeAt(place) - from.charCodeAt(place);
  return stepsAlong(distance(1), KEY.up, KEY.down) + stepsAlong(distance(0), KEY.left, KEY.right);
}

export function moveTo(tile: string): Aim {
  return {
    name: `a cursor to move to ${tile}`,
    keysOn(screen) {
      const cursor = cursorOn(screen);
      return cursor && walk(cursor, tile);
    },
    isReached: (screen) => cursorOn(screen) === tile,
  };
}

/** With the space bar, since the Enter that opens a board is ignored there for a moment. */
export function flip(first: string, ...others: string[]): Step {
  const tiles = [first, ...others];
  return [moveTo(first), KEY.space, others.map((tile, index) => walk(tiles[index], tile) + KEY.space)];
}

/** `marks` are any of `O123`. In the assistant, the same keys say what turned up. */
export function mark(tile: string, marks: string): Step {
  return [moveTo(tile), marks];
}

/** Types each line at a prompt, with its Enter. */
export function enter(...lines: string[]): string {
  return lines.map((line) => line + KEY.enter).join('');
}

export function alt(key: string): string {
  return KEY.escape + key;
}

export function paste(text: string): string {
  return `\x1b[200~${text}\x1b[201~`;
}

export function hands(...names: string[]): string {
  return names.map((name) => en.rpsls.names.indexOf(name)).join('');
}

export const CASH_OUT = KEY.cashOut + KEY.yes;
/** In Toque y Fama, from the prompt. */
export const GIVE_UP = KEY.notepad + KEY.giveUp + KEY.yes;
/** With the coach off. */
export const ODDS_ON = KEY.coach;
export const ADVICE_ON = KEY.coach + KEY.coach;

/** From the main menu, for a player who has had no duel yet. */
export function duel(strength: 'Easy' | 'Normal' | 'Master'): Step {
  const changes = Array(['Easy', 'Normal', 'Master'].indexOf(strength)).fill(choose('Computer'));
  return [choose('Toque y Fama'), changes, choose('Duel: the computer')];
}
