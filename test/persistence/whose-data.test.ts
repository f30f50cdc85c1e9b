/** Long runs of all that people, syncs and kills do to a data folder, against a small model of whose each game is. */

import fs from 'node:fs';
import path from 'node:path';
import fc from 'fast-check';
import { afterEach, expect, test, vi } from 'vitest';
import { enter } from '../../engines/players/ledgers.ts';
import { parseSave } from '../../engines/players/save-text.ts';
import { fingerprintOf } from '../../src/persistence/companion-format.ts';
import { findWhole } from '../../src/persistence/found-player.ts';
import { OpenPlayer } from '../../src/persistence/open-player.ts';
import { renamePlayer } from '../../src/persistence/renaming.ts';
import { createPlayer } from '../../src/persistence/roster.ts';
import { listPlayers } from '../../src/persistence/save-files.ts';
import { storedRecord } from '../../src/persistence/stored-games.ts';
import { importPlayer } from '../../src/persistence/transfer.ts';
import { deletePlayer, listTrash, restorePlayer } from '../../src/persistence/trash.ts';
import { roundAfter, soloAfter, WINNING_FLIPS } from '../engines/games.ts';
import { must, saveText } from '../support/boards.ts';
import { fixtureFolder, reopened, tempFolder } from '../support/folders.ts';

/** Few, so that they often clash. */
const NAMES = ['Ana', 'Bo', 'Zoe'];
const FILES = ['Ana.txt', 'Bo.txt', 'Zoe.txt', 'partida.txt'];
const COINS = [0, 7];
const KILLED = new Error('killed');

afterEach(() => vi.restoreAllMocks());

const idOf = (game) => JSON.stringify([game.day, storedRecord(game)]);
const gamesOf = (profile) => profile.history.map(idOf);
const playersIn = (folder) => must(listPlayers(folder));
const readIfAny = (file) => (fs.existsSync(file) ? fs.readFileSync(file, 'utf8') : null);

/** The three rules, done the slow way. Gives the path of a save's companion; `undefined` while any records no name. */
function companionByTheRules(folder, file) {
  const read = (location) => {
    const text = readIfAny(location) ?? '';
    const { name, voltorb } = /\.json(?!l)(?!.*damaged)/.test(location) && text.startsWith('{') ? JSON.parse(text) : {};
    return voltorb && { location, name, numbers: [voltorb.before.fingerprint, voltorb.after.fingerprint] };
  };
  const all = folder.names('companions').flatMap((name) => read(path.join(folder.companions, name)) ?? []);
  if (all.some(({ name }) => !name)) return undefined;
  const time = ({ location }) => fs.statSync(location).mtimeMs;
  all.sort((a, b) => time(b) - time(a));
  const saves = playersIn(folder).map(({ file, save }) => ({
    file,
    place: folder.companionFile(file),
    ...(save.ok && { name: save.value.name, numbers: fingerprintOf(save.value) }),
  }));
  const first = ({ place, name }) =>
    fs.existsSync(place) && (!name || (read(place)?.name ?? name) === name) ? place : undefined;
  const free = all.filter(({ location }) => !saves.some((save) => first(save) === location));
  const second = (save) =>
    first(save) ?? free.find(({ name, numbers }) => name === save.name && numbers.includes(save.numbers))?.location;
  const left = free.filter(({ location }) => !saves.some((save) => second(save) === location));
  const save = saves.find((each) => each.file === file);
  const third =
    left.find(({ numbers }) => numbers.includes(save.numbers)) ?? left.find(({ name }) => name === save.name);
  return second(save) ?? third?.location ?? null;
}

class World {
  /** Each game ever finished, with the names of those who played it or were told that they got it. */
  games = new Map();
  /** Saves moved out of the folder, and the sound texts of damaged ones. */
  away = [];
  finished = 0;
  /** What restoring each entry of the trash gave, since it is slow. */
  restored = new Map();

  constructor(format) {
    this.folder = format === 0 ? tempFolder({ 'Ana.txt': saveText() }) : fixtureFolder(format);
    for (const { file, name } of playersIn(this.folder)) this.know(must(findWhole(this.folder, file)).profile, name);
    for (const id of this.gamesInTrash()) if (!this.games.has(id)) this.games.set(id, new Set(NAMES));
  }

  at(file) {
    return path.join(this.folder.saves, file);
  }

  know(profile, name = profile.name) {
    for (const id of gamesOf(profile)) this.games.set(id, new Set([...(this.games.get(id) ?? []), name]));
  }

