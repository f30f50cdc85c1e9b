/**
 * Which companion and history are a save's. They are named after its file, but people rename and swap saves by hand, so
 * a companion is recognised by the name and the numbers that it was last written for.
 */
import fs from 'node:fs';
import path from 'node:path';
import * as v from 'valibot';
import { nameKey } from '../../engines/players/names.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { newProfile, saveOf } from '../../engines/players/profile.ts';
import type { Save } from '../../engines/players/save-text.ts';
import { ok, type Result } from '../../engines/result.ts';
import { fingerprintOf } from './companion-format.ts';
import type { DataFolder } from './data-folder.ts';
import { decodeText } from './decode-text.ts';
import { type Content, parseJson, readIfPossible, writeDocument } from './documents.ts';
import { digest, fileNameFor, shortened } from './file-names.ts';
import { asidePath, entryAt, namesIn, removeIfPossible, rename } from './files.ts';
import { lockPlayer, whileHolding } from './locks.ts';
import { onDisk } from './refusals.ts';
import { readPlayers } from './save-files.ts';

/** What the companion and the history add to their save's name, in `companions/` and in the trash. */
export const EXTENSIONS = ['.json', '.jsonl'] as const;

export function companionPath(
  folder: DataFolder,
  file: string,
  extension: (typeof EXTENSIONS)[number] = '.json',
): string {
  return path.join(folder.companions, shortened(file) + extension);
}

export function historyPath(folder: DataFolder, file: string): string {
  return companionPath(folder, file, '.jsonl');
}

/** Removes a save's companion and history, if it can. */
export function removeCompanions(folder: DataFolder, file: string): void {
  for (const extension of EXTENSIONS) removeIfPossible(companionPath(folder, file, extension));
}

/** Whom a companion was written for. */
interface Label {
  readonly location: string;
  /** Missing in a companion that an earlier release wrote. */
  readonly name?: string;
  /** The fingerprints of the save before and after its last change. */
  readonly numbers: readonly string[];
  readonly content: Content;
}

const SNAPSHOT = v.fallback(v.object({ fingerprint: v.string() }), { fingerprint: '' });
const LABEL = v.object({
  name: v.fallback(v.optional(v.string()), undefined),
  voltorb: v.object({ before: SNAPSHOT, after: SNAPSHOT }),
});

/** `null` if the companion is missing, or too damaged to tell. */
function labelAt(location: string): Label | null {
  const read = readIfPossible(location, () => ({
    state: 'read',
    value: parseJson(decodeText(fs.readFileSync(location)) ?? ''),
  }));
  const json = read.state === 'read' ? read.value : null;
  const { success, output } = v.safeParse(LABEL, json);
  if (!success) return null;
  const numbers = [output.voltorb.before.fingerprint, output.voltorb.after.fingerprint];
  return { location, name: output.name, numbers, content: Object(json) };
}

/** The file name of the save that a companion is named after. */
function fileOf({ location }: Label): string {
  return path.basename(location).replace(/(\.orphaned-\w+)?\.json$/, '');
}

/** A companion with no name in it is taken to be of the player whom its file is named after. */
function namesOn(label: Label): string[] {
  const file = fileOf(label);
  return (label.name === undefined ? [`/${file}`, `/${file.replace(/ \(\d+\)\./, '.')}`] : [label.name]).map(nameKey);
}

function namesOf({ name }: Save): string[] {
  return [name, `/${fileNameFor(name, [])}`].map(nameKey);
}

/** Everyone starts with the same numbers, so those tell nothing. */
function isTelling(fingerprint: string): boolean {
  return fingerprint !== fingerprintOf(saveOf(newProfile('')));
}

const CERTAIN = 5;

/** How good a save's claim on a companion is; 0 for none. `isBeside` if the companion has the save's file name. */
function claimOn(label: Label | null, save: Save, fingerprint: string, isBeside: boolean): number {
  if (!label) return isBeside ? 3 : 0;
  const sameName = namesOn(label).some((name) => namesOf(save).includes(name));
  const sameNumbers = label.numbers.includes(fingerprint);
  if (sameName && sameNumbers) return isBeside ? CERTAIN : 4;
  if (isBeside) return sameName || sameNumbers ? 3 : 0;
  if (sameName) return 2;
  return sameNumbers && isTelling(fingerprint) ? 1 : 0;
}

/** Gives each companion to the save with the best claim on it. Returns their paths, by the save's file. */
function shareOut(folder: DataFolder): Map<string, string> {
  const listed = onDisk(folder.companions, () => ok(namesIn(folder.companions)));
  const names = (listed.ok ? listed.value : []).filter((name) => name.endsWith('.json'));
  const free = new Map(names.map((name) => path.join(folder.companions, name)).map((each) => [each, labelAt(each)]));
  const players = free.size > 0 ? readPlayers(folder) : ok([]);
  const given = new Map<string, string>();
  const give = (file: string, location: string): void => {
    if (!given.has(file) && free.delete(location)) given.set(file, location);
  };
  const unsure = (players.ok ? players.value : []).flatMap(({ file, save }) => {
    const beside = companionPath(folder, file);
    const fingerprint = save.ok ? fingerprintOf(save.value) : '';
    if (save.ok && claimOn(free.get(beside) ?? null, save.value, fingerprint, true) < CERTAIN)
      return { file, save: save.value, fingerprint, beside };
    give(file, beside);
    return [];
  });
  // Only the pairs that have something in common are tried, since thousands of saves make too many.
  const sharing = new Map<string, typeof unsure>();
  for (const each of unsure)
    for (const sign of [each.beside, ...namesOf(each.save), ...[each.fingerprint].filter(isTelling)])
      sharing.set(sign, (sharing.get(sign) ?? []).concat(each));
  const claims = [...free].flatMap(([location, label]) =>
    [location, ...(label ? [...namesOn(label), ...label.numbers] : [])]
      .flatMap((sign) => sharing.get(sign) ?? [])
      .map(({ file, save, fingerprint, beside }) => ({
        file,
        location,
        strength: claimOn(label, save, fingerprint, location === beside),
      }))
      .filter(({ strength }) => strength > 0),
  );
  for (const { file, location } of claims.sort((a, b) => b.strength - a.strength)) give(file, location);
  return given;
}

