/** A player's finished games, as one line of JSON each, so that a damaged line costs only itself. */
import fs from 'node:fs';
import * as v from 'valibot';
import type { Analysis } from '../../engines/history/analysis.ts';
import { type Finished, GAMES_KEPT, type History, type Played } from '../../engines/history/history.ts';
import { type CountsToward, hasWon } from '../../engines/players/ledgers.ts';
import type { Result } from '../../engines/result.ts';
import { TARGETS } from '../../engines/rpsls/match.ts';
import { OPPONENTS } from '../../engines/rpsls/opponents.ts';
import { replayMatch } from '../../engines/rpsls/play.ts';
import { RIVALS, SIDES } from '../../engines/toque-fama/game.ts';
import { recordOfGame, replayGame } from '../../engines/toque-fama/play.ts';
import { formatBoard, TILES } from '../../engines/voltorb/board.ts';
import { MISTAKE_KINDS } from '../../engines/voltorb/coach/mistakes.ts';
import { LEVELS } from '../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import { GRADES } from '../../engines/voltorb/no-guess.ts';
import { recordOfRound, replayRound } from '../../engines/voltorb/play.ts';
import { entryAt, isFile, replaceFile } from './files.ts';
import { count, type Schema, upTo } from './schema-parts.ts';
import { BOARD_TEXT, DAY_TEXT, formatThrows, SECRET_TEXT, THROWS_TEXT } from './stored-games.ts';

const VERSION = 1;

/** A record is played again as it is read, so it can only be a game that play leads to. */
function replayed<Record, Game>(
  record: Schema<Record>,
  replay: (record: Record) => Result<Game, unknown>,
): Schema<Game> {
  return v.pipe(
    record,
    v.rawTransform(({ dataset, addIssue, NEVER }) => {
      const game = replay(dataset.value);
      if (game.ok) return game.value;
      addIssue();
      return NEVER;
    }),
  );
}

function entrySchema(): Schema<Finished> {
  const [level, tile, share] = [
    v.picklist(LEVELS),
    v.picklist(TILES),
    v.pipe(v.number(), v.minValue(0), v.maxValue(1)),
  ];
  const round = v.object({
    setup: v.pipe(
      v.object({ board: BOARD_TEXT, level, faceUp: v.array(tile) }),
      v.transform((setup) => ({ ...setup, faceUp: TILES.map((each) => setup.faceUp.includes(each)) })),
    ),
    moves: v.array(
      v.variant('type', [
        v.object({ type: v.literal('flip'), tile }),
        v.object({ type: v.picklist(['assist', 'cashOut']) }),
      ]),
    ),
  });
  const game = v.object({
    setup: v.variant('mode', [
      v.object({ mode: v.literal('solo'), secret: SECRET_TEXT }),
      v.object({ mode: v.picklist(RIVALS), starter: v.picklist(SIDES) }),
    ]),
    moves: v.array(
      v.variant('type', [
        v.object({ type: v.picklist(['secret', 'guess']), code: SECRET_TEXT }),
        v.object({ type: v.picklist(['assist', 'giveUp']) }),
      ]),
    ),
  });
  const match = v.object({
    setup: v.object({ opponent: v.picklist(OPPONENTS), target: v.picklist(TARGETS) }),
    moves: THROWS_TEXT,
  });
  const countsToward: Schema<CountsToward> = v.variant('kind', [
    v.object({ kind: v.picklist(['career', 'code']) }),
    v.object({ kind: v.literal('noGuess'), grade: v.picklist(GRADES) }),
    v.object({ kind: v.literal('daily'), day: DAY_TEXT, onTime: v.boolean() }),
  ]);
  const move = v.union([tile, v.literal('cash-out')]);
  const analysis: Schema<Analysis> = v.object({
    accuracy: share,
    deserved: v.nullable(v.number()),
    mistakes: v.array(v.picklist(MISTAKE_KINDS)),
    blunders: v.array(
      v.object({
        step: count,
        share,
        best: v.nullable(move),
        passing: v.array(move),
        misses: count,
        learnt: v.boolean(),
      }),
    ),
  });
  // A damaged analysis is only done again.
  const common = {
    version: v.literal(VERSION),
    number: count,
    day: DAY_TEXT,
    countsToward,
    analysis: v.fallback(v.nullable(analysis), null),
  };
  return v.pipe(
    v.string(),
    v.parseJson(),
    v.variant('game', [
      v.object({
        ...common,
        game: v.literal('voltorb'),
        streak: upTo(STREAK_ROUNDS),
        played: replayed(round, replayRound),
      }),
      v.object({ ...common, game: v.literal('toque'), played: replayed(game, replayGame) }),
      v.object({ ...common, game: v.literal('rpsls'), played: replayed(match, replayMatch) }),
    ]),
    v.transform(({ version: _, ...finished }): Finished => finished),
    v.check((finished) => hasWon(finished) !== null),
  );
}

function recordOf({ game, played }: Played): object {
  if (game === 'toque') return recordOfGame(played);
  if (game === 'rpsls')
    return { setup: { opponent: played.opponent, target: played.target }, moves: formatThrows(played.history) };
  const { setup, moves } = recordOfRound(played);
  return {
    setup: {
      board: formatBoard(setup.board),
      level: setup.level,
      faceUp: TILES.filter((tile) => setup.faceUp?.[tile]),
    },
    moves,
  };
}

/**
 * The history is written before the commit of the move that ends a game. `committed` is the number of the last game
 * whose commit was made, so the one after it is a game that a kill left unfinished.
 */
export function readHistory(location: string, committed: number): History {
  if (!entryAt(location) || !isFile(location)) return [];
  const schema = entrySchema();
  const entries = fs
    .readFileSync(location, 'utf8')
    .split(/[\r\n]+/)
    .map((line) => v.safeParse(schema, line.trim()))
    .flatMap((parsed) => (parsed.success ? [parsed.output] : []));
  const history = [...new Map(entries.map((each) => [each.number, each])).values()].sort((a, b) => a.number - b.number);
  return (history.at(-1)?.number === committed + 1 ? history.slice(0, -1) : history).slice(-GAMES_KEPT);
}

export function writeHistory(location: string, history: History): void {
  replaceFile(
    location,
    history.map((each) => `${JSON.stringify({ version: VERSION, ...each, played: recordOf(each) })}\n`).join(''),
  );
}
