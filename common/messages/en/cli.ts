import type { LostPart } from '../../../engines/players/problems.ts';
import { GOALS } from '../../../engines/voltorb/coach/goals.ts';
import { ENGLISH } from '../formats.ts';

import { lostParts } from './problems.ts';

const { counted } = ENGLISH;

export const cli = {
  about: 'Trigal: Giravoltorb, Toque y Fama and Rock, paper, scissors, lizard, Spock.',
  usage: 'Usage',
  commands: 'Commands',
  options: 'Options',
  moreHelp: '"trigal COMMAND --help" says more about each.',
  summaries: {
    play: 'the full-screen game room',
    voltorb: 'play Giravoltorb line by line, in words',
    toque: 'play Toque y Fama line by line',
    rpsls: 'play a round for each move, or for each line of input',
    deal: 'print Giravoltorb boards, one a line',
    daily: 'print the codes of the day’s two games',
    players: 'list, show, import, export, rename, delete and restore players',
    solve: 'odds and best move for a Giravoltorb board',
    crack: 'secrets left and next guess in Toque y Fama (Toques/Famas)',
  },
  optionHelp: {
    player: 'open this player, by name or by file name',
    game: 'open straight in voltorb, toque, rpsls or assistant',
    plain: 'the game room in plain lines, for a screen reader',
    code: 'the game that this code names',
    date: 'the day (default: today)',
    secret: 'the secret, instead of a random one',
    digits: 'how many digits a secret has (default: 5)',
    strict: 'refuse a guess that earlier answers rule out',
    opponent: 'how the computer plays (default: random)',
    rival: 'play free rounds against a rival of the ladder; the seed picks its habit’s details',
    level: 'the level, from 1 to 8; solve also takes any',
    count: 'how many boards (default: 1)',
    'no-guess': 'only boards that deduction alone can clear',
    grade: 'only those of this grade',
    explain: 'give the deductions that follow, easiest first',
    json: 'print JSON',
    trash: 'list the trash instead',
    all: 'export everything that the player has, as JSON',
    rows: 'five clues, each sum/Voltorbs: 6/1,3/2,5/0,5/1,5/2',
    cols: 'the same for the columns',
    known: 'face-up tiles: ....1-....1-11111-....1-....3',
    goal: `${GOALS.join(', ')} (default: win)`,
    streak: 'rounds in a row with 8+ flips and no Voltorb (default: 0)',
    budget: 'time to search; 0 is until proven (default: 1000)',
    batch: 'answer one JSON object for each line of input',
    'data-dir': 'where players and settings are kept (or TRIGAL_DATA_DIR)',
    seed: 'same seed and input, same game',
    lang: 'the language',
    help: 'show this help',
    version: 'show the version',
  },
  seeHelp: (command: string) => `"${command} --help" shows how to use it.`,
  unknownCommand: (word: string, known: string) => `Unknown command "${word}". The commands are: ${known}.`,
  unknownOption: (option: string) => `Unknown option ${option}.`,
  needsValue: (option: string) => `${option} needs a value.`,
  takesNoValue: (option: string) => `${option} takes no value.`,
  missing: (what: string) => `${what} is missing.`,
  unexpected: (word: string) => `Unexpected argument "${word}".`,
  notOneOf: (option: string, value: string, choices: string) =>
    `${option} is "${value}", but must be one of: ${choices}.`,
  notWhole: (option: string, value: string) => `${option} is "${value}", but must be a whole number.`,
  outOfRange: (option: string, value: string, least: number, most: number | null) =>
    `${option} is "${value}", but must be a whole number from ${least} ${most === null ? 'up' : `to ${most}`}.`,
  otherLengths: (name: string) => `${name} chooses 3, 4 or 5.`,
  badDate: (value: string) => `--date is "${value}", but must be a real date, written as 2026-12-25.`,
  codeOfOtherGame: (game: string) => `That is a code for ${game}.`,
  needs: (option: string, other: string) => `${option} needs ${other}.`,
  conflict: (option: string, other: string) => `${option} can’t be used with ${other}.`,
  lineTooLong: 'The line is longer than 4 KiB.',
  nodeTooOld: (needed: string, found: string) => `Trigal needs Node ${needed} or newer, and this is Node ${found}.`,
  needsFullIcu:
    'This Node lacks the full ICU data that Trigal needs. Install your system’s package for it (nodejs-full-i18n, icu-data-full), or Node from nodejs.org.',
  notJsonObject: 'The line is not a JSON object.',
  unknownKey: (key: string, known: string) => `The key "${key}" is unknown. The keys are: ${known}.`,
  keyTwice: (key: string) => `The line has the key "${key}" twice.`,
  noTerminal:
    'The game room needs a terminal. Without one, use the line modes: "trigal --plain", "trigal voltorb", "trigal toque" or "trigal rpsls".',
  internalError: (error: string) => `Trigal stopped because of an internal error: ${error}`,
  outputFailed: (errno: string) => `The output could not be written (${errno}).`,
  quitUnsaved: (why: string) => `Some of your play was not saved. ${why}`,
  noPlayers: 'There are no players.',
  playerLine: (coins: number, level: number, waiting: boolean) =>
    `${counted(coins, 'coin', 'coins')}, best level ${level}${waiting ? ', round waiting' : ''}`,
  damagedLine: (why: string) => `damaged: ${why}`,
  imported: (name: string, file: string) => `Imported ${name} as ${file}.`,
  importTaken: (name: string) =>
    `There is already a player called "${name}", so nothing was imported. Change the name in the file, or delete that player first.`,
  deleted: (name: string) => `Moved ${name} to the trash.`,
  restored: (name: string, file: string) => `Restored ${name} as ${file}.`,
  exportNote:
    'The save format leaves out the current level, the action count, the streak, the other games, the history and the statistics. --all exports everything.',
  exportLost: (parts: readonly LostPart[]) => `Damaged, and left out: ${lostParts(parts)}.`,
};
