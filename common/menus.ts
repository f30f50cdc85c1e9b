/** The entries of the fixed menus, in order. The screens draw them and the reducer acts on them. */

import { GAMES, type GameName } from '../engines/games.ts';
import { MODES } from '../engines/toque-fama/game.ts';
import { GRADES } from '../engines/voltorb/no-guess.ts';

export const WELCOME_ENTRIES = ['newPlayer', 'returning', 'language', 'settings', 'quit'] as const;

/** Letters, since there are more entries than digits. `j` and `k` move. */
export const MAIN_KEYS = {
  voltorb: 'g',
  toque: 't',
  rpsls: 'r',
  daily: 'd',
  puzzles: 'p',
  learn: 'l',
  history: 'h',
  assistant: 'a',
  statistics: 's',
  settings: 'o',
  changePlayer: 'c',
  quit: 'q',
} as const satisfies Record<GameName, string> & Record<string, string>;
export type MainEntry = keyof typeof MAIN_KEYS;
export const MAIN_ENTRIES = Object.keys(MAIN_KEYS) as MainEntry[];

/** What the digits open, from 1. The menu doesn't show them, but players may be used to them. */
export const NUMBERED_MAIN_ENTRIES: readonly MainEntry[] = [
  'voltorb',
  'toque',
  'rpsls',
  'assistant',
  'statistics',
  'settings',
  'changePlayer',
  'quit',
];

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
