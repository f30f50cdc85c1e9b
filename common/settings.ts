import { GOALS, type Goal } from '../engines/voltorb/coach/goals.ts';
import type { KeyMap } from './key-map.ts';

export const LANGUAGES = ['es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

const THEME_NAMES = ['dark', 'light', 'colourBlind', 'none'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

const DRAWINGS = ['unicode', 'ascii'] as const;
export type Drawing = (typeof DRAWINGS)[number];

/** What each setting with a fixed list of values can be. */
export const CHOICES = {
  language: LANGUAGES,
  theme: THEME_NAMES,
  animations: [true, false],
  drawing: DRAWINGS,
  mouse: [true, false],
  goal: GOALS,
} as const;

export interface Settings {
  readonly language: Language;
  readonly theme: ThemeName;
  readonly animations: boolean;
  readonly drawing: Drawing;
  readonly mouse: boolean;
  readonly keys: KeyMap;
  /** What the coach's advice aims for. */
  readonly goal: Goal;
  /** The file of the player who was opened last. */
  readonly lastPlayer: string;
}

export const DEFAULT_SETTINGS: Settings = {
  language: 'en',
  theme: 'dark',
  animations: true,
  drawing: 'unicode',
  mouse: true,
  keys: {},
  goal: 'career',
  lastPlayer: '',
};
