import type { Result } from '../result.ts';
import type { VoltorbStats } from '../voltorb/career.ts';
import { nameKey } from './names.ts';
import type { PrizeOf } from './prizes.ts';
import type { PlayerProblem } from './problems.ts';
import type { Save } from './save-text.ts';

/** A file in `saves/` or in the trash, with what it holds or why it can't be read. */
export interface Listing {
  readonly file: string;
  /** The name on line 1 or, for a damaged save, the file's name without its extension. */
  readonly name: string;
  readonly save: Result<Save, PlayerProblem>;
  /** When it went to the trash. */
  readonly deleted?: Date;
  /** Only for a companion or a history that is no save's: how many games it holds. Its `save` is then a blank one. */
  readonly games?: number;
}

export function filterListings(listings: readonly Listing[], filter: string): readonly Listing[] {
  const plain = (text: string): string => nameKey(text).normalize('NFD').replace(/\p{M}/gu, '');
  const wanted = plain(filter);
  return wanted === '' ? listings : listings.filter(({ name, file }) => plain(`${name}\n${file}`).includes(wanted));
}

/** What the ranking needs from a companion: how much of a player's total was won with help, and their title. */
export interface Honours extends Pick<VoltorbStats, 'assisted' | 'assistedCoins'> {
  readonly title?: PrizeOf<'title'>;
}

export interface RankedPlayer {
  readonly file: string;
  readonly save: Save;
}

/** The readable players, by coins and then by record. */
export function rank(listings: readonly Listing[]): RankedPlayer[] {
  return listings
    .flatMap(({ file, save }) => (save.ok ? [{ file, save: save.value }] : []))
    .sort(({ save: a }, { save: b }) => b.totals.coins - a.totals.coins || b.totals.record - a.totals.record);
}