  /** Whoever is given the games of `oldName` on purpose. */
  passOn(oldName, name) {
    for (const names of this.games.values()) if (names.has(oldName)) names.add(name);
  }

  open(file) {
    const expected = companionByTheRules(this.folder, file);
    const { companion } = must(findWhole(this.folder, file)).belongings;
    if (expected !== undefined) expect(companion && fs.existsSync(companion) ? companion : null).toBe(expected);
    const hasNameless = expected === undefined;
    const opened = must(OpenPlayer.open(this.folder, file));
    const { profile, notices } = opened;
    // A companion with no name is whoever's has its numbers, so no notice is owed.
    if (hasNameless || notices.some(({ kind }) => ['copied', 'historyAlone', 'lost'].includes(kind)))
      this.know(profile);
    for (const id of gamesOf(profile)) expect([...(this.games.get(id) ?? [profile.name])]).toContain(profile.name);
    return opened;
  }

  play(file, isRound) {
    const { player, profile } = this.open(file);
    const game = isRound
      ? { game: 'voltorb', played: roundAfter(WINNING_FLIPS) }
      : { game: 'toque', played: soloAfter('01234') };
    const next = enter(profile, { ...game, countsToward: { kind: 'career' } }, `${3000 + this.finished++}-01-01`);
    must(player.save(next));
    player.close();
    this.know(next);
  }

  /** Restores an entry of the trash, in a copy of the folder. */
  restoredGames(file) {
    const copy = tempFolder();
    fs.cpSync(this.folder.root, copy.root, { recursive: true, preserveTimestamps: true });
    const restored = must(restorePlayer(copy, file)).file;
    // A damaged save is mended, as its player would.
    this.mend(path.join(copy.saves, restored));
    const games = gamesOf(reopened(copy, restored).profile);
    fs.rmSync(copy.root, { recursive: true });
    return games;
  }

  gamesInTrash() {
    return must(listTrash(this.folder)).flatMap(({ file, games }) => {
      const holder =
        games === undefined ? path.join(this.folder.trash, `${file}.jsonl`) : path.join(this.folder.root, file);
      const key = `${file} ${games} ${readIfAny(holder)}`;
      if (!this.restored.has(key)) this.restored.set(key, this.restoredGames(file));
      return this.restored.get(key);
    });
  }

