/** A board by ear, for every screen that has one: its tiles and lines as they are typed, and as they are read out. */

import type { OutlookQuestion } from '../../../common/coach-protocol.ts';
import { CATALOGUES, type CommandId, type Messages } from '../../../common/messages/index.ts';
import { costOfFlip } from '../../../common/wording/coach.ts';
import { range } from '../../../engines/lists.ts';
import {
  type Board,
  COLUMN_LETTERS,
  LINES,
  SIDE,
  TILES,
  tileName,
  VALUES,
  type Value,
  VOLTORB,
  valueOfSymbol,
} from '../../../engines/voltorb/board.ts';
import { mayPay, type Odds } from '../../../engines/voltorb/coach/fitting.ts';
import type { Findings } from '../../../engines/voltorb/coach/outlook.ts';
import type { TurnedTile } from '../../../engines/voltorb/notebook.ts';
import { endingOf, type Marks, type Round } from '../../../engines/voltorb/round.ts';
import { isLineFinished, needOf, type Sight, sightOf } from '../../../engines/voltorb/sight.ts';
import { reading } from '../../core/commands.ts';
import type { Command, Next, Reply, State } from '../../core/state.ts';
import { say, textsOf } from '../../core/steps.ts';
import { asSentence, joined, told } from '../../core/voice.ts';

function withoutFillers(words: string): string {
  const fillers = Object.values(CATALOGUES).flatMap(({ spoken }) => spoken.fillerWords);
  return words
    .split(' ')
    .filter((word) => !fillers.includes(word))
    .join(' ');
}

const columnNamed = (letter: string): number => COLUMN_LETTERS.indexOf(letter.toUpperCase());

/** `b3`, `b 3` or `3b`, and what follows it. */
export function tileIn(words: string): [tile: number, rest: string] | null {
  const found = /^(?:([a-e]) ?([1-5])|([1-5]) ?([a-e]))(?: (.*))?$/.exec(withoutFillers(words));
  return found && [(Number(found[2] ?? found[3]) - 1) * SIDE + columnNamed(found[1] ?? found[4]), found[5] ?? ''];
}

export function onlyTileIn(words: string): number | null {
  const [tile = null, rest] = tileIn(words) ?? [];
  return rest === '' ? tile : null;
}

/** `null` unless every word is a tile. */
export function tilesIn(words: string): number[] | null {
  const [tile, rest] = tileIn(words) ?? [];
  const others = rest ? tilesIn(rest) : [];
  return tile === undefined || !others ? null : [tile, ...others];
}

/** `o 1`, `o1` or `voltorb 1`. */
export function valuesIn(words: string): Value[] | null {
  const symbols = [...words.replaceAll('voltorb', 'o').replaceAll(' ', '')];
  const values = symbols.flatMap((symbol) => valueOfSymbol(symbol) ?? []);
  return values.length > 0 && values.length === symbols.length ? [...new Set(values)] : null;
}

/** A row by its number or a column by its letter, and what follows it. */
export function lineIn(kind: 'row' | 'column', words: string): [line: number, rest: string] | null {
  const [, name, rest = ''] = (kind === 'row' ? /^([1-5])(?: (.*))?$/ : /^([a-e])(?: (.*))?$/).exec(words) ?? [];
  if (name === undefined) return null;
  return [kind === 'row' ? Number(name) - 1 : SIDE + columnNamed(name), rest];
}

/** `row 3` and `column B`, or two other commands that take a line. */
export function lineCommands(
  ids: readonly [CommandId, CommandId],
  run: (line: number, rest: string) => Next | null,
): Command[] {
  return (['row', 'column'] as const).map((kind, index) => ({
    id: ids[index],
    typed: (words) => {
      const found = lineIn(kind, words);
      return found && run(...found);
    },
  }));
}

export interface BoardOnShow {
  readonly sight: Sight;
  readonly marks?: readonly Marks[];
  /** What every tile hid, once the round is over. */
  readonly revealed?: Board;
}

export function boardOfRound(round: Round): BoardOnShow {
  return { sight: sightOf(round), marks: round.marks, revealed: endingOf(round) ? round.board : undefined };
}

/** Tiles with the same marks are named together. */
export function tilesText(
  { spoken }: Messages,
  { sight, marks, revealed }: BoardOnShow,
  tiles: readonly number[],
): string[] {
  const valueAt = (tile: number): Value | null => revealed?.[tile] ?? sight.known[tile];
  const marksAt = (tile: number): Value[] => VALUES.filter((value) => marks?.[tile][value]);
  const groupOf = (tile: number): string => (valueAt(tile) === null ? marksAt(tile).join() : tileName(tile));
  return [...new Set(tiles.map(groupOf))].map((group) => {
    const alike = tiles.filter((tile) => groupOf(tile) === group);
    const value = valueAt(alike[0]);
    return value === null ? spoken.faceDown(alike, marksAt(alike[0])) : spoken.faceUp(alike[0], value);
  });
}

export function lineText(t: Messages, board: BoardOnShow, line: number, tiles = LINES[line]): string {
  return t.spoken.line(line, board.sight.clues[line], tilesText(t, board, tiles).join('. '));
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

export function readingCommands(state: State, board: BoardOnShow, heading = ''): Command[] {
  const t = textsOf(state);
  const needText = (line: number): string | false =>
    !board.revealed && t.say.linesNeed([needOf(board.sight, line)], false);
  return [
    ...lineCommands(['row', 'column'], (line, rest) =>
      rest === '' ? told(state, joined(lineText(t, board, line), needText(line))) : null,
    ),
    reading(state, 'board', () => [heading, ...readBoard(t, board)]),
  ];
}

/** The face-down tiles from the safest, those that may pay first. */
function oddsText({ spoken }: Messages, { known }: Sight, odds: Odds): Reply {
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

/** `odds`, or `odds B3`, which adds what the tile costs beside the coach's move. `asked` records the help. */
export function oddsCommand(state: State, sight: Sight, oddsNow: () => Odds, asked = (): State => state): Command {
  const t = textsOf(state);
  const costOf = (tile: number): Reply[number] =>
    withFindings((found, { goal }) => {
      const cost = goal && costOfFlip(t, goal, found, tile, t.spoken.about);
      return [cost && asSentence(cost)];
    });
  const typed = (rest: string): Next | null => {
    const tile = onlyTileIn(rest);
    if (tile === null) return null;
    if (sight.known[tile] !== null) return say(state, 'plain', 'moveRefused', { kind: 'alreadyFaceUp', tile });
    return told(asked(), t.spoken.oddsOfTile(tile, oddsNow()[tile]), costOf(tile));
  };
  return { id: 'odds', typed, byEar: () => told(asked(), ...oddsText(t, sight, oddsNow())) };
}

/** A listener takes the best move found in this time, rather than wait for its proof. */
const PATIENCE_MS = 1000;

/** Waits for the coach's advice on the board on show. There is nothing to tell while it gives none. */
export function withFindings(tell: (found: Findings, question: OutlookQuestion) => Reply): Reply[number] {
  return ({ question, answer: { outlook } }) => {
    if (question?.kind !== 'outlook' || !question.goal || outlook?.ok === false) return [];
    const isReady =
      outlook && outlook.value.afterFlips.length > 0 && (outlook.value.searchingMs ?? PATIENCE_MS) >= PATIENCE_MS;
    return isReady ? tell(outlook.value, question) : null;
  };
}
