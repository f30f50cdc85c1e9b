import { excerpt, padEnd } from '../../common/fit-text.ts';
import { printable } from '../../engines/characters.ts';
import type { Listing } from '../../engines/players/listing.ts';
import { MAX_NAME_COLUMNS } from '../../engines/players/names.ts';
import { formatSave, type Save } from '../../engines/players/save-text.ts';
import type { Context, Subcommand } from '../cli/context.ts';
import { DataError, orThrow, UsageError } from '../cli/errors.ts';
import { print, toJson, warn } from '../cli/output.ts';
import { oneOf, required } from '../cli/values.ts';
import { clearLeftovers } from '../persistence/files.ts';
import { renamePlayer } from '../persistence/renaming.ts';
import { findPlayer, listPlayers } from '../persistence/save-files.ts';
import { exportPlayer, importPlayer, readImport } from '../persistence/transfer.ts';
import { deletePlayer, findNewestInTrash, listTrash, restorePlayer } from '../persistence/trash.ts';

const VERBS = ['list', 'show', 'import', 'export', 'rename', 'delete', 'restore'] as const;

type Verb = (typeof VERBS)[number];

const ARGUMENTS: Record<Verb, readonly string[]> = {
  list: [],
  show: ['FILE'],
  import: ['FILE'],
  export: ['NAME'],
  rename: ['NAME', 'NEW'],
  delete: ['NAME'],
  restore: ['NAME'],
};

const VERB_OF_OPTION = { json: 'list', trash: 'list', all: 'export' };

async function list({ options, folder, t }: Context): Promise<void> {
  const listings = orThrow(('trash' in options ? listTrash : listPlayers)(folder), t.problem);
  const asJson = ({ name, file, save, games }: Listing): object =>
    save.ok
      ? { name, file, damaged: false, ...save.value.totals, roundWaiting: save.value.table !== null, games }
      : { name, file, damaged: true, error: t.problem(save.error) };
  const asLine = ({ name, file, save, games }: Listing): string => {
    const label = padEnd(excerpt(name, MAX_NAME_COLUMNS), MAX_NAME_COLUMNS);
    if (!save.ok) return `${label}  ${t.cli.damagedLine(t.problem(save.error))}`;
    if (games !== undefined) return `${label}  ${t.players.unclaimed(games)}  (${printable(file)})`;
    const { totals, table } = save.value;
    return `${label}  ${t.cli.playerLine(totals.coins, totals.highestLevel, table !== null)}  (${printable(file)})`;
  };
  if ('json' in options) await print(toJson(listings.map(asJson)));
  else if (listings.length > 0) await print(listings.map(asLine).join('\n'));
  else warn('trash' in options ? t.players.emptyTrash : t.cli.noPlayers);
}

function printSave(save: Save): Promise<void> {
  return print(formatSave(save).trimEnd());
}

const ACTIONS: Record<Verb, (context: Context, ...values: string[]) => Promise<void>> = {
  list,

  show: ({ t }, file) => printSave(orThrow(readImport(file), t.problem).save),

  async import({ t, folder }, file) {
    const { save, profile } = orThrow(readImport(file), t.problem);
    const added = importPlayer(folder, save, profile);
    if (!added.ok && added.error.kind === 'badName') throw new DataError(t.cli.importTaken(added.error.name));
    const { name, file: stored } = orThrow(added, t.problem);
    warn(t.cli.imported(name, stored));
  },

  async export({ t, folder, options }, name) {
    const player = orThrow(findPlayer(folder, name), t.problem);
    const save = orThrow(player.save, t.problem);
    if (!('all' in options)) return printSave(save).then(() => warn(t.cli.exportNote));
    const { document, lost, notices } = orThrow(exportPlayer(folder, player.file), t.problem);
    // Some shells re-encode what they redirect to a file.
    await print(toJson(document, 'ascii'));
    for (const notice of notices) warn(t.say.notice(notice));
    if (lost.length > 0) warn(t.cli.exportLost(lost));
  },

  async rename({ t, folder }, name, newName) {
    const player = orThrow(findPlayer(folder, name), t.problem);
    const renamed = orThrow(renamePlayer(folder, player.file, newName), t.problem);
    warn(t.say.renamed(player.name, renamed.name));
  },

  async delete({ t, folder }, name) {
    const player = orThrow(findPlayer(folder, name), t.problem);
    orThrow(deletePlayer(folder, player.file), t.problem);
    warn(t.cli.deleted(player.name));
  },

  async restore({ t, folder }, name) {
    const newest = orThrow(findNewestInTrash(folder, name), t.problem);
    const restored = orThrow(restorePlayer(folder, newest.file), t.problem);
    warn(t.cli.restored(restored.name, restored.file));
  },
};

export const runPlayers: Subcommand = async (context) => {
  const { args, options, t } = context;
  const verb = oneOf(t, 'players …', required(t, VERBS.join('|'), args[0]), VERBS);
  const extra = args[1 + ARGUMENTS[verb].length];
  if (extra !== undefined) throw new UsageError(t.cli.unexpected(extra));
  const stray = Object.entries(VERB_OF_OPTION).find(([name, its]) => name in options && its !== verb);
  if (stray) throw new UsageError(t.cli.conflict(`--${stray[0]}`, `players ${verb}`));
  const values = ARGUMENTS[verb].map((name, index) => required(t, name, args[1 + index]));
  if (verb !== 'show') clearLeftovers(context.folder);
  await ACTIONS[verb](context, ...values);
  return 0;
};
