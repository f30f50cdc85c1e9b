/** What only the line modes say. It is heard rather than seen, so it has no signs, and the news comes first. */

import type { Lesson } from '../../../engines/course/lessons.ts';
import type { Day } from '../../../engines/daily/dates.ts';
import type { Tally } from '../../../engines/rpsls/match.ts';
import type { Length, LogEntry } from '../../../engines/toque/digits.ts';
import type { Note, Square } from '../../../engines/toque/hunt.ts';
import type { Crack } from '../../../engines/toque/master.ts';
import { type Clue, tileName, VALUES, type Value, VOLTORB } from '../../../engines/voltorb/board.ts';
import { riskText } from '../../wording/odds.ts';
import { capitalised, ENGLISH, MOMENT, spelt } from '../formats.ts';
import { linesNamed } from './deductions.ts';
import { claim } from './reasons.ts';
import { scored } from './toque.ts';
import { coins, lineName } from './voltorb.ts';

const { counted, listed, number } = ENGLISH;
const nameOf = (value: Value): string => (value === VOLTORB ? 'Voltorb' : String(value));
const chance = (share: number): string => riskText(share).replace('<', 'under ').replace('>', 'over ');
const noted = (notes: readonly (Square & { readonly note: Note })[]): string =>
  claim(notes.flatMap(({ note, ...square }) => (note === 'unknown' ? [] : { ...square, note })));

/** In the place of the lessons' texts that speak of what is drawn, by their number in the lesson. */
const lessonTexts: Partial<Record<Lesson, Readonly<Record<number, string>>>> = {
  basics: {
    0: 'The board has five columns, A to E, and five rows, 1 to 5. Each tile hides a 1, a 2, a 3 or a Voltorb. The first number that you flip is your coins, and each later one multiplies them.',
    1: 'A Voltorb ends the round and takes its coins. Here it costs you nothing, so try it once.',
    2: 'You win by finding every 2 and 3. At any time, type dead to hear which lines hide no more of them.',
  },
  safeLines: {
    0: 'Each row and column has a clue: the sum of its numbers, and its count of Voltorbs. A line with 0 Voltorbs is safe.',
    1: 'Listen to the columns too: a safe line can run either way.',
  },
  marks: {
    0: 'A mark notes what a tile may hide: 1, 2, 3, or the letter O for a Voltorb. If a line has as many hidden tiles as Voltorbs, they are all Voltorbs.',
    1: 'Count a line’s hidden tiles, and compare with its Voltorbs. A mark is only a note: it flips nothing.',
  },
  deadLines: {
    0: 'Three hidden numbers that add up to 3 are all 1s. Such a line is dead: it hides no 2 or 3.',
    2: 'A dead line’s tiles are 1s or Voltorbs, so they are marked as Voltorb or 1. Any dead line will do.',
  },
  noThrees: {
    0: 'Three hidden numbers that add up to 4 can only be 1, 1 and 2. With just one point to spare, a line hides one 2 and no 3.',
  },
  crossing: {
    0: 'A tile pays if it is a 2 or 3, so one marked Voltorb or 1 can’t. If a line still needs a 2 or 3 and only one tile can be it, that tile is safe.',
    1: 'Look for a line that still needs a 2 or 3, and has most of its tiles marked Voltorb or 1.',
  },
  bestGuess: {
    0: 'A line can be filled in only a few ways, and some put a Voltorb on your tile. Type why and a tile that may be a 2 or 3, to hear its ways. Flip the tile with the smallest share of Voltorbs.',
    1: 'When a line has many ways, you hear how many put each value on the tile. Ask why for each tile that may pay, and flip the best.',
  },
  levelLimits: { 1: 'Say 2s alone would fill the sums, and make 64 coins. If the level pays up to 48, a 3 is hidden.' },
  wholeBoard: {
    0: 'The guide marks what the lines show, and gives the reason for a safe tile. Type hint if you need its name.',
  },
  digits: { 1: 'Find the digit that changed, and add up each guess’s Toques and Famas.' },
  supposing: {
    0: 'When no count tells more, suppose that a digit is in, and count again. If an answer doesn’t fit, the digit is out. Type hint to follow it a step at a time.',
  },
};

