/** Where a player stands, across their games. */

import { recordOf } from '../daily/diary.ts';
import { sum } from '../lists.ts';
import type { Profile } from './profile.ts';

/** Whether the player has found a secret, and so needs the rules no more. */
export function knowsToque({ toque, daily }: Profile): boolean {
  const totals = Object.values(toque.totals);
  const solo = sum(totals.flatMap(({ histogram }) => histogram));
  const duels = sum(totals.flatMap((each) => Object.values(each.duels).map(({ won }) => won)));
  return solo + duels + recordOf(daily, 'toque').won > 0;
}