  mend(location) {
    fs.writeFileSync(location, fs.readFileSync(location, 'utf8').replace(/^#+\n/, ''));
  }

  expectNoLoss() {
    const held = playersIn(this.folder).flatMap(({ file, save }) => {
      if (save.ok) return gamesOf(must(findWhole(this.folder, file)).profile);
      const lines = (readIfAny(`${this.folder.companionFile(file)}l`) ?? '').split('\n');
      return [...this.games.keys()].filter((id) => lines.some((line) => line.includes(JSON.parse(id)[0])));
    });
    const missing = [...this.games.keys()].filter((id) => !held.includes(id));
    if (missing.length > 0) expect(this.gamesInTrash()).toEqual(expect.arrayContaining(missing));
  }
}

const edit = (world, file, old, text) => fs.writeFileSync(world.at(file), world.folder.read(file).replace(old, text));

/** Each takes a sound save's file and the step's other choices. */
const BY_HAND = {
  copy: (world, file, { to }) => to !== file && fs.copyFileSync(world.at(file), world.at(to)),
  renameFile: (world, file, { to }) => fs.renameSync(world.at(file), world.at(to)),
  swap(world, file, { to }) {
    if (to === file || !fs.existsSync(world.at(to))) return;
    fs.renameSync(world.at(file), world.at('swapping'));
    fs.renameSync(world.at(to), world.at(file));
    fs.renameSync(world.at('swapping'), world.at(to));
  },
  editName: (world, file, { name }) => edit(world, file, /^[^,]+/, name),
  editCoins: (world, file, { coins }) => edit(world, file, /,\d+/, `,${coins}`),
  moveOut(world, file) {
    world.away.push(world.folder.read(file));
    fs.rmSync(world.at(file));
  },
  damageSave: (world, file) => edit(world, file, /^/, '###\n'),
  damageCompanion(world, file, { flag }) {
    const companion = world.folder.companionFile(file);
    if (fs.existsSync(companion)) flag ? fs.rmSync(companion) : fs.writeFileSync(companion, 'garbled');
  },
  damageHistory(world, file) {
    const history = `${world.folder.companionFile(file)}l`;
    if (fs.existsSync(history)) fs.appendFileSync(history, 'garbled\n');
  },
  /** A game is played on another machine, and some of its files arrive as conflict copies. */
  sync(world, file, { flag, kill }) {
    world.open(file).player.close();
    const files = [world.at(file), world.folder.companionFile(file), `${world.folder.companionFile(file)}l`];
    const before = files.map(readIfAny);
    world.play(file, flag);
    for (const [index, location] of files.entries()) {
      if (before[index] === null || !((kill + 1) & (1 << index))) continue;
      fs.renameSync(location, location.replace(/\.\w+$/, ` (conflicted copy ${world.finished})$&`));
      fs.writeFileSync(location, before[index]);
    }
  },
};

const BY_TRIGAL = {
  open: (world, file) => world.open(file).player.close(),
  play: (world, file, { flag }) => world.play(file, flag),
  delete: (world, file) => must(deletePlayer(world.folder, file)),
  rename(world, file, { name }) {
    world.passOn(playersIn(world.folder).find((each) => each.file === file).name, name);
    renamePlayer(world.folder, file, name);
  },
};

/** These need no save. */
const ARRIVALS = {
  drop: (world, _, { to, name, coins }) => fs.writeFileSync(world.at(to), saveText(`${name},${coins},0,0,0,1`)),
  moveBack: (world, _, { to }) => world.away.length > 0 && fs.writeFileSync(world.at(to), world.away.shift()),
  mend(world) {
    for (const { file } of playersIn(world.folder)) world.mend(world.at(file));
  },
  create(world, _, { name }) {
    const created = createPlayer(world.folder, name);
    if (created.ok) expect(must(findWhole(world.folder, created.value.file)).profile.history).toEqual([]);
  },
  import: (world, _, { name, coins }) =>
    importPlayer(world.folder, must(parseSave(saveText(`${name},${coins},0,0,0,1`)))),
  restore(world, _, { who }) {
    const trash = must(listTrash(world.folder));
    if (trash.length === 0) return;
    const { file, name, games } = trash[who % trash.length];
    const restored = must(restorePlayer(world.folder, file));
    world.passOn(name, restored.name);
    if (games !== undefined) world.know(must(findWhole(world.folder, restored.file)).profile);
  },
};

const STEP = fc.record({
  act: fc.constantFrom(...Object.keys({ ...BY_HAND, ...BY_TRIGAL, ...ARRIVALS }), 'play', 'play', 'play', 'open'),
  who: fc.nat(11),
  to: fc.constantFrom(...FILES),
  name: fc.constantFrom(...NAMES),
  coins: fc.constantFrom(...COINS),
  flag: fc.boolean(),
  /** How many more changes Trigal makes to the disk. Most steps need fewer than 12. */
  kill: fc.nat(30),
});

/** No format, each released one, and files that releases set aside. */
const STARTS = [0, 1, 2, 3, 4, 'orphaned', 5];

test.each(STARTS)('from format %s, no game is lost, or gained without a notice', (format) => {
  vi.spyOn(fs, 'fsyncSync').mockImplementation(() => {});
  let changesLeft = Number.POSITIVE_INFINITY;
  for (const call of ['renameSync', 'linkSync', 'unlinkSync']) {
    const real = fs[call];
    vi.spyOn(fs, call).mockImplementation((...paths) => {
      if (!/\.(tmp|lock)/.test(String(paths.at(-1))) && changesLeft-- <= 0) throw KILLED;
      real(...paths);
    });
  }
  fc.assert(
    fc.property(fc.array(STEP, { minLength: 10, maxLength: 40, size: 'max' }), (steps) => {
      const world = new World(format);
      for (const step of steps) {
        const sound = playersIn(world.folder).filter(({ save }) => save.ok);
        const act = ARRIVALS[step.act] ?? (sound.length > 0 && (BY_HAND[step.act] ?? BY_TRIGAL[step.act]));
        if (!act) continue;
        const isTrigals = step.act in BY_TRIGAL || ['create', 'import', 'restore'].includes(step.act);
        changesLeft = isTrigals ? step.kill : Number.POSITIVE_INFINITY;
        try {
          act(world, sound[step.who % sound.length]?.file, step);
        } catch (error) {
          if (error !== KILLED) throw error;
        }
        changesLeft = Number.POSITIVE_INFINITY;
        world.expectNoLoss();
      }
    }),
    { seed: STARTS.indexOf(format), numRuns: Number(process.env.RUNS ?? 4), endOnFailure: true },
  );
});
