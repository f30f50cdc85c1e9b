/** The commands that play a board, wherever one is played. */

import type { CommandId } from '../../../common/messages/index.ts';
import { LINES, linesOf, neighbour, VOLTORB, valueOfSymbol } from '../../../engines/voltorb/board.ts';
import { type MarkChange, type TakenBack, takeBackMarks } from '../../../engines/voltorb/chores.ts';
import type { RoundMove } from '../../../engines/voltorb/play.ts';
import { coinsOf, type Round } from '../../../engines/voltorb/round.ts';
import { DIRECTIONS, HIDDEN, on, SPARE, shownIf, spareIf } from '../../core/commands.ts';
import type { Command, Next, Reply, State, Step } from '../../core/state.ts';
import { say, textsOf } from '../../core/steps.ts';
import { complain, joined, news, spoken, told } from '../../core/voice.ts';
import { commandIn, numberIn, quoted, wordsOf } from '../../core/words.ts';
import { boardOfRound, lineCommands, lineIn, numbersText, tileIn, tilesIn, tilesText, valuesIn } from './voice.ts';
import { followCursor } from './ways.ts';

/** The part of a screen that is the same wherever a board is played. */
export interface BoardScreen {
  readonly cursor: number;
  /** Memo mode: a click picks a tile for the pad of marks, and doesn't flip it. */
  readonly memo: boolean;
  /** What `u` can take back, the latest last. */
  readonly markChanges: readonly MarkChange[];
}

export const FRESH_BOARD: BoardScreen = { cursor: 0, memo: false, markChanges: [] };

/** What the screen that has the board does with it. Each function finds that screen in the state that it is given. */
export interface BoardPlayer {
  readonly screen: BoardScreen;
  readonly countsCoins: boolean;
  /** Which of flipping and marking the key bar lists first. */
  readonly favours: 'flip' | 'mark' | null;
  readonly roundIn: (state: State) => Round;
  readonly play: (state: State, move: RoundMove) => State;
  /** Nothing more can be played, or the last move was wrong and has been taken back. */
  readonly hasStopped: (state: State) => boolean;
  readonly moveCursor: (tile: number) => State;
  readonly setMemo: (memo: boolean) => State;
  readonly takeBack: (undone: TakenBack) => State;
  /** All lines with no Voltorbs, or `only` one. */
  readonly flipSafeLines: (only?: number) => State;
  /** Adds what comes of a move, such as an ending, to the lines that tell it. */
  readonly tellMove: (after: State, lines: readonly string[]) => Reply;
}

export function moveTo({ moveCursor }: Pick<BoardPlayer, 'moveCursor'>, tile: number): State {
  return followCursor(moveCursor(tile), tile);
}

/** Typing a tile's name is no slip of a finger, so nothing asks for a second go. */
function flipTiles(start: State, player: BoardPlayer, tiles: readonly number[]): Step {
  const lines: string[] = [];
  let state = start;
  for (const tile of tiles) {
    const before = player.roundIn(state);
    state = player.play(state, { type: 'flip', tile });
    const round = player.roundIn(state);
    const coins = player.countsCoins ? coinsOf(round) : null;
    lines.push(
      round.flips.length > before.flips.length
        ? textsOf(state).spoken.flipped(tile, round.board[tile], coins)
        : news(state),
    );
    if (player.hasStopped(state)) break;
  }
  return told(state, ...player.tellMove(state, lines));
}

/** A line that is only tiles flips them. One that begins with a tile and goes wrong flips none. */
export function hearTiles(state: State, player: BoardPlayer, line: string): Next | null {
  const tiles = tilesIn(wordsOf(line));
  if (tiles) return flipTiles(state, player, tiles);
  return /^\p{L}{0,2} ?\d/u.test(wordsOf(line)) ? complain(state, textsOf(state).spoken.notTiles(quoted(line))) : null;
}

