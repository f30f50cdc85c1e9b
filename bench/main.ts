/**
 * `npm run bench` runs every section, and `npm run bench -- keys coach` only those. An argument may also be a file of
 * boards or of people's hands.
 */

import fs from 'node:fs';
import os from 'node:os';
import path from 'node:path';
import { benchCoach } from './coach.ts';
import { benchGuessing } from './guessing.ts';
import { benchAnimation, benchKeys, benchMemory } from './keys.ts';
import { benchLongRun } from './long-run.ts';
import { benchLadder, benchPeople, benchRpsls, benchToque } from './opponents.ts';
import { benchPage } from './page.ts';
import { benchProportion } from './proportion.ts';
import { benchPuzzles } from './puzzles.ts';
import { benchStartUp } from './start-up.ts';
import { benchStopping } from './stopping.ts';
import { benchKills, benchList } from './storage.ts';
import { benchTeaching } from './teaching.ts';
import { benchWinRates } from './win-rates.ts';

/** The coach comes first, so that the peak of memory that it reports is its own. */
const SECTIONS: Record<string, () => void | Promise<void>> = {
  coach: benchCoach,
  stopping: benchStopping,
  teaching: benchTeaching,
  guessing: benchGuessing,
  puzzles: benchPuzzles,
  'start-up': benchStartUp,
  keys: benchKeys,
  animation: benchAnimation,
  memory: benchMemory,
  page: benchPage,
  list: benchList,
  kills: benchKills,
  proportion: benchProportion,
  toque: benchToque,
  rpsls: benchRpsls,
  ladder: benchLadder,
  'win-rates': benchWinRates,
  'long-run': benchLongRun,
};

const wanted = process.argv.slice(2);
console.log(`${os.cpus()[0].model}, ${os.availableParallelism()} cores, ${os.type()}, Node ${process.version}`);
for (const name of wanted.length > 0 ? wanted : Object.keys(SECTIONS)) {
  // npm runs scripts in the project's folder, and says where it was called from.
  const file = path.resolve(process.env.INIT_CWD ?? '.', name);
  if (Object.hasOwn(SECTIONS, name)) await SECTIONS[name]();
  else if (fs.statSync(file, { throwIfNoEntry: false })?.isFile()) {
    const text = fs.readFileSync(file, 'utf8');
    (/^[0-4\s]+$/.test(text) ? benchPeople : benchCoach)(text);
  } else {
    console.error(`"${name}" is neither a file nor one of: ${Object.keys(SECTIONS).join(', ')}.`);
    process.exitCode = 2;
  }
}