/**
 * Where a history waits while its companion is set aside or on the move. Two files can't be renamed in one step, so the
 * name comes from the companion's content, and finds the history after a kill.
 */
function waitingRoomOf(label: Label): string {
  return path.join(path.dirname(label.location), `${orphanNameOf(label)}.jsonl`);
}

function orphanNameOf({ content }: Label): string {
  return `orphaned-${digest(JSON.stringify(content))}`;
}

function historyOf(label: Label): string | undefined {
  return [`${label.location}l`, waitingRoomOf(label)].find((location) => fs.existsSync(location));
}

/** Where a save's two files are now. Both are `null` if it has none, and another player's are in their place. */
export interface Belongings {
  readonly companion: string | null;
  readonly history: string | null;
  /** They are named after the save, and the companion has the save's name and numbers. */
  readonly areSettled: boolean;
}

/** Returns a function that finds any save's files. It changes nothing, and reads the whole folder at most once. */
export function belongingsIn(folder: DataFolder): (file: string, save: Save) => Belongings {
  let given: Map<string, string> | undefined;
  return (file, save) => {
    const [companion, history] = [companionPath(folder, file), historyPath(folder, file)];
    const beside = labelAt(companion);
    const isCertain = claimOn(beside, save, fingerprintOf(save), true) === CERTAIN;
    if (!isCertain) given ??= shareOut(folder);
    const found = isCertain ? companion : given?.get(file);
    // On a disk that ignores case, a companion may be listed under another spelling than the one that opens it.
    const isBeside = found === companion || (found && beside && isSameFile(found, companion));
    const label = isBeside ? beside : found ? labelAt(found) : null;
    if (!label)
      return beside ? { companion: null, history: null, areSettled: false } : { companion, history, areSettled: true };
    const itsHistory = historyOf(label) ?? (isBeside || !beside ? history : null);
    return { companion: label.location, history: itsHistory, areSettled: isCertain && itsHistory === history };
  };
}

function isSameFile(one: string, other: string): boolean {
  return nameKey(one) === nameKey(other) && entryAt(one)?.ino === entryAt(other)?.ino;
}

/** Renames a file, first setting aside whatever has the new name. */
function moveWithoutLoss(from: string, to: string): void {
  if (from === to) return;
  if (entryAt(to)) rename(to, asidePath(to, 'orphaned'));
  rename(from, to);
}

function moveCompanion(label: Label, to: string): void {
  const history = historyOf(label);
  if (history) moveWithoutLoss(history, waitingRoomOf(label));
  moveWithoutLoss(label.location, to);
}

/** Clears the place of a save's companion and history. Those that are there wait for their own save to come back. */
export function setCompanionsAside(folder: DataFolder, file: string): void {
  const label = labelAt(companionPath(folder, file));
  if (label) moveCompanion(label, label.location.replace(/json$/, `${orphanNameOf(label)}.json`));
  for (const left of EXTENSIONS.map((extension) => companionPath(folder, file, extension)))
    if (entryAt(left)) rename(left, asidePath(left, 'orphaned'));
}

/** Names the companion at `from`, and its history, after `file`. The caller holds the lock on `file`. */
export function takeCompanion(folder: DataFolder, from: string | null, file: string): Result<null, PlayerProblem> {
  const to = companionPath(folder, file);
  const label = from === null ? null : labelAt(from);
  const take = (): Result<null, PlayerProblem> => {
    if (from !== to && entryAt(to)) setCompanionsAside(folder, file);
    if (label && from !== to) moveCompanion(label, to);
    if (label && entryAt(waitingRoomOf(label)) && (from !== to || !entryAt(historyPath(folder, file))))
      moveWithoutLoss(waitingRoomOf(label), historyPath(folder, file));
    return ok(null);
  };
  // The save may have been renamed while another terminal plays it.
  const isInPlay = label && from !== to && from === companionPath(folder, fileOf(label));
  return isInPlay ? whileHolding(lockPlayer(folder, fileOf(label)), file, take) : onDisk(file, take);
}

/** Names a save's companion and history after it. The caller holds its lock. */
export function gatherBelongings(folder: DataFolder, file: string, save: Save): Result<null, PlayerProblem> {
  return takeCompanion(folder, belongingsIn(folder)(file, save).companion, file);
}

/** If the companion there is this save's, makes it that of the same save under another name. */
export function relabel(location: string, save: Save, name: string): void {
  const label = labelAt(location);
  if (label && (label.name === undefined || claimOn(label, save, fingerprintOf(save), true) > 0))
    writeDocument(location, { ...label.content, name });
}
