/**
 * The migrations import no constants from the engines, so that later changes can't alter them. A new version needs a
 * sample in test/fixtures.
 */
import { mapValues, range, sum } from '../../engines/lists.ts';
import type { Content, DocumentFormat } from './documents.ts';

/** Any value as an object. A damaged value stays damaged, for the schema to find. */
function fieldsOf(value: unknown): Content {
  return Object(value);
}

/** A list's items as objects. Anything else becomes one damaged item. */
function itemsOf(value: unknown): Content[] {
  return Array.isArray(value) ? value.map(fieldsOf) : [{}];
}

function words(...moves: unknown[]): string {
  return moves.map((move) => (typeof move === 'string' ? move : '?')).join(' ');
}

function tileWord(tile: unknown): unknown {
  return typeof tile === 'number' && `${'ABCDE'[tile % 5]}${Math.floor(tile / 5) + 1}`;
}

function handWords(digits: unknown): string[] {
  return typeof digits === 'string' ? (digits.match(/..?/gs) ?? []) : ['?'];
}

/** One more than a sound game of version 2 can have, so that a longer one is still found to be damaged. */
const TOO_MANY = { flips: 26, guesses: 501 };

function roundRecord(stored: unknown, countsToward: Content): Content {
  const { board, level, flips, marks, actions, assisted } = fieldsOf(stored);
  const moves = words(
    ...(assisted ? ['assist'] : []),
    ...(Array.isArray(flips) ? flips.slice(0, TOO_MANY.flips).map(tileWord) : [null]),
  );
  return { game: 'voltorb', countsToward, setup: { board, level }, moves, notes: { marks, actions } };
}

/** The sides' guesses in the order in which they were made. Side `first` made the first. */
function inTurns(logs: readonly (readonly unknown[])[], first: number): unknown[] {
  return range(logs.flat().length).map((turn) => {
    const side = (first + turn) % logs.length;
    return logs[side]?.[Math.floor(turn / logs.length)];
  });
}

function toqueRecord(stored: unknown, countsToward: Content): Content {
  const { mode, starter, assisted, chosen, ...game } = fieldsOf(stored);
  const hunts = itemsOf(game.hunts);
  const logs = hunts.map(({ guesses }) => (Array.isArray(guesses) ? guesses.slice(0, TOO_MANY.guesses) : [null]));
  const attempts = sum(hunts.map((hunt) => (typeof hunt.attempts === 'number' ? hunt.attempts : Number.NaN)));
  // A long game kept only its latest guesses.
  const skipped = attempts - logs.flat().length;
  const guesses = inTurns(logs, Number(starter === 1) + skipped);
  const secrets =
    mode === 'solo' ? [] : [...[chosen].flat().slice(0, 2), ...hunts.map(({ secret }) => secret).reverse()];
  const notepads = hunts.map(({ notes, places }) => [
    ...[notes].flat().map((note, digit) => ({ digit, note })),
    ...itemsOf(places),
  ]);
  const help = assisted ? ['assist'] : [];
  const skip = skipped === 0 ? [] : [`+${skipped}`];
  return {
    game: 'toque',
    countsToward,
    setup: mode === 'solo' ? { mode, secret: hunts[0]?.secret } : { mode, starter },
    moves: words(...secrets, ...help, ...skip, ...guesses),
    notes: { notepads },
  };
}

function matchRecord({ opponent, target, tally, history }: Content): Content {
  const rounds = handWords(history);
  const gaps = rounds.map(([player, computer]) => (Number(player) - Number(computer) + 5) % 5);
  const beforeHistory = (outcome: string, itsGaps: readonly number[]): number => {
    const total = fieldsOf(tally)[outcome];
    return typeof total === 'number' ? total - gaps.filter((gap) => itsGaps.includes(gap)).length : -1;
  };
  const earlier = {
    won: beforeHistory('won', [1, 2]),
    lost: beforeHistory('lost', [3, 4]),
    tied: beforeHistory('tied', [0]),
  };
  const setup = { opponent, target, ...(Object.values(earlier).some(Boolean) && { earlier }) };
  return { game: 'rpsls', countsToward: { kind: 'career' }, setup, moves: rounds.join(' '), notes: {} };
}

