/** Reading a board out and playing on it, for every screen that has one. */

import type { CommandName, Messages } from '../../../common/messages/index.ts';
import { range } from '../../../engines/lists.ts';
import {
  type Board,
  LINES,
  SIDE,
  TILES,
  tileName,
  VALUES,
  type Value,
  VOLTORB,
} from '../../../engines/voltorb/board.ts';
import { mayPay, type Odds } from '../../../engines/voltorb/coach/fitting.ts';
import type { TurnedTile } from '../../../engines/voltorb/notebook.ts';
import { coinsOf, endingOf, type Marks, type Round } from '../../../engines/voltorb/round.ts';
import { isLineFinished, type Sight, sightOf } from '../../../engines/voltorb/sight.ts';
import { pagesLeft } from '../../state/features/giravoltorb/explanations.ts';
import type { Session } from '../session.ts';
import { type Command, command, joined, type Reply, type Voice } from '../voice.ts';
import { commandIn, lineIn, onlyTileIn, quoted, tileIn, tilesIn, valuesIn, wordsOf } from '../words.ts';

export interface BoardOnShow {
  readonly sight: Sight;
  readonly marks?: readonly Marks[];
  /** What every tile hid, once the round is over. */
  readonly revealed?: Board;
  /** Tiles with the same marks are named together. A round's lines keep the form that programs read. */
  readonly isBrief?: boolean;
}

export function boardOfRound(round: Round): BoardOnShow {
  return { sight: sightOf(round), marks: round.marks, revealed: endingOf(round) ? round.board : undefined };
}

function tilesText(
  { spoken }: Messages,
  { sight, marks, revealed, isBrief }: BoardOnShow,
  tiles: readonly number[],
): string[] {
  const valueAt = (tile: number): Value | null => revealed?.[tile] ?? sight.known[tile];
  const marksAt = (tile: number): Value[] => VALUES.filter((value) => marks?.[tile][value]);
  const groupOf = (tile: number): string => (isBrief && valueAt(tile) === null ? marksAt(tile).join() : tileName(tile));
  return [...new Set(tiles.map(groupOf))].map((group) => {
    const alike = tiles.filter((tile) => groupOf(tile) === group);
    const value = valueAt(alike[0]);
    return value === null ? spoken.faceDown(alike, marksAt(alike[0])) : spoken.faceUp(alike[0], value);
  });
}

export function lineText(t: Messages, board: BoardOnShow, line: number, tiles = LINES[line]): string {
  return t.spoken.line(line, board.sight.hints[line], tilesText(t, board, tiles).join(board.isBrief ? '. ' : ', '));
}

/** A row names only the tiles of which something is known, since every word takes time to hear. */
export function readBoard(t: Messages, board: BoardOnShow): string[] {
  const isTelling = (tile: number): boolean =>
    board.revealed !== undefined || board.sight.known[tile] !== null || Boolean(board.marks?.[tile].includes(true));
  return LINES.map((tiles, line) => lineText(t, board, line, line < SIDE ? tiles.filter(isTelling) : []));
}

/** Many numbers that have turned up at once, the highest first. */
export function numbersText({ spoken }: Messages, turned: readonly TurnedTile[]): string {
  return joined(
    ...VALUES.toReversed().map((value) => {
      const tiles = turned.filter((each) => each.value === value).map(({ tile }) => tile);
      return tiles.length > 0 && spoken.allAlike(tiles, value);
    }),
  );
}

/** The lines whose clue the full screen draws in grey. */
export function deadLinesText(t: Messages, { sight }: BoardOnShow): string {
  return t.spoken.deadLines(range(LINES.length).filter((line) => isLineFinished(sight, line)));
}

/** `row 3` and `column B`. */
export function lineCommands(
  names: readonly [CommandName, CommandName],
  run: (line: number, rest: string) => Reply | null,
  key?: string,
): Command[] {
  return (['row', 'column'] as const).map((kind, index) => ({
    name: names[index],
    key,
    run: (words) => {
      const found = lineIn(kind, words);
      return found && run(...found);
    },
  }));
}

export function readingCommands(t: Messages, board: BoardOnShow, heading = ''): Command[] {
  return [
    ...lineCommands(['row', 'column'], (line, rest) => (rest === '' ? [lineText(t, board, line)] : null)),
    command('board', () => [heading, ...readBoard(t, board)]),
  ];
}

/** The face-down tiles from the safest, those that may pay first. */
export function oddsText({ spoken }: Messages, { known }: Sight, odds: Odds): Reply {
  const hidden = TILES.filter((tile) => known[tile] === null).sort((a, b) => odds[a][VOLTORB] - odds[b][VOLTORB]);
  const risksOf = (tiles: readonly number[]): [string, string[]][] => {
    const risks = tiles.map((tile) => spoken.chance(odds[tile][VOLTORB]));
    return [...new Set(risks)].map((risk) => [risk, tiles.filter((_, index) => risks[index] === risk).map(tileName)]);
  };
  return [true, false].map((pays) => {
    const tiles = hidden.filter((tile) => mayPay(odds, tile) === pays);
    return tiles.length > 0 && spoken.risks(pays, risksOf(tiles));
  });
}

/** `odds`, or `odds B3`. `reply` gets the way to tell them. */
export function oddsCommand(
  t: Messages,
  sight: Sight,
  reply: (tell: (odds: Odds) => Reply, tile: number | null) => Reply,
): Command {
  const run = (rest: string): Reply | null => {
    const tile = onlyTileIn(rest);
    if (tile === null) return rest === '' ? reply((odds) => oddsText(t, sight, odds), null) : null;
    if (sight.known[tile] !== null) return [t.say.moveRefused({ kind: 'alreadyFaceUp', tile })];
    return reply((odds) => [t.spoken.oddsOfTile(tile, odds[tile])], tile);
  };
  return { name: 'odds', run };
}

