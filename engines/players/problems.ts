import type { NameProblem } from './names.ts';
import type { SaveError } from './save-text.ts';

/** Why a player could not be read, written, found or made. */
export type PlayerProblem =
  | { readonly kind: 'damaged'; readonly file: string; readonly error: SaveError }
  | { readonly kind: 'tooLarge' | 'notAFile' | 'notText'; readonly file: string }
  | { readonly kind: 'tooLargeToImport' | 'notJson' | 'notAnExport' | 'newer' | 'unreadable'; readonly file: string }
  | { readonly kind: 'damagedExport'; readonly file: string; readonly parts: readonly LostPart[] }
  /** `errno` is the system's code, such as `ENOSPC`. */
  | { readonly kind: 'disk'; readonly file: string; readonly errno: string }
  /** Emptying the folder `locks` is the remedy if that process is not Trigal. */
  | { readonly kind: 'inUse'; readonly file: string; readonly pid: number; readonly locks: string }
  | { readonly kind: 'badName'; readonly name: string; readonly cause: NameProblem }
  | { readonly kind: 'unknown' | 'notInTrash'; readonly name: string }
  | { readonly kind: 'ambiguous'; readonly name: string; readonly files: readonly string[] };

/** What a player can lose to a damaged file. `companion` is all of that file. */
export type LostPart =
  | 'companion'
  | 'level'
  | 'flipOrder'
  | 'statistics'
  | 'waiting'
  | 'notes'
  | 'daily'
  | 'course'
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
  /** It is left as it is, and nothing is saved in it. */
  | { readonly kind: 'newer' | 'unreadable'; readonly file: 'companion' | 'history' | 'settings' }
  | { readonly kind: 'historyNotSaved'; readonly problem: PlayerProblem }
  | KeyMapProblem
  | { readonly kind: 'settingsDamaged' | 'editedElsewhere' };
