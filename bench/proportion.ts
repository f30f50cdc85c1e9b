/** Checks that a key doesn't get slower with a long paste, many other players, or years of daily games. */

import fs from 'node:fs';
import path from 'node:path';
import { ROOM_KEYS } from '../common/menus.ts';
import { addDays } from '../engines/daily/dates.ts';
import { NEW_DIARY, withResult } from '../engines/daily/diary.ts';
import { range } from '../engines/lists.ts';
import { newProfile } from '../engines/players/profile.ts';
import { presentDays } from '../src/days.ts';
import { storedCompanion } from '../src/persistence/companion.ts';
import { saveText } from '../test/support/boards.ts';
import { withDataFolder } from '../test/support/data-folder.ts';
import { Session } from '../test/support/session.ts';
import { choose, KEY, paste } from '../test/support/steps.ts';
import { heading, ms, nextFrame, quantile, report } from './measuring.ts';

const PASTED = 2000;
const PLAYERS = 10_000;
const KEYS = 200;
const DAYS_IN_TEN_YEARS = 3653;

/** Runs `work` in a session of the first of `players` players, each of whom has `days` days of daily games. */
function withPlayers<T>(players: number, days: number, work: (session: Session) => Promise<T>): Promise<T> {
  const names = range(players).map((n) => `P${n}`);
  const saves = Object.fromEntries(names.map((name) => [`${name}.txt`, saveText(`${name},0,0,0,0,1`)]));
  let daily = NEW_DIARY;
  for (const daysAgo of range(days))
    daily = withResult(daily, 'toque', { day: addDays(presentDays().today, -daysAgo), onTime: true }, true);
  const companionOf = (name: string): string => JSON.stringify(storedCompanion({ ...newProfile(name), daily }));
  return withDataFolder(saves, async (root) => {
    fs.mkdirSync(path.join(root, 'companions'));
    for (const name of names) fs.writeFileSync(path.join(root, 'companions', `${name}.txt.json`), companionOf(name));
    const session = new Session(root, ['--player', 'P0']);
    await session.see('Main menu');
    try {
      return await work(session);
    } finally {
      await session.quit();
    }
  });
}

async function timeToSee(session: Session, keys: string, wanted: string): Promise<number> {
  const start = performance.now();
  await session.type(keys, wanted);
  return performance.now() - start;
}

/** The screens that show days in a row, each with the way there from the main menu, and two keys that undo each other. */
const SCREENS_WITH_DAYS = [
  { name: 'the main menu', way: [], keys: [KEY.down, KEY.up] },
  { name: 'the daily screen', way: [choose('Daily games')], keys: [KEY.left, KEY.right] },
];

function medianKey({ way, keys }: (typeof SCREENS_WITH_DAYS)[number], days: number): Promise<number> {
  return withPlayers(1, days, async (session) => {
    await session.press(...way);
    const times: number[] = [];
    for (const turn of range(KEYS)) {
      const frame = await nextFrame(session, keys[turn % 2]);
      times.push(frame.ms);
    }
    return quantile(times, 0.5);
  });
}

export async function benchProportion(): Promise<void> {
  heading('Work in proportion');
  await withPlayers(1, 0, async (session) => {
    await session.press(choose('Toque y Fama'), choose('Solo'));
    const text = '1'.repeat(PASTED);
    const pasted = await timeToSee(session, paste(text) + KEY.enter, 'error!');
    report(`${PASTED} characters pasted into a prompt, and Enter`, ms(pasted), ['100 ms', pasted < 100]);
    const typed = await timeToSee(session, `${text}${KEY.ctrlU}12345${KEY.enter}`, '❯2 ');
    report('the same from a terminal that brackets no paste', ms(typed), ['500 ms', typed < 500]);
  });
  await withPlayers(PLAYERS, 0, async (session) => {
    const opening = await timeToSee(session, ROOM_KEYS.statistics, 'Ranking');
    report(`opening the statistics among ${PLAYERS} players`, ms(opening), ['100 ms', opening < 100]);
    report('turning to the ranking', ms(await timeToSee(session, KEY.left, 'P1 ')));
  });
  for (const screen of SCREENS_WITH_DAYS) {
    const none = await medianKey(screen, 0);
    const years = await medianKey(screen, DAYS_IN_TEN_YEARS);
    report(`a key on ${screen.name}: no days played, ten years`, `${ms(none)}, ${ms(years)}`, [
      'at most half as much again',
      years <= 1.5 * none,
    ]);
  }
}