/** `row 3` or `column B`, as its tiles that are still face down. */
function hiddenTilesOf(words: string, { faceUp }: Round): number[] | null {
  const [kind, name = ''] = commandIn(words, [{ id: 'row' }, { id: 'column' }] as const) ?? [];
  const [line, rest] = (kind && lineIn(kind.id, name)) ?? [];
  if (line === undefined || rest !== '') return null;
  const hidden = LINES[line].filter((tile) => !faceUp[tile]);
  // With none left, naming one gets the reason.
  return hidden.length > 0 ? hidden : [LINES[line][0]];
}

function markingCommands(state: State, player: BoardPlayer): Command[] {
  const { play, roundIn } = player;
  const { cursor, memo } = player.screen;
  const tell = (after: State, text: string): Step =>
    told(after, ...player.tellMove(after, [roundIn(after).marks === roundIn(state).marks ? news(after) : text]));
  const mark = (words: string): Step | null => {
    const [tile, rest = ''] = tileIn(words) ?? [];
    const marks = valuesIn(rest);
    if (tile === undefined || !marks) return null;
    let after = state;
    for (const value of marks) {
      after = play(after, { type: 'mark', tile, mark: value });
      if (player.hasStopped(after)) break;
    }
    return tell(after, `${tilesText(textsOf(state), boardOfRound(roundIn(after)), [tile])}.`);
  };
  const markLine = (line: number): State => play(state, { type: 'markLine', line });
  const byName = lineCommands(['markRow', 'markColumn'], (line, rest) =>
    rest === '' ? tell(markLine(line), spoken(state, ['lineMarked', line])) : null,
  );
  return [
    on('mark', (key) => play(state, { type: 'mark', tile: cursor, mark: valueOfSymbol(key) ?? VOLTORB }), {
      ...spareIf(player.favours !== 'mark'),
      typed: mark,
    }),
    ...byName.map((command, way): Command => ({ ...command, run: () => markLine(linesOf(cursor)[way]), ...HIDDEN })),
    on('memo', () => say(player.setMemo(!memo), 'plain', 'memo', !memo), HIDDEN),
  ];
}

/** `changes` gives a screen's own version of any of them. */
export function boardCommands(
  state: State,
  player: BoardPlayer,
  changes: Partial<Record<CommandId, Partial<Command>>>,
): Command[] {
  const t = textsOf(state);
  const { roundIn } = player;
  const { cursor, markChanges } = player.screen;
  const round = roundIn(state);
  const flip = (rest: string): Step | null => {
    const tiles = tilesIn(rest) ?? hiddenTilesOf(rest, round);
    return tiles && flipTiles(state, player, tiles);
  };
  // A click on a line's clue names that line.
  const flipSafeLines = (line: string): State => player.flipSafeLines(numberIn(line) ?? undefined);
  const tellSafeLines = (after: State): Reply => {
    const flipped = roundIn(after)
      .flips.slice(round.flips.length)
      .map((tile) => ({ tile, value: round.board[tile] }));
    if (flipped.length === 0) return [after.message];
    return player.tellMove(after, [
      joined(numbersText(t, flipped), player.countsCoins && t.spoken.coins(coinsOf(roundIn(after)))),
    ]);
  };
  const undone = takeBackMarks(round, markChanges);
  const undo = (): State =>
    undone
      ? say(player.takeBack(undone), 'plain', 'marksTakenBack', undone.tiles)
      : say(state, 'plain', 'noMarksToTakeBack');
  return [
    on('move', (key) => moveTo(player, neighbour(cursor, ...DIRECTIONS[key])), SPARE),
    on('flip', () => player.play(state, { type: 'flip', tile: cursor }), {
      ...spareIf(player.favours !== 'flip'),
      typed: flip,
      isMove: true,
    }),
    ...markingCommands(state, player),
    on('safeLines', flipSafeLines, { tell: tellSafeLines }),
    on('undoMarks', undo, shownIf(Boolean(undone), SPARE)),
  ].map((command) => ({ ...command, ...changes[command.id] }));
}
