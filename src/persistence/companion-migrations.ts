import { mapValues } from '../../engines/lists.ts';
import type { Content, DocumentFormat } from './documents.ts';

/** Whatever is there, as an object to add to. What is damaged stays so, for the schema to find. */
function fieldsOf(value: unknown): Content {
  return Object(value);
}

/** Each spells out its own values, so that a later change of the defaults doesn't change it. A new version needs a sample in test/fixtures. */
export const MIGRATIONS: DocumentFormat<unknown>['migrations'] = [
  // To version 2: the assistant's session, the notepad's places, no-guess boards, the course, daily games, codes and the history.
  (first) => {
    const [assistant, toque] = [fieldsOf(first.assistant), fieldsOf(first.toque)];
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
];