/** The page of an explanation that a key has just turned to. */
export function pageText(session: Session): Reply {
  const { explanation } = session.state;
  const hasMore = explanation !== null && explanation.at < explanation.pages.length - 1;
  return [joined(...session.news(), hasMore && session.t.spoken.typeMore)];
}

/** `more`, while an explanation has pages left. */
export function moreCommands(session: Session): Command[] {
  const { explanation } = session.state;
  if (!explanation || !pagesLeft(session.state, explanation.subject)) return [];
  return [command('more', () => pageText(session.press(explanation.subject === 'hint' ? 'i' : 'w')))];
}

export function whyCommands(session: Session): Command[] {
  const run = (rest: string): Reply | null => {
    const tile = onlyTileIn(rest);
    return tile === null ? null : pageText(session.press('w', { tile }));
  };
  return [{ name: 'whyTile', key: 'w', run }, ...moreCommands(session)];
}

/** How the screen that has the board tells a move. */
export interface MoveTeller {
  readonly countsCoins: boolean;
  /** Adds what comes of a move, such as an ending, to the lines that tell it. */
  readonly afterMove: (lines: readonly string[]) => Reply;
}

function roundOn(session: Session): Round {
  const screen = session.on('voltorb', 'boardTask');
  return screen.kind === 'voltorb' ? screen.round : screen.exercise.round;
}

/** Nothing more can be played, or the last move was wrong and has been taken back. */
function hasStopped({ state: { screen, message } }: Session): boolean {
  if (screen.kind === 'boardTask') return screen.solved !== null || message?.tone === 'bad';
  return screen.kind === 'voltorb' && screen.result !== null;
}

export function flipTiles(session: Session, teller: MoveTeller, tiles: readonly number[]): Reply {
  const lines: string[] = [];
  for (const tile of tiles) {
    const before = roundOn(session);
    session.press('enter', { tile });
    // Typing a tile's name is no slip of a finger, so a mark of Voltorb on it asks for no second go.
    if (session.state.screen.kind === 'voltorb' && session.state.screen.armed === 'tile') session.press('enter');
    const round = roundOn(session);
    const isFlipped = round.flips.length > before.flips.length;
    const coins = teller.countsCoins ? coinsOf(round) : null;
    lines.push(isFlipped ? session.t.spoken.flipped(tile, round.board[tile], coins) : joined(...session.news()));
    if (hasStopped(session)) break;
  }
  return teller.afterMove(lines);
}

/** `row 3` or `column B`, as its tiles that are still face down. */
function hiddenTilesOf(words: string, { flips }: Round): number[] | null {
  const [kind, name = ''] = commandIn(words, [{ name: 'row' }, { name: 'column' }] as const) ?? [];
  const [line, rest] = (kind && lineIn(kind.name, name)) ?? [];
  if (line === undefined || rest !== '') return null;
  const hidden = LINES[line].filter((tile) => !flips.includes(tile));
  // With none left, naming one gets the reason.
  return hidden.length > 0 ? hidden : [LINES[line][0]];
}

export function playingCommands(session: Session, teller: MoveTeller): Command[] {
  const { t } = session;
  const before = roundOn(session);
  const afterMarks = (text: string): Reply => {
    const isChanged = roundOn(session).marks !== before.marks;
    return teller.afterMove([isChanged ? text : joined(...session.news())]);
  };
  const flip = (rest: string): Reply | null => {
    const tiles = tilesIn(rest) ?? hiddenTilesOf(rest, before);
    return tiles && flipTiles(session, teller, tiles);
  };
  const mark = (words: string): Reply | null => {
    const [tile, rest = ''] = tileIn(words) ?? [];
    const marks = valuesIn(rest);
    if (tile === undefined || !marks) return null;
    marks.some((value) => hasStopped(session.press(String(value), { tile })));
    return afterMarks(`${tilesText(t, boardOfRound(roundOn(session)), [tile])}.`);
  };
  const markLine = (line: number, rest: string): Reply | null => {
    if (rest !== '') return null;
    session.press(line < SIDE ? 'r' : 'v', { tile: LINES[line][0] });
    return afterMarks(session.say(['lineMarked', line]));
  };
  const free = (): Reply => {
    const round = roundOn(session.press('f'));
    const flipped = round.flips.slice(before.flips.length).map((tile) => ({ tile, value: round.board[tile] }));
    if (flipped.length === 0) return session.done();
    return teller.afterMove([joined(numbersText(t, flipped), teller.countsCoins && t.spoken.coins(coinsOf(round)))]);
  };
  return [
    { name: 'flip', run: flip },
    command('free', free, 'f'),
    { name: 'mark', run: mark },
    ...lineCommands(['markRow', 'markColumn'], markLine, 'r'),
    session.pressing('undoMarks', 'u'),
  ];
}

/** A line that is only tiles flips them. One that begins with a tile and goes wrong flips none. */
export function flippingByName(session: Session, flip: (tiles: readonly number[]) => Reply): Voice['otherwise'] {
  return (line) => {
    const words = wordsOf(line);
    const tiles = tilesIn(words);
    if (tiles) return flip(tiles);
    return /^\p{L}{0,2} ?\d/u.test(words) ? [{ complaint: session.t.spoken.notTiles(quoted(line)) }] : null;
  };
}
