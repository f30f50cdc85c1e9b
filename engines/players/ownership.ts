/** Which companion is whose. People copy, rename, swap and edit saves, and syncs add files, so a file's name can't tell. */

import { nameKey } from './names.ts';

export interface SaveLabel {
  readonly file: string;
  readonly name: string;
  /** A fingerprint of all but the name. */
  readonly numbers: string;
}

/** Whom a companion was written for. */
export interface CompanionLabel {
  /** The file of the save that it is named after, whether or not there is such a save. */
  readonly namedAfter: string;
  /** It has exactly the name that Trigal gives that save's companion. A conflict copy doesn't. */
  readonly isInPlace: boolean;
  /** Missing before version 4. */
  readonly name?: string;
  /** The save's, before and after its last change. */
  readonly numbers: readonly string[];
}

export interface Claim<Companion> {
  readonly companion: Companion;
  /** By the first, the second or the third rule. */
  readonly how: 'kept' | 'moved' | 'copied';
}

export interface Shares<Companion> {
  /** By the save's file. */
  readonly claims: ReadonlyMap<string, Claim<Companion>>;
  /** Those that no save keeps or takes. One that is only copied is among them. */
  readonly unclaimed: readonly Companion[];
  /** The name that a companion records, or counts as recording. */
  readonly nameOn: (companion: Companion) => string | undefined;
}

/** Finds the first item that has a key, without going through them all each time. */
function indexBy<Item>(items: readonly Item[], keysOf: (item: Item) => readonly string[]): Map<string, Item> {
  const index = new Map<string, Item>();
  for (const item of items) {
    for (const key of keysOf(item)) if (!index.has(key)) index.set(key, item);
  }
  return index;
}

function keyOfPair(name: string, numbers: string): string {
  return `${numbers} ${nameKey(name)}`;
}

/** Leaves out the numbers that players of different names share. */
function byUnsharedNumbers(saves: readonly SaveLabel[]): Map<string, SaveLabel> {
  const first = indexBy(saves, ({ numbers }) => [numbers]);
  const sharing = saves.filter(({ name, numbers }) => nameKey(name) !== nameKey(first.get(numbers)?.name ?? name));
  const shared = new Set(sharing.map(({ numbers }) => numbers));
  return new Map([...first].filter(([numbers]) => !shared.has(numbers)));
}

/** A companion with no name takes that of the save with its numbers, unless those fit several players equally. */
function namesAmong(saves: readonly SaveLabel[]): (companion: CompanionLabel) => string | undefined {
  const byFile = indexBy(saves, ({ file, numbers }) => [keyOfPair(file, numbers)]);
  // A save's file may have been renamed since Trigal named it after its player.
  const byUsualFile = indexBy(saves, ({ name, numbers }) => [keyOfPair(`${name}.txt`, numbers)]);
  const byNumbers = byUnsharedNumbers(saves);

  return ({ name, namedAfter, numbers }) => {
    if (name !== undefined) return name;
    const candidates = [
      ...numbers.map((each) => byFile.get(keyOfPair(namedAfter, each))),
      ...numbers.map((each) => byUsualFile.get(keyOfPair(namedAfter, each))),
      ...numbers.map((each) => byNumbers.get(each)),
    ];
    return candidates.find((save) => save !== undefined)?.name;
  };
}

/** Gives each save its companion by the first rule that applies. `companions` has the latest first. */
export function shareOut<Companion extends CompanionLabel>(
  saves: readonly SaveLabel[],
  companions: readonly Companion[],
): Shares<Companion> {
  const nameOn = namesAmong(saves);
  const claims = new Map<string, Claim<Companion>>();
  const free = new Set(companions);
  const give = (how: Claim<Companion>['how'], find: (save: SaveLabel) => Companion | undefined): void => {
    for (const save of saves.filter(({ file }) => !claims.has(file))) {
      const companion = find(save);
      if (!companion) continue;
      claims.set(save.file, { companion, how });
      if (how !== 'copied') free.delete(companion);
    }
  };
  const freeBy = (keysOf: (companion: Companion) => readonly string[]): Map<string, Companion> =>
    indexBy([...free], keysOf);
  const namesOf = (companion: Companion): string[] => {
    const name = nameOn(companion);
    return name === undefined ? [] : [nameKey(name)];
  };

  // 1. The one named after the save's file, unless their names differ.
  const inPlace = freeBy((each) => (each.isInPlace ? namesOf(each).map((name) => `${each.namedAfter}/${name}`) : []));
  give('kept', ({ file, name }) => inPlace.get(`${file}/${nameKey(name)}`));

  // 2. One with both its name and its numbers. Of two such saves, the one that is opened first gets it.
  const byBoth = freeBy((each) =>
    namesOf(each).flatMap((name) => each.numbers.map((numbers) => keyOfPair(name, numbers))),
  );
  give('moved', ({ name, numbers }) => byBoth.get(keyOfPair(name, numbers)));

  // 3. A copy of one with its numbers or its name. One that records no name has only its place to go by.
  const nameless = freeBy((each) => (each.name === undefined && each.isInPlace ? [each.namedAfter] : []));
  const byNumbers = freeBy((each) => each.numbers);
  const byName = freeBy(namesOf);
  give(
    'copied',
    ({ file, name, numbers }) => nameless.get(file) ?? byNumbers.get(numbers) ?? byName.get(nameKey(name)),
  );

  return { claims, unclaimed: [...free], nameOn };
}