export const spoken = {
  notACommand: (line: string) => `"${line}" is not a command. Type help.`,
  notHere: (line: string) => `"${line}" can’t be used right now. Type help for what can.`,
  notAChoice: (line: string, choices: number) => `"${line}" is not a choice. Type a number from 1 to ${choices}.`,
  misheard: (line: string, example: string) => `"${line}" is not understood. Type it as: ${example}`,
  chooseByNumber: (choices: number) => `A number from 1 to ${choices}: chooses from the list.`,
  heardBefore: 'Type a number, or list.',
  /** Ignored among tiles and marks. */
  fillerWords: ['and', 'as', 'is'],
  yesOrNo: 'Type yes or no.',
  typeOneOf: (words: readonly string[]) => `Type ${listed(words, 'or')}.`,
  answerFirst: 'First answer this.',
  leftAsItWas: 'Nothing has changed.',
  typeMore: 'Type more to go on.',
  hintGoesOn: 'Type hint for the next step.',
  /** The signs of a worked sum. */
  signs: { '+': 'plus', '×': 'times', '=': 'equals' } as Readonly<Record<string, string>>,
  about: 'about ',
  over: 'over ',
  withHelp: 'Played with help.',
  nowWithHelp: 'This game now counts as played with help.',
  duration: (ms: number) => {
    const minutes = Math.floor(ms / 60_000);
    const seconds = Math.floor(ms / 1000) % 60;
    const inSeconds = counted(seconds, 'second', 'seconds');
    return minutes > 0 ? `${counted(minutes, 'minute', 'minutes')} and ${inSeconds}` : inSeconds;
  },

  alsoAtWelcome: 'Type help at any time. Para jugar en español, escribe español.',
  whichPlayer: 'Who are you?',
  namesake: (coins: number, file: string, deleted?: Date) => {
    const inTrash = deleted ? `deleted on ${deleted.toLocaleString('en', MOMENT)}, ` : '';
    return `${counted(coins, 'coin', 'coins')}, ${inTrash}file ${file}`;
  },
  whichToRestore: 'Who should come back from the trash?',
  typeADate: (today: Day) => `A date, such as ${today}: goes to that day.`,
  calendar: (played: readonly number[], solved: readonly number[]) => {
    if (played.length === 0) return 'No day played.';
    const bothSolved = solved.length > 0 ? ` Both games solved: ${listed(solved)}.` : '';
    return `Days played: ${listed(played)}.${bothSolved}`;
  },
  lessonIsDone: 'Done.',
  nextLesson: (lesson: number) => `Your next lesson is number ${lesson}.`,
  stakes: {
    daily: 'A daily game: only this first try counts.',
    code: 'This game changes no totals.',
    noGuess: 'A puzzle.',
  },
  needsNoGuess: 'It needs no guess.',
  paysNoCoins: 'It pays no coins. To give up, type cash.',
  typeACode: 'Type a game’s code, or paste a friend’s card. For a longer message, type paste first.',
  pasteNow: 'Paste the message. Then type done, on a line of its own.',
  cardFollows: 'Copy these lines for a friend:',
  cardEnds: 'That is all of it.',
  codeIs: (code: string) => `The game’s code is ${code}. Letter by letter: ${[...code.replaceAll('-', '')].join(' ')}.`,
  typeBack: 'Type back.',

  voltorbRules: [
    'Each of 25 tiles hides a 1, a 2, a 3 or a Voltorb. Flip every 2 and 3 to win.',
    'Each row and column has a clue: the sum of its numbers, and its count of Voltorbs.',
    'The first number that you flip is your coins, and each later one multiplies them.',
    'A Voltorb ends the round and takes its coins. Cashing out ends it and keeps them.',
    'A win takes you a level up. If you stop with fewer flips than your level, you drop to that count.',
  ],
  invitation: 'Flip every 2 and 3, and no Voltorb. Type a tile, such as B3, or help.',
  notTiles: (line: string) => `"${line}" is not a command, nor tiles from A1 to E5. Nothing was flipped. Type help.`,
  /** `amount` is `null` on a board that pays none. */
  standing: (level: number, amount: number | null) => `Level ${level}${amount === null ? '' : `, ${coins(amount)}`}.`,
  coins: (amount: number) => `${coins(amount)}.`,
  faceUp: (tile: number, value: Value) => `${tileName(tile)} is ${nameOf(value)}`,
  faceDown: (tiles: readonly number[], marks: readonly Value[]) => {
    const names = listed(tiles.map(tileName));
    return marks.length === 0 ? `${names} hidden` : `${names} marked ${listed(marks.map(nameOf), 'or')}`;
  },
  line: (line: number, { sum, voltorbs }: Clue, tiles = '') =>
    `${capitalised(lineName(line))}: sum ${sum}, ${counted(voltorbs, 'Voltorb', 'Voltorbs')}.${tiles && ` ${tiles}.`}`,
  deadLines: (lines: readonly number[]) =>
    lines.length > 0 ? `No 2 or 3 is left in ${linesNamed(lines)}.` : 'Every line still hides a 2 or 3.',
  flipped: (tile: number, value: Value, amount: number | null) => {
    if (value === VOLTORB) return `Voltorb on ${tileName(tile)}!`;
    const found = `${value} on ${tileName(tile)}.`;
    return amount === null ? found : `${found} ${coins(amount)}.`;
  },
  allAlike: (tiles: readonly number[], value: Value) => `${value} on ${listed(tiles.map(tileName))}.`,
  streakNeeds: (flips: number) =>
    flips > 0
      ? `The streak needs ${counted(flips, 'more flip', 'more flips')}.`
      : 'That is enough flips for the streak.',
  endings: {
    won: (amount: number) => `Board cleared! You win ${coins(amount)}.`,
    lost: (_: number) => 'You lose this round.',
    cashedOut: (amount: number) => `Cashed out ${coins(amount)}.`,
  },
  endingsWithoutCoins: { won: 'Board cleared!', lost: '', cashedOut: 'Given up.' },
  newRecord: 'A new record!',
  marked: 'Marked.',
  safe: (tile: number) => `${tileName(tile)} is safe.`,
  cashOutFirst: 'Cash out now: that opens level 8. Otherwise:',
  mustGuess: 'You must guess: no line proves a useful tile safe.',
  tryGuess: (tile: number) => `Try ${tileName(tile)}. What the lines show is marked.`,
  wrongMark: (tile: number) => `Your mark on ${tileName(tile)} can’t be right.`,
  cannotPay: (tiles: readonly number[]) =>
    `${listed(tiles.map(tileName))} can’t be a 2 or 3: ${tiles.length === 1 ? 'it is' : 'each is'} in a line with none left.`,
  chance,
  /** Each risk with the tiles that have it. */
  risks: (mayPay: boolean, risks: readonly (readonly [string, readonly string[]])[]) => {
    const title = mayPay ? 'Risk of the tiles that may hide a 2 or 3' : 'Risk of those that can’t';
    const groups = risks.map(([risk, tiles]) => `${capitalised(risk)}: ${listed(tiles)}.`);
    return `${title}. ${groups.join(' ')}`;
  },
  oddsOfTile: (tile: number, odds: readonly number[]) => {
    const possible = VALUES.filter((value) => odds[value] > 0);
    const chances = possible.map((value) => `${chance(odds[value])} a ${nameOf(value)}`);
    return `${tileName(tile)}: ${chances.join(', ')}.`;
  },

  alsoInToque: 'You can also type log, hint, give up or help.',
  duelRules: 'Each side has a secret. You take turns, and the first to find the other’s wins.',
  typeAGuess: (length: Length) => `${length} different digits, such as ${spelt('12345'.slice(0, length))}: tries them.`,
  /** `name` is `null` for the player against the computer. */
  turn: (name: string | null, attempt: number) => (name ? `${name}, guess ${attempt}:` : `Your guess ${attempt}:`),
  tried: (name: string | null, entry: LogEntry) => `${name ?? 'You'} tried ${spelt(entry.guess)}: ${scored(entry)}.`,
  noGuesses: 'No guesses yet.',
  notes: (notes: readonly (Square & { readonly note: Note })[]) =>
    notes.length > 0 ? `The notepad says that ${noted(notes)}.` : 'The notepad is empty.',
  noted: (notes: readonly (Square & { readonly note: Note })[]) =>
    noted(notes) ? `Noted: ${noted(notes)}.` : 'Erased.',
  /** What may follow the digits of a note. */
  noteWords: {
    in: ['in', 'yes'],
    out: ['out', 'not', 'no', 'nor', 'isn’t', "isn't", 'aren’t', "aren't"],
    blank: ['erase', 'blank', 'unknown'],
    places: [
      ['first', '1st'],
      ['second', '2nd'],
      ['third', '3rd'],
      ['fourth', '4th'],
      ['fifth', '5th'],
    ],
    last: ['last'],
    filler: ['the', 'is', 'are', 'and', 'but', 'place', 'secret'],
  },
  theComputer: 'The computer',
  howToName: 'To name the guest, type name and then the name.',
  chooseHidden: (name: string, length: Length) =>
    `${name}, type a secret of ${length} different digits. It stays hidden.`,
  secretsAreSet: 'Both secrets are set.',
  personWins: (name: string, guesses: number) => `${name} wins in ${counted(guesses, 'guess', 'guesses')}!`,
  gameIsOver: 'The game is over.',

  typeAHand: 'Type a hand.',
  rowOfHands:
    'The hands are 0 rock, 1 Spock, 2 paper, 3 lizard and 4 scissors, and then 0 again. Each beats the two before it.',
  matchFormat: (format: string, opponent: string) => `${format}, against the ${opponent.toLowerCase()} opponent.`,
  score: ({ won, lost }: Tally) => `Score: you ${number(won)}, computer ${number(lost)}.`,
  matchStarts: 'The score is 0 to 0. Type a hand.',

  historyOf: (games: number) => `History: ${counted(games, 'game', 'games')}, the newest first.`,
  afterHistory: 'Type a number to review that game.',
  typeAMove: (moves: number) => `A number from 1 to ${moves}: goes to that move.`,
  hearTheMoves: 'Type next to hear each move.',
  /** `null` for cashing out. */
  movePlayed: (flip: { readonly tile: number; readonly value: Value; readonly risk: number } | null) => {
    if (!flip) return 'You stopped.';
    const risk = flip.risk > 0 ? `, at a risk of ${chance(flip.risk)}` : '';
    return `You flipped ${tileName(flip.tile)}${risk}: a ${nameOf(flip.value)}.`;
  },
  askWhy: 'Type why for the reasons, or play to hear the better move played out.',
  secretsNarrowed: (before: number, after: number) => `Secrets left: from ${number(before)} to ${number(after)}.`,
  spread: (title: string, bars: readonly (readonly [string, number])[]) => {
    const wins = bars.map(
      ([label, games]) => `With ${label.replace('+', ' or more')}: ${counted(games, 'win', 'wins')}.`,
    );
    return `${title}. ${wins.join(' ')}`;
  },
  otherLengths: (lengths: readonly Length[]) => {
    const commands = lengths.map((length) => `digits ${length}`);
    return `For other games, type ${listed(commands, 'or')}.`;
  },
  matches: 'Matches',
  tally: ({ won, lost, tied }: { readonly won: number; readonly lost: number; readonly tied?: number }) =>
    `${number(won)} won, ${number(lost)} lost${tied ? `, ${number(tied)} tied` : ''}.`,
  trend: (figures: readonly string[]) => figures.toReversed().join(', after an earlier '),
  between: (least: number, most: number) => `${least} to ${most}`,
  notYetAnalysed: (games: number) =>
    `The coach has yet to go over ${counted(games, 'game', 'games')}, and is doing so now.`,

  howToCopy:
    'Type the clues, rows first, one or several to a line. 6/1 is a sum of 6 with 1 Voltorb. Type level 3 if that is your level.',
  howToEnter: 'O, 1, 2 or 3: says what turned up on the advised tile. For another tile, type it first: B3 2.',
  notATileAndValue: (line: string) => `"${line}" is not understood. Type O, 1, 2 or 3, or a tile first: B3 2`,
  howToCorrect: 'Type board to hear it all. Then correct a clue, as in row 3 6/1, or type undo.',
  noClueYet: 'That line has no clue yet.',
  takenBack: 'Taken back.',
  howToSetSession: 'To correct one, type it with its number, such as coins 1240. Then type back.',
  tryNext: ({ guess, remaining }: Crack) =>
    remaining === 1 ? `The secret is ${spelt(guess)}.` : `Try ${spelt(guess)}. ${number(remaining)} secrets still fit.`,
  lessonTexts,
};
