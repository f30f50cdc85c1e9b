export const LANGUAGES = ['es', 'en'] as const;
export type Language = (typeof LANGUAGES)[number];

export const THEME_NAMES = ['dark', 'light', 'colourBlind', 'none'] as const;
export type ThemeName = (typeof THEME_NAMES)[number];

export interface Settings {
  readonly language: Language;
  readonly theme: ThemeName;
  readonly animations: boolean;
}
