import type { Answer, Question } from '../../common/coach-protocol.ts';
import type { Key } from '../../common/keys.ts';
import type { Target } from '../../common/mouse.ts';
import type { Settings } from '../../common/settings.ts';
import type { Size } from '../../common/stage.ts';
import type { Days } from '../../engines/daily/dates.ts';
import type { Honours, Listing, RankedPlayer } from '../../engines/players/listing.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import type { Profile } from '../../engines/players/profile.ts';
import type { Place } from '../../engines/players/waiting.ts';

export type Timer = 'animation' | 'enterHeld' | 'retrySave';

export type StorageRequest =
  | { readonly type: 'list'; readonly trash: boolean }
  | { readonly type: 'create'; readonly name: string }
  | { readonly type: 'open' | 'restore'; readonly file: string }
  | { readonly type: 'delete'; readonly file: string; readonly name: string }
  | { readonly type: 'rename'; readonly file: string; readonly name: string }
  | { readonly type: 'rank' }
  /** Saves whatever of the profile is not on disk yet, and lets the player go. */
  | { readonly type: 'close'; readonly profile: Profile | null }
  | { readonly type: 'readHonours'; readonly files: readonly string[] }
  | { readonly type: 'save'; readonly profile: Profile }
  | { readonly type: 'saveSettings'; readonly change: Partial<Settings> };

export interface SaveOutcome {
  readonly unsaved: PlayerProblem | null;
  readonly notice: StorageNotice | null;
}

export type StorageReply =
  | { readonly type: 'listed'; readonly listings: readonly Listing[] }
  | {
      readonly type: 'opened';
      readonly profile: Profile;
      readonly file: string | null;
      readonly notices: readonly StorageNotice[];
      readonly unsaved: PlayerProblem | null;
    }
  | { readonly type: 'ranked'; readonly ranking: readonly RankedPlayer[] }
  | { readonly type: 'honoursRead'; readonly byFile: readonly (readonly [string, Honours | null])[] }
  | { readonly type: 'renamed'; readonly file: string; readonly name: string; readonly listings: readonly Listing[] }
  | { readonly type: 'deleted'; readonly file: string; readonly name: string }
  | { readonly type: 'restored' | 'madeOfCopy'; readonly name: string }
  | { readonly type: 'settingsLeftAlone'; readonly notice: StorageNotice }
  | ({ readonly type: 'saved'; readonly file: string | null } & SaveOutcome)
  | ({ readonly type: 'closed' } & SaveOutcome)
  | { readonly type: 'settingsNotSaved' | 'refused'; readonly problem: PlayerProblem };

/** Work that the reducer asks for, as data. */
export type Effect =
  | { readonly type: 'storage'; readonly request: StorageRequest }
  /** Replaces the timer of that name; `null` only cancels it. */
  | { readonly type: 'timer'; readonly timer: Timer; readonly ms: number | null }
  /** Replaces the coach's current question; `null` only cancels it. */
  | { readonly type: 'ask'; readonly question: Question | null }
  /** Copies the text to the clipboard, and prints it on quitting. */
  | { readonly type: 'share'; readonly text: string }
  | { readonly type: 'quit' | 'suspend' };

/** A key press, a mouse action, or an event from the menu or prompt that took the key. */
export type Input =
  | { readonly type: 'key'; readonly key: Key }
  | { readonly type: 'highlight' | 'select'; readonly index: number }
  /** The prompt's whole text before the cursor. */
  | { readonly type: 'type'; readonly before: string }
  | { readonly type: 'submit' }
  | { readonly type: 'click'; readonly target: Target; readonly right: boolean }
  | { readonly type: 'wheel'; readonly key: 'up' | 'down' }
  /** A whole line, in the line modes. `null` if it was too long to read. */
  | { readonly type: 'line'; readonly line: string | null }
  /** Sent after a menu or prompt has handled Enter, because the key may still be held down. */
  | { readonly type: 'enterTaken' };

export type Action =
  | { readonly type: 'input'; readonly input: Input }
  | { readonly type: 'storage'; readonly reply: StorageReply }
  | { readonly type: 'timer'; readonly timer: Timer }
  | { readonly type: 'answer'; readonly question: Question | null; readonly answer: Answer }
  | { readonly type: 'resize'; readonly terminal: Size }
  /** A listener has been told all that came of their line. */
  | { readonly type: 'heard' }
  | { readonly type: 'newDay'; readonly days: Days }
  /** What the command line asks for. */
  | { readonly type: 'openGame'; readonly game: Place | 'assistant' }
  /** What a page's address asks for. */
  | { readonly type: 'openFragment'; readonly fragment: string }
  /** The browser's own choice, which is not saved as the player's. */
  | { readonly type: 'usualTheme'; readonly theme: Settings['theme'] };
