import { printable } from '../../../engines/characters.ts';
import { MAX_NAME_COLUMNS } from '../../../engines/players/names.ts';
import type { Prize } from '../../../engines/players/prizes.ts';
import type { PlayerProblem, StorageNotice } from '../../../engines/players/problems.ts';
import { excerpt } from '../../fit-text.ts';
import { ENGLISH } from '../formats.ts';
import { prizes } from './prizes.ts';
import { causeOf, lostParts, problem } from './problems.ts';

const short = (name: string): string => excerpt(name, MAX_NAME_COLUMNS);
const games = (count: number): string => ENGLISH.counted(count, 'game', 'games');
export const shownKey = (key: string): string => excerpt(printable(key), 12);

export const players = {
  welcome: {
    title: 'Welcome',
    tagline: 'Three games, one terminal.',
    question: 'Are you a new player or a returning one?',
    continueAs: (name: string) => `Continue as ${excerpt(name, 16)}`,
    entries: {
      newPlayer: { label: 'New player', aside: 'Choose a name and play' },
      returning: { label: 'Returning player', aside: 'Choose from the list of players' },
      language: { label: 'Español', aside: 'Jugar en español' },
      settings: { label: 'Settings', aside: 'Theme and animations' },
      quit: { label: 'Quit' },
    },
  },
  newPlayer: {
    title: 'New player',
    question: 'What is your name?',
    orDefault: (name: string) => `Leave it empty to be ${name}.`,
  },
  renaming: {
    title: 'Rename',
    question: (name: string) => `What is ${short(name)}’s new name?`,
    note: 'Their coins and games stay with them.',
  },
  players: {
    title: 'Players',
    trashTitle: 'Trash',
    name: 'Name',
    coins: 'Coins',
    bestLevel: 'Best level',
    roundWaiting: 'round waiting',
    damaged: 'damaged',
    unclaimed: (count: number) => `no save, ${games(count)}`,
    filter: 'Filter',
    file: (file: string) => `File: ${file}`,
    nobody: 'No players yet. {Press, newPlayer} to make one.',
    emptyTrash: 'The trash is empty.',
    noMatch: 'No name matches.',
  },
};

/** “0 games” would make prizes and waiting games sound like nothing. */
const ifAny = (count: number): string => (count > 0 ? `: ${games(count)}` : '');

function describe(notice: StorageNotice): string {
  switch (notice.kind) {
    case 'lost':
      return `Lost to damage: ${lostParts(notice.parts)}. The original is kept in the data folder.`;
    case 'historyBehind':
      return `The history lacks ${games(notice.games)}. If this folder syncs, let it finish.`;
    case 'copied':
      return `This save got a copy of the data that was kept for ${short(notice.name)}.`;
    case 'unclaimed':
      return `The trash has data of ${short(notice.name)} that no save claims${ifAny(notice.games)}.`;
    case 'guestDamaged':
      return 'This browser’s saved games were damaged. What could be read is here.';
    case 'historyAlone':
      return 'A history was found for this save, but no level, prizes or statistics.';
    case 'changedElsewhere':
      return 'Your save changed elsewhere. Open the player again to load it.';
    case 'movesInTrash':
      return 'Your save changed elsewhere. The version played here is in the trash.';
    case 'settingsNewer':
      return 'A newer Trigal wrote the settings. They are left alone; changes won’t last.';
    case 'settingsUnreadable':
      return 'The settings file can’t be read. It is left alone; changes won’t last.';
    case 'settingsDamaged':
      return `settings.json, line ${notice.line}: not valid JSON. Changes last until you quit.`;
    case 'settingUnknown':
      return `There is no setting called "${shownKey(notice.key)}", so it is ignored.`;
    case 'settingWrong':
      return `The setting "${notice.key}" must be ${ENGLISH.listed(notice.choices, 'or')}.`;
    case 'keysNotPairs':
      return 'The settings’ "keys" are ignored: write them as {"w": "up"}.';
    case 'keyUnknown':
      return `The settings’ "keys" are ignored: "${shownKey(notice.key)}" is not a key.`;
    case 'keyReserved':
      return `The settings’ "keys" are ignored: "${shownKey(notice.key)}" can’t be used.`;
    case 'editedElsewhere':
      return 'Your save changed while you played. That version is in the trash.';
  }
}

export const playerSayings = {
  problem: (what: PlayerProblem) => problem(what, 24),
  notice: (notice: StorageNotice) => describe(notice),
  notSaving: (refusal: PlayerProblem) => `Not saved: ${causeOf(refusal)}. Play on; Trigal keeps trying.`,
  settingsNotSaved: (refusal: PlayerProblem) => `The change is only for now: it was not saved (${causeOf(refusal)}).`,
  savingAgain: () => 'Saving works again. Nothing was lost.',
  askLeaveUnsaved: () => 'What could not be saved will be lost. Leave anyway?',
  hello: (name: string, title: Prize | undefined) => `Hello, ${short(name)}${title ? `, ${prizes.names[title]}` : ''}!`,
  atMainMenu: () => 'This is the main menu. To leave it, choose Change player or Quit.',
  askDelete: (name: string) => `Move ${short(name)} to the trash?`,
  deleted: (name: string) => `${short(name)} is in the trash. {Press, trash} to see it.`,
  renamed: (oldName: string, name: string) => `${short(oldName)} is now ${short(name)}.`,
  restored: (name: string) => `${short(name)} is back.`,
  madeOfCopy: (name: string) => `${short(name)} has a copy of that data, with totals at zero.`,
  nobodySelected: () => 'There is no player to choose.',
  unknownKey: () => 'That key does nothing here. The keys are below, and {key, help} explains more.',
  pasteIgnored: () => 'Pasted text does nothing here.',
  pasteTooLong: (most: number) => `That paste has over ${ENGLISH.number(most)} characters, so none of it was taken.`,
  openedByPaste: () => 'Pasting has already opened the game. The next Enter plays.',
  enterHeld: () => 'That Enter was the one that opened the game. Let go, then press it again.',
  noColour: () => 'Colour is off because of NO_COLOR, or because the terminal has none.',
};
