/** The guest, as one exported player in the browser's storage. Writing it is synchronous, as writing a file is. */

import * as v from 'valibot';
import { CHOICES, type Settings } from '../../common/settings.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import { newProfile, type Profile } from '../../engines/players/profile.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import type { StorageReply, StorageRequest } from '../core/actions.ts';
import { parseJson } from '../persistence/documents.ts';
import { exportOf, lostIn, readExport } from '../persistence/export-format.ts';

const GUEST_KEY = 'trigal';
const DAMAGED_KEY = 'trigal damaged';
const SETTINGS_KEY = 'trigal settings';

const SETTINGS = v.partial(
  v.object({
    language: v.picklist(CHOICES.language),
    theme: v.picklist(CHOICES.theme),
    animations: v.boolean(),
    goal: v.picklist(CHOICES.goal),
  }),
);

/** A browser that refuses storage throws as soon as it is named. */
function inStorage<T>(use: (storage: Storage) => T): Result<T, PlayerProblem> {
  try {
    return ok(use(localStorage));
  } catch (error) {
    const isFull = error instanceof DOMException && error.name === 'QuotaExceededError';
    return fail({ kind: 'disk', file: GUEST_KEY, errno: isFull ? error.name : 'SecurityError' });
  }
}

function storedAt(key: string): string | null {
  const stored = inStorage((storage) => storage.getItem(key));
  return stored.ok ? stored.value : null;
}

/** Only those that the guest has chosen. */
export function chosenSettings(): Partial<Settings> {
  return v.parse(v.fallback(SETTINGS, {}), parseJson(storedAt(SETTINGS_KEY) ?? ''));
}

export class BrowserDisk {
  /** What this tab last read or wrote. */
  private known: string | null = null;
  /** Set if a newer Trigal stored the guest, who is then left alone. */
  private refusal: PlayerProblem | null = null;
  /** Damaged text, which no save may replace until there has been room to copy it. */
  private damaged: string | null = null;

  /** Another tab has played since, and a save would undo its moves. */
  get isStale(): boolean {
    return storedAt(GUEST_KEY) !== this.known;
  }

  open(name: string): StorageReply {
    const stored = inStorage((storage) => storage.getItem(GUEST_KEY));
    const opened = { type: 'opened', file: null, profile: newProfile(name), notices: [], unsaved: null } as const;
    if (!stored.ok) return { ...opened, unsaved: stored.error };
    const text = stored.value;
    this.known = text;
    if (text === null) return opened;

    const read = readExport(text, GUEST_KEY);
    if (!read.ok && read.error.kind === 'newer') {
      this.refusal = read.error;
      return { ...opened, unsaved: read.error };
    }
    const isDamaged = !read.ok || lostIn(read.value).length > 0;
    if (isDamaged) this.damaged = text;
    const notices: StorageNotice[] = isDamaged ? [{ kind: 'guestDamaged' }] : [];
    const profile = read.ok ? { ...read.value.profile, name } : opened.profile;
    return { ...opened, profile, notices, unsaved: this.copyDamaged() };
  }

  perform(request: StorageRequest): StorageReply | null {
    if (request.type === 'save')
      return { type: 'saved', file: null, notice: null, unsaved: this.save(request.profile) };
    if (request.type !== 'saveSettings') throw new Error(`A guest has no use for "${request.type}".`);
    const text = JSON.stringify({ ...chosenSettings(), ...request.change });
    const saved = inStorage((storage) => storage.setItem(SETTINGS_KEY, text));
    return saved.ok ? null : { type: 'settingsNotSaved', problem: saved.error };
  }

  private save(profile: Profile): PlayerProblem | null {
    // A stale tab takes no input, so all that it could save is an analysis, which is done again.
    if (this.refusal || this.isStale) return this.refusal;
    const uncopied = this.copyDamaged();
    if (uncopied) return uncopied;
    const text = JSON.stringify(exportOf(profile));
    const saved = inStorage((storage) => storage.setItem(GUEST_KEY, text));
    if (!saved.ok) return saved.error;
    this.known = text;
    return null;
  }

  private copyDamaged(): PlayerProblem | null {
    const { damaged } = this;
    if (damaged === null) return null;
    const copied = inStorage((storage) => storage.setItem(DAMAGED_KEY, damaged));
    if (!copied.ok) return copied.error;
    this.damaged = null;
    return null;
  }
}
