import type { NameProblem } from './names.ts';
import type { SaveError } from './save-text.ts';

/** Why a player could not be read, written, found or made. */
export type PlayerProblem =
  | { readonly kind: 'damaged'; readonly file: string; readonly error: SaveError }
  | { readonly kind: 'tooLarge' | 'notAFile' | 'notText'; readonly file: string }
  | { readonly kind: 'tooLargeToImport' | 'notJson' | 'notAnExport' | 'newer'; readonly file: string }
  | { readonly kind: 'damagedExport'; readonly file: string; readonly parts: readonly LostPart[] }
  /** `errno` is the system's code, such as `ENOSPC`, or the name of a browser's error. */
  | { readonly kind: 'disk'; readonly file: string; readonly errno: string }
  /**
   * Process `pid` holds the player's lock. If that process is not Trigal, the remedy is to empty the folder `locks`.
   */
  | { readonly kind: 'inUse'; readonly file: string; readonly pid: number; readonly locks: string }
  | { readonly kind: 'badName'; readonly name: string; readonly cause: NameProblem }
  | { readonly kind: 'unknown' | 'notInTrash'; readonly name: string }
  | { readonly kind: 'ambiguous'; readonly name: string; readonly files: readonly string[] };

/** The parts of a player's data that a damaged file can lose. `companion` means that whole file. */
export type LostPart =
  | 'companion'
  | 'level'
  | 'flipOrder'
  | 'statistics'
  | 'waiting'
  | 'notes'
  | 'daily'
  | 'course'
  | 'prizes'
  | 'tips'
  | 'assistant'
  | 'history'
  | 'someHistory';

/** Why the settings' map of keys is ignored. `key` is as the player wrote it. */
export type KeyMapProblem =
  { readonly kind: 'keysNotPairs' } | { readonly kind: 'keyUnknown' | 'keyReserved'; readonly key: string };

/** Something that the storage worked around, and that the player should know of. */
export type StorageNotice =
  | { readonly kind: 'lost'; readonly parts: readonly LostPart[] }
  | { readonly kind: 'historyBehind'; readonly games: number }
  /** The save has been given a copy of this player's companion and history. */
  | { readonly kind: 'copied'; readonly name: string }
  /** A companion or a history that is no save's has the player's name or their file's. */
  | { readonly kind: 'unclaimed'; readonly name: string; readonly games: number }
  /** With no companion, nothing shows that the history is this save's. */
  | { readonly kind: 'historyAlone' }
  /** Some or all of what a browser had stored for its guest. */
  | { readonly kind: 'guestDamaged' }
  /** The settings are left untouched, and no change is saved in them. */
  | { readonly kind: 'settingsNewer' | 'settingsUnreadable' }
  | KeyMapProblem
  | { readonly kind: 'settingUnknown'; readonly key: string }
  | { readonly kind: 'settingWrong'; readonly key: string; readonly choices: readonly string[] }
  | { readonly kind: 'settingsDamaged'; readonly line: number }
  /** An open player's files changed. They were left, or went to the trash, or the unsaved moves went there instead. */
  | { readonly kind: 'changedElsewhere' | 'editedElsewhere' | 'movesInTrash' };
