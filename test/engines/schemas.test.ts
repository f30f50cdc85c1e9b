import * as v from 'valibot';
import { expect, test } from 'vitest';
import { Salvager } from '../../engines/schemas.ts';

const BLANK = { level: 1, coins: [] };

test.each([
  [{ level: 3, coins: [4, 5] }, { level: 3, coins: [4, 5] }, 0],
  [{ level: 'x', coins: [4, 'y', 5] }, { level: 1, coins: [4, 5] }, 2],
  [{ level: 3, coins: 7 }, { level: 3, coins: [] }, 1],
  [null, BLANK, 1],
])('of %j, the sound pieces are kept and each loss is reported', (stored, kept, losses) => {
  let reported = 0;
  const salvager = new Salvager(() => reported++);
  const schema = salvager.fields(BLANK, { level: v.number(), coins: salvager.list(v.number()) });
  expect([v.parse(schema, stored), reported]).toEqual([kept, losses]);
});
