import { GAMES, type GameName } from '../engines/games.ts';
import { MODES } from '../engines/toque-fama/game.ts';
import { GRADES } from '../engines/voltorb/no-guess.ts';

/** The entries of the fixed menus, in order. The screens draw them and the reducer acts on them. */
export const WELCOME_ENTRIES = ['newPlayer', 'returning', 'language', 'settings', 'quit'] as const;

/** The entries that came later have letters, so that each number opens what it always has. */
export const MAIN_KEYS = {
  voltorb: '1',
  toque: '2',
  rpsls: '3',
  daily: 'd',
  puzzles: 'p',
  learn: 'l',
  history: 'h',
  assistant: '4',
  statistics: '5',
  settings: '6',
  changePlayer: '7',
  quit: '8',
} as const satisfies Record<GameName, string> & Record<string, string>;
export type MainEntry = keyof typeof MAIN_KEYS;
export const MAIN_ENTRIES = Object.keys(MAIN_KEYS) as MainEntry[];

export const TOQUE_ENTRIES = [...MODES, 'length', 'send'] as const;

export const PUZZLE_ENTRIES = [...GRADES, 'level', 'code'] as const;

export const SETTINGS_ENTRIES = ['language', 'theme', 'animations', 'drawing', 'mouse'] as const;

export const ASSISTANT_ENTRIES = ['voltorb', 'toque'] as const;

export const STATISTICS_TABS = [...GAMES, 'progress', 'ranking'] as const;
export type StatisticsTab = (typeof STATISTICS_TABS)[number];

export const SESSION_FIELDS = ['coins', 'level', 'streak', 'target'] as const;
export type SessionField = (typeof SESSION_FIELDS)[number];

/** What `--game` can open. */
export const SHORTCUTS = [...GAMES, 'assistant'] as const;
export type ShortcutName = (typeof SHORTCUTS)[number];
