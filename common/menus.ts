/** The entries of the fixed menus that more than one screen must know of, in order. */

import { GAMES, type GameName, rulesOf } from '../engines/games.ts';
import type { Profile } from '../engines/players/profile.ts';

export const WELCOME_ENTRIES = ['newPlayer', 'returning', 'continueAs', 'language', 'settings', 'quit'] as const;
export type WelcomeEntry = (typeof WELCOME_ENTRIES)[number];

/** The main menu's entries after the games, with their keys. `j` and `k` move. */
export const ROOM_KEYS = {
  daily: 'd',
  puzzles: 'p',
  course: 'l',
  prizes: 'z',
  history: 'h',
  assistant: 'a',
  statistics: 's',
  settings: 'o',
  changePlayer: 'c',
  quit: 'q',
} as const;
export type MainEntry = GameName | keyof typeof ROOM_KEYS;
export const MAIN_ENTRIES = [...GAMES, ...Object.keys(ROOM_KEYS)] as MainEntry[];
const NOT_FOR_GUESTS: readonly MainEntry[] = ['prizes', 'statistics', 'changePlayer', 'quit'];
export const GUESTS_ENTRIES = MAIN_ENTRIES.filter((entry) => !NOT_FOR_GUESTS.includes(entry));

/** The games that keep totals in the profile. */
const CAREERS = GAMES.filter((game): game is GameName & keyof Profile => rulesOf(game).count !== undefined);
export const STATISTICS_TABS = [...CAREERS, 'progress', 'ranking'] as const;
export type StatisticsTab = (typeof STATISTICS_TABS)[number];

/** A small stage shows a page one part at a time. */
export const STATISTICS_PARTS: Readonly<Record<StatisticsTab, number>> = {
  voltorb: 4,
  toque: 3,
  rpsls: 2,
  progress: 4,
  ranking: 1,
};

export const SESSION_FIELDS = ['coins', 'level', 'streak', 'target'] as const;
export type SessionField = (typeof SESSION_FIELDS)[number];

/** One tile of a strip that shows how far a player has come. */
export interface Pip {
  readonly text: string;
  readonly state: 'done' | 'now' | 'missed' | 'ahead';
}

/** Where a player stands in one part of the room. */
export interface Standing {
  readonly pips?: readonly Pip[];
  /** Missing until there is something to tell. */
  readonly text?: string;
  /** For a small stage. */
  readonly brief?: string;
}

/** An entry of any menu, as it is drawn or read out. */
export interface Entry {
  readonly label: string;
  /** The key that opens it. By default, its number in the list. */
  readonly key?: string;
  /** A short remark. */
  readonly aside?: string;
  /** A sign before the remark, or the room for one. */
  readonly mark?: 'good' | 'bad' | 'none';
  /** In the remark's place: how far the game that waits here has come. */
  readonly waiting?: string;
  /** A setting, which choosing the entry changes. */
  readonly value?: string;
  /** A sentence on what it is. */
  readonly detail?: string;
  /** Only the main menu has these. */
  readonly standing?: Standing;
  readonly gapBefore?: boolean;
}
