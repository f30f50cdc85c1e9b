import { printable } from '../../../engines/characters.ts';
import { MAX_NAME_COLUMNS, type NameProblem } from '../../../engines/players/names.ts';
import type { LostPart, PlayerProblem } from '../../../engines/players/problems.ts';
import type { SaveError } from '../../../engines/players/save-text.ts';
import { tileName } from '../../../engines/voltorb/board.ts';
import { ending, excerpt } from '../../fit-text.ts';
import { ENGLISH } from '../formats.ts';

const { counted } = ENGLISH;
const quoted = (text: string): string => `"${excerpt(text, 24)}"`;

const FIELDS = {
  coins: 'coins',
  played: 'rounds played',
  won: 'rounds won',
  record: 'record',
  highestLevel: 'highest level',
};

const DISK: Record<string, string> = {
  QuotaExceededError: 'the browser’s storage is full',
  SecurityError: 'the browser refuses storage',
  ENOSPC: 'the disk is full',
  EDQUOT: 'the disk quota is used up',
  EFBIG: 'the file size limit is reached',
  EROFS: 'the disk is read-only',
  EREADONLY: 'the file is read-only',
  EACCES: 'permission denied',
  EPERM: 'permission denied',
  EBUSY: 'another program has it open',
  ENOENT: 'no such file or folder',
  EISDIR: 'it is a folder, not a file',
  ENOTDIR: 'a file is in a folder’s place',
  EEXIST: 'a file is in a folder’s place',
};

const LOST: Record<LostPart, string> = {
  companion: 'the level, statistics, waiting games, daily results, lessons',
  level: 'the level and streak',
  flipOrder: 'the order of this round’s flips',
  statistics: 'some statistics',
  waiting: 'a waiting game',
  notes: 'the notes on a waiting game',
  daily: 'some daily results',
  course: 'progress in lessons and puzzles',
  prizes: 'the prizes',
  tips: 'which tips you have seen',
  assistant: 'the assistant’s notes',
  history: 'the history',
  someHistory: 'part of the history',
};

export const lostParts = (parts: readonly LostPart[]): string => parts.map((part) => LOST[part]).join(', ');

function saveCause(error: SaveError): string {
  switch (error.kind) {
    case 'empty':
      return 'the file is empty';
    case 'noName':
      return 'the name is missing';
    case 'controlInName':
      return 'the name has a control character';
    case 'fieldCount':
      return `${counted(error.count, 'field', 'fields')} where a name and 5 numbers, separated by commas, belong`;
    case 'notANumber':
      return `field "${FIELDS[error.field]}" is ${quoted(error.text)}, not a whole number from 0 up`;
    case 'numberTooLarge':
      return `field "${FIELDS[error.field]}" is ${quoted(error.text)}, too large to hold exactly`;
    case 'noSuchLevel':
      return `field "${FIELDS[error.field]}" is ${quoted(error.text)}, but levels go from 1 to 8`;
    case 'noRoundLine':
      return 'the line with True or False is missing';
    case 'notAFlag':
      return `${quoted(error.text)} where True or False belongs`;
    case 'noBoard':
      return 'a round is in progress, but the board is missing';
    case 'rowCount':
      return `the board has ${counted(error.count, 'row', 'rows')} instead of 5, separated by ";"`;
    case 'tileCount':
      return `row ${error.row} has ${counted(error.count, 'tile', 'tiles')} instead of 5`;
    case 'tileParts':
      return `tile ${tileName(error.tile)} is ${quoted(error.text)}, not 6 parts separated by dots`;
    case 'tileValue':
      return `tile ${tileName(error.tile)} has the value ${quoted(error.text)} instead of O, 1, 2 or 3`;
    case 'tileFlag':
      return `tile ${tileName(error.tile)} has ${quoted(error.text)} where True or False belongs`;
    case 'extraLine':
      return `${quoted(error.text)} comes after the end of the save`;
  }
}

function nameCause(name: string, cause: NameProblem): string {
  return {
    comma: 'A name can’t have a comma.',
    control: 'A name can’t have control characters.',
    encoding: 'Part of that name is not UTF-8. Set the terminal to UTF-8, or drop accents.',
    tooLong: `That name is too long: at most ${MAX_NAME_COLUMNS} columns fit.`,
    invisible: 'A name needs something visible in it.',
    taken: `The name ${quoted(name)} is already in use. Choose another.`,
  }[cause];
}

/** A few words on why the disk refused. */
export function causeOf(what: PlayerProblem): string {
  if (what.kind === 'disk') return DISK[what.errno] ?? `system error ${what.errno}`;
  return what.kind === 'inUse' ? 'open in another terminal' : 'the save can’t be read';
}

/** `fileColumns` cuts a long file name, so that the message fits on the screen. */
export function problem(what: PlayerProblem, fileColumns = Number.POSITIVE_INFINITY): string {
  const file = 'file' in what ? excerpt(what.file, fileColumns) : '';
  switch (what.kind) {
    case 'damaged':
      return `${file}, line ${what.error.line}: ${saveCause(what.error)}.`;
    case 'tooLarge':
      return `${file} is over 64 KiB, too large to be a save.`;
    case 'tooLargeToImport':
      return `${file} is over 8 MiB, too large to be an exported player.`;
    case 'notJson':
      return `${file} is not whole JSON. It may have been cut short.`;
    case 'notAnExport':
      return `${file} is JSON, but not what "trigal players export --all" prints.`;
    case 'damagedExport':
      return `${file} has damaged data: ${lostParts(what.parts)}.`;
    case 'newer':
      return `${file} is from a newer Trigal. Update this one first.`;
    case 'notAFile':
      return `${file} is not an ordinary file.`;
    case 'notText':
      return `${file} is not text in UTF-8, UTF-16 or Windows-1252.`;
    case 'disk':
      return `${file}: ${causeOf(what)}.`;
    case 'inUse':
      return `${file} is in use in another terminal (pid ${what.pid}). Close it or, if it isn’t Trigal, empty ${ending(what.locks, fileColumns)}.`;
    case 'badName':
      return nameCause(what.name, what.cause);
    case 'unknown':
      return `There is no player called "${printable(what.name)}". "trigal players list" shows them all.`;
    case 'notInTrash':
      return `There is no "${printable(what.name)}" in the trash.`;
    case 'ambiguous':
      return `${quoted(what.name)} fits several saves: ${what.files.map(printable).join(', ')}. Give the file’s name.`;
  }
}
