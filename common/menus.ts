import { GAMES } from '../engines/games.ts';

/** The entries of the fixed menus, in order. The screens draw them and the reducer acts on them. */
export const WELCOME_ENTRIES = ['newPlayer', 'returning', 'language', 'settings', 'quit'] as const;

export const MAIN_ENTRIES = [...GAMES, 'assistant', 'statistics', 'settings', 'changePlayer', 'quit'] as const;

export const SETTINGS_ENTRIES = ['language', 'theme', 'animations', 'drawing'] as const;

export const ASSISTANT_ENTRIES = ['voltorb', 'toque'] as const;

export const STATISTICS_TABS = [...GAMES, 'ranking'] as const;
export type StatisticsTab = (typeof STATISTICS_TABS)[number];

export const SESSION_FIELDS = ['coins', 'level', 'streak', 'target'] as const;
export type SessionField = (typeof SESSION_FIELDS)[number];

/** What `--game` can open. */
export const SHORTCUTS = [...GAMES, 'assistant'] as const;
export type ShortcutName = (typeof SHORTCUTS)[number];