export const MIGRATIONS: DocumentFormat<unknown>['migrations'] = [
  // To version 2: the assistant's session, the notepad's places, no-guess boards, the course, daily games, codes and the history.
  (first) => {
    const assistant = fieldsOf(first.assistant);
    const toque = fieldsOf(first.toque);
    const session = { streak: 0, coins: 0, target: null, payouts: [], cashedOut: false };
    const games = mapValues(fieldsOf(toque.games), (stored) => {
      const { hunts, ...game } = fieldsOf(stored);
      return { ...game, hunts: Array.isArray(hunts) ? hunts.map((hunt) => ({ ...hunt, places: [] })) : hunts };
    });
    const grade = { round: null, played: 0, won: 0, run: 0, bestRun: 0 };
    const book = { months: {}, waiting: [] };
    const snapshots = mapValues(fieldsOf(first.voltorb), (stored) => {
      const snapshot = fieldsOf(stored);
      return { ...snapshot, games: 0, stats: { ...fieldsOf(snapshot.stats), assistedCoins: { coins: 0, rounds: 0 } } };
    });
    return {
      ...first,
      voltorb: snapshots,
      daily: { voltorb: book, toque: book },
      byCode: { voltorb: [], toque: [] },
      toque: { ...toque, games },
      assistant: { ...assistant, voltorb: { ...session, ...fieldsOf(assistant.voltorb) } },
      noGuess: { easy: grade, medium: grade, hard: grade },
      course: {},
    };
  },
  // To version 3: one list of waiting games, each a record with its notes; Toque y Fama's totals by length;
  // the chosen opponent, and the score against each.
  ({ byCode, ...second }) => {
    const [toque, rpsls, daily] = [second.toque, second.rpsls, second.daily].map(fieldsOf);
    const kinds = [
      ['voltorb', roundRecord],
      ['toque', toqueRecord],
    ] as const;
    const waiting: Content[] = [
      ...Object.values(fieldsOf(toque.games)).map((game) => toqueRecord(game, { kind: 'career' })),
      ...itemsOf(rpsls.waiting).map(matchRecord),
      ...Object.entries(fieldsOf(second.noGuess)).flatMap(([grade, record]) => {
        const { round } = fieldsOf(record);
        return round === null ? [] : [roundRecord(round, { kind: 'noGuess', grade })];
      }),
      ...kinds.flatMap(([game, record]) => [
        ...itemsOf(fieldsOf(daily[game]).waiting).map(({ played, day, onTime }) =>
          record(played, { kind: 'daily', day, onTime }),
        ),
        ...itemsOf(fieldsOf(byCode)[game]).map((played) => record(played, { kind: 'code' })),
      ]),
    ];
    // A duel or a match with no move in it has nothing to keep.
    const isDuelOrMatch = (setup: Content): boolean => 'starter' in setup || 'target' in setup;
    const begun = waiting.filter(({ moves, setup }) => moves !== '' || !isDuelOrMatch(fieldsOf(setup)));
    const noDuels = { won: 0, lost: 0 };
    const duels = { easy: noDuels, normal: noDuels, master: noDuels, friend: noDuels };
    const none = { histogram: Array(12).fill(0), totalAttempts: 0, givenUp: 0, assisted: 0, duels };
    const byLength = { length: 5, guest: '', nextStarter: toque.nextStarter, totals: { 3: none, 4: none, 5: toque } };
    const score = { rounds: { won: 0, lost: 0, tied: 0 }, matches: { won: 0, lost: 0 } };
    const opponent = itemsOf(rpsls.waiting).at(-1)?.opponent === 'adaptive' ? 'adaptive' : 'random';
    return {
      ...second,
      toque: byLength,
      rpsls: { ...rpsls, against: { random: score, adaptive: score }, opponent },
      waiting: begun,
      daily: mapValues(daily, (book) => fieldsOf(book).months),
    };
  },

  // To version 4: ratings, prizes, par, strict guesses, the daily spreads and the ladder. The assistant's hints are clues.
  (third) => {
    const [toque, rpsls, assistant] = [third.toque, third.rpsls, third.assistant].map(fieldsOf);
    const training = { ratings: [], played: 0, missed: [] };
    const spread = Array(10).fill(0);
    const par = { games: 0, own: 0, masters: 0 };
    const totals = mapValues(fieldsOf(toque.totals), (stored) => ({ ...fieldsOf(stored), par }));
    const ladder = { rounds: { won: 0, lost: 0, tied: 0 }, matches: { won: 0, lost: 0 } };
    const { hints: clues, ...notebook } = fieldsOf(assistant.voltorb);
    return {
      ...third,
      training: { voltorb: training, toque: training },
      prizes: { owned: [], inUse: [], spent: 0 },
      spreads: { voltorb: spread, toque: spread },
      toque: { ...toque, strict: false, totals },
      rpsls: { ...rpsls, beaten: 0, against: { ...fieldsOf(rpsls.against), ladder } },
      assistant: { ...assistant, voltorb: { ...notebook, clues } },
    };
  },

  // To version 5: a rated puzzle can wait, and the latest puzzles' techniques are kept. Secrets found on par are
  // counted. A round can have Trigal keep its marks. A rival has its own number of rounds, and up to five hands.
  (fourth) => ({
    ...fourth,
    prizes: { ...fieldsOf(fourth.prizes), pars: null },
    training: mapValues(fieldsOf(fourth.training), (stored) => ({ ...fieldsOf(stored), waiting: null, recent: [] })),
  }),
];

/** For one line of the history. */
export const HISTORY_MIGRATIONS: DocumentFormat<unknown>['migrations'] = [
  // To version 2: a game is stored in the same form as in the companion.
  ({ played, ...first }) => {
    const { setup, moves } = fieldsOf(played);
    const spelt = itemsOf(moves).map(({ type, tile, code }) => (type === 'flip' ? tileWord(tile) : (code ?? type)));
    return {
      streak: 0,
      ...first,
      setup,
      moves: (first.game === 'rpsls' ? handWords(moves) : spelt).map((word) => words(word)).join(' '),
      pendingAfter: typeof first.number === 'number' ? first.number - 1 : undefined,
    };
  },

  // To version 3: a setup can be strict, or have a rival or hinted flips. An analysis no longer holds the answers to its
  // mistakes, and the schema skips them.
  (second) => second,

  // To version 4: a rival has its own number of rounds, and up to five hands. An analysis counts mistakes, in place of
  // an accuracy that the review didn't show.
  (third) => ({ ...third, analysis: third.analysis && { ...fieldsOf(third.analysis), mistakes: null } }),
];
