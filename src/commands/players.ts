import { excerpt, padEnd } from '../../common/fit-text.ts';
import { printable } from '../../engines/characters.ts';
import type { Listing } from '../../engines/players/listing.ts';
import { MAX_NAME_COLUMNS } from '../../engines/players/names.ts';
import { formatSave, type Save } from '../../engines/players/save-text.ts';
import type { Command, Context } from '../cli/context.ts';
import { DataError, orThrow, UsageError } from '../cli/errors.ts';
import { print, toJson, warn } from '../cli/output.ts';
import { oneOf, required } from '../cli/values.ts';
import { clearLeftovers } from '../persistence/files.ts';
import { importPlayer } from '../persistence/roster.ts';
import { findPlayer, listPlayers, readSave } from '../persistence/save-files.ts';
import { deletePlayer, findNewestInTrash, listTrash, restorePlayer } from '../persistence/trash.ts';

const VERBS = ['list', 'show', 'import', 'export', 'delete', 'restore'] as const;

async function list({ options, folder, t }: Context): Promise<void> {
  const listings = orThrow(('trash' in options ? listTrash : listPlayers)(folder), t.problem);
  const asJson = ({ name, file, save }: Listing): object =>
    save.ok
      ? { name, file, damaged: false, ...save.value.totals, roundWaiting: save.value.table !== null }
      : { name, file, damaged: true, error: t.problem(save.error) };
  const asLine = ({ name, file, save }: Listing): string => {
    const label = padEnd(excerpt(name, MAX_NAME_COLUMNS), MAX_NAME_COLUMNS);
    if (!save.ok) return `${label}  ${t.cli.damagedLine(t.problem(save.error))}`;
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

const ACTIONS: Record<
  Exclude<(typeof VERBS)[number], 'list'>,
  (context: Context, argument: string) => Promise<void>
> = {
  show: ({ t }, file) => printSave(orThrow(readSave(file), t.problem)),

  async import({ t, folder }, file) {
    const added = importPlayer(folder, orThrow(readSave(file), t.problem));
    if (!added.ok && added.error.code === 'badName') throw new DataError(t.cli.importTaken(added.error.name));
    const { name, file: stored } = orThrow(added, t.problem);
    warn(t.cli.imported(name, stored));
  },

  async export({ t, folder }, name) {
    await printSave(orThrow(orThrow(findPlayer(folder, name), t.problem).save, t.problem));
    warn(t.cli.exportNote);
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

export const run: Command = async (context) => {
  const { args, options, t } = context;
  const verb = oneOf(t, 'players …', required(t, VERBS.join('|'), args[0]), VERBS);
  const extra = args[verb === 'list' ? 1 : 2];
  if (extra !== undefined) throw new UsageError(t.cli.unexpected(extra));
  if (verb !== 'show') clearLeftovers(context.folder);
  if (verb === 'list') await list(context);
  else {
    const stray = ['json', 'trash'].find((name) => name in options);
    if (stray) throw new UsageError(t.cli.conflict(`--${stray}`, `players ${verb}`));
    await ACTIONS[verb](context, required(t, verb === 'show' || verb === 'import' ? 'FILE' : 'NAME', args[1]));
  }
  return 0;
};
