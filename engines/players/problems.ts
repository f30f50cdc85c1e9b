import type { NameProblem } from './names.ts';
import type { SaveError } from './parse-save.ts';

/** Why a player could not be read, written, found or made. */
export type PlayerProblem =
  | { readonly code: 'damaged'; readonly file: string; readonly error: SaveError }
  | { readonly code: 'tooLarge' | 'notAFile' | 'notText'; readonly file: string }
  | { readonly code: 'tooLargeToImport' | 'notJson' | 'notAnExport' | 'newer' | 'unreadable'; readonly file: string }
  | { readonly code: 'damagedExport'; readonly file: string; readonly parts: readonly LostPart[] }
  /** `errno` is the system's code, such as `ENOSPC`. */
  | { readonly code: 'disk'; readonly file: string; readonly errno: string }
  /** Emptying the folder `locks` is the remedy if that process is not Trigal. */
  | { readonly code: 'inUse'; readonly file: string; readonly pid: number; readonly locks: string }
  | { readonly code: 'badName'; readonly name: string; readonly cause: NameProblem }
  | { readonly code: 'unknown' | 'notInTrash'; readonly name: string }
  | { readonly code: 'ambiguous'; readonly name: string; readonly files: readonly string[] };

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

/** Something that the storage worked around, and that the player should know of. */
export type StorageNotice =
  | { readonly code: 'lost'; readonly parts: readonly LostPart[] }
  /** It is left as it is, and nothing is saved in it. */
  | { readonly code: 'newer' | 'unreadable'; readonly file: 'companion' | 'history' | 'settings' }
  | { readonly code: 'historyNotSaved'; readonly problem: PlayerProblem }
  | { readonly code: 'settingsDamaged' | 'editedElsewhere' };
