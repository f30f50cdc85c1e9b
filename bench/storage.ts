import { isDeepStrictEqual } from 'node:util';
import { DEFAULT_SETTINGS } from '../common/settings.ts';
import { range } from '../engines/lists.ts';
import type { Profile } from '../engines/players/profile.ts';
import { inCareer } from '../engines/players/waiting.ts';
import { pick, seedRandom } from '../engines/random.ts';
import { APP } from '../src/app.ts';
import { reduce } from '../src/core/reducer.ts';
import { initialState, profileOf } from '../src/core/steps.ts';
import { presentDays } from '../src/days.ts';
import { dataFolder } from '../src/persistence/data-folder.ts';
import { clearLeftovers, namesIn } from '../src/persistence/files.ts';
import { OpenPlayer } from '../src/persistence/open-player.ts';
import { BOARD, must, saveText, seeded } from '../test/support/boards.ts';
import { withDataFolder } from '../test/support/data-folder.ts';
import { Session } from '../test/support/session.ts';
import { heading, ms, nextFrame, quantile, report } from './measuring.ts';

const KILLS = 200;
const LONGEST_DELAY_MICROSECONDS = 16_000;

function openedProfile(root: string): Profile {
  const { player, profile } = must(OpenPlayer.open(dataFolder(root), 'Ana.txt'));
  player.close();
  return profile;
}

/** The profile without what is saved at other moments than a move: the tips seen and the coach's analyses. */
function whatWasPlayed(profile: Profile): object {
  return { ...profile, tipsSeen: [], history: profile.history.map((game) => ({ ...game, analysis: null })) };
}

/** Random keys that end in an action, with the profile before and after it. For odd seeds that action ends a round. */
function script(profile: Profile, seed: number): { keys: string; before: Profile; after: Profile } {
  const settings = DEFAULT_SETTINGS;
  const blank = initialState({
    app: APP,
    settings,
    terminal: { columns: 80, rows: 24 },
    random: seedRandom(BigInt(seed)),
    notices: [],
    ...presentDays(),
  });
  let { state } = reduce({ ...blank, profile }, { type: 'openGame', game: inCareer('voltorb') });
  return seeded(seed, (dice) => {
    let keys = '';
    for (;;) {
      const text = pick([...'hjkljl   o12cyn'], dice);
      const before = profileOf(state);
      state = reduce(state, { type: 'input', input: { type: 'key', key: { name: 'text', text } } }).state;
      keys += text;
      const after = profileOf(state);
      const wanted = seed % 2 === 0 ? after !== before : after.voltorb.totals !== before.voltorb.totals;
      if (wanted && keys.length > 10) return { keys, before, after };
    }
  });
}

export function benchKills(): Promise<void> {
  heading(`${KILLS} SIGKILLs, each 0 to ${LONGEST_DELAY_MICROSECONDS / 1000} ms after the key of an action`);
  return withDataFolder({ 'Ana.txt': saveText() }, async (root) => {
    const folder = dataFolder(root);
    const temporaries = (): number =>
      [folder.saves, folder.companions].flatMap(namesIn).filter((name) => name.includes('.tmp')).length;
    const tally = { before: 0, after: 0, lost: 0, inMidWrite: 0 };
    for (const seed of range(KILLS)) {
      const { keys, before, after } = script(openedProfile(root), seed);
      const session = new Session(root, ['--player', 'Ana', '--game', 'voltorb', '--seed', String(seed)]);
      await session.see('Esc');
      // Opening and closing the help shows that every key before it has been played.
      await session.type(`${keys.slice(0, -1)}?`, 'the rules');
      await session.type('?', 'Actions');
      session.pty.write(keys.slice(-1));
      await new Promise(setImmediate);
      const killAt = performance.now() + seeded(-seed, (dice) => dice(LONGEST_DELAY_MICROSECONDS)) / 1000;
      // A timer is too coarse for delays this short.
      while (performance.now() < killAt);
      await session.kill();
      if (temporaries() > 0) tally.inMidWrite++;
      const found = openedProfile(root);
      const isSame = (profile: Profile): boolean => isDeepStrictEqual(whatWasPlayed(found), whatWasPlayed(profile));
      if (isSame(after)) tally.after++;
      else if (isSame(before)) tally.before++;
      else tally.lost++;
    }
    clearLeftovers(folder);
    report(
      'opened as just before, as just after',
      `${tally.before}, ${tally.after} (${tally.inMidWrite} killed in mid-write)`,
    );
    report('losses', String(tally.lost), ['0', tally.lost === 0]);
    report('temporary files left after a start', String(temporaries()), ['0', temporaries() === 0]);
  });
}

export async function benchList(): Promise<void> {
  heading('Opening the list of players: key to frame, median of 5 starts');
  for (const players of [100, 1000]) {
    const saves = Object.fromEntries(
      range(players).map((n) => [`Player ${n}.txt`, saveText(`Player ${n},${n * 37},9,4,48,3`, BOARD)]),
    );
    await withDataFolder(saves, async (root) => {
      const times: number[] = [];
      for (const _ of range(5)) {
        const session = new Session(root, []);
        await session.see('returning');
        times.push((await nextFrame(session, '2')).ms);
        await session.see('round waiting');
        await session.quit();
      }
      const median = quantile(times, 0.5);
      report(`${players} players, each with a round waiting`, ms(median), ['500 ms', median < 500]);
    });
  }
}
