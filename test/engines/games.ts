/** Games in a few words, for tests of the rules. */
import { enter } from '../../engines/players/ledgers.ts';
import { newProfile } from '../../engines/players/profile.ts';
import { replayGame } from '../../engines/toque/play.ts';
import { TILES, tileName } from '../../engines/voltorb/board.ts';
import { replayRound } from '../../engines/voltorb/play.ts';
import { BOARD, boardOf, must } from '../support/boards.ts';

const wordsOf = (text) => text.split(' ').filter(Boolean);

export const tileAt = (name) => TILES.map(tileName).indexOf(name);
export const tilesAt = (names) => wordsOf(names).map(tileAt);

/** The flips that clear `BOARD`. */
export const WINNING_FLIPS = 'B1 C1 B4 E5';

const ROUND_MOVES = { cash: { type: 'cashOut' }, help: { type: 'assist' } };

/** `roundAfter('help E5 cash')`. The tiles in `up` are face up from the start. */
export function roundAfter(moves = '', { board = BOARD, level = 1, up = '' } = {}) {
  const setup = { board: boardOf(board), level, faceUp: TILES.map((tile) => tilesAt(up).includes(tile)) };
  return must(
    replayRound({
      setup,
      moves: wordsOf(moves).map((word) => ROUND_MOVES[word] ?? { type: 'flip', tile: tileAt(word) }),
    }),
  );
}

const GAME_MOVES = { 'give-up': { type: 'giveUp' }, help: { type: 'assist' } };
const gameMoves = (moves) => wordsOf(moves).map((word) => GAME_MOVES[word] ?? { type: 'guess', digits: word });

/** `soloAfter('12345 help give-up')` */
export function soloAfter(moves = '', secret = '01234') {
  return must(replayGame({ setup: { mode: 'solo', secret }, moves: gameMoves(moves) }));
}

/** The player's secret is 01234, and the rival's is 56789. */
export function duelAfter(moves = '', { starter = 0, mode = 'friend' } = {}) {
  const secrets = ['01234', '56789'].map((digits) => ({ type: 'secret', digits }));
  return must(replayGame({ setup: { mode, starter }, moves: [...secrets, ...gameMoves(moves)] }));
}

/** A new player once these games of the career have been entered, in order. */
export function careerAfter(game, states) {
  return states.reduce(
    (profile, played) => enter(profile, { game, played, countsToward: { kind: 'career' } }, '2026-12-25'),
    newProfile('Ana'),
  );
}
