import { recordOf } from '../daily/diary.ts';
import { sum } from '../lists.ts';
import type { Profile } from './profile.ts';

/** In solo games of any length, in duels and on their days. */
export function secretsFound({ toque, daily }: Profile): number {
  const totals = Object.values(toque.totals);
  const solo = sum(totals.flatMap(({ histogram }) => histogram));
  const duels = sum(totals.flatMap((each) => Object.values(each.duels).map(({ won }) => won)));
  return solo + duels + recordOf(daily, 'toque').won;
}
