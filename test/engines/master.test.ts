import { describe, expect, test } from 'vitest';
import { range, sum } from '../../engines/lists.ts';
import { AnswerTable } from '../../engines/toque/answer-table.ts';
import { entriesOf, LENGTHS, randomSecret } from '../../engines/toque/digits.ts';
import { crack } from '../../engines/toque/master.ts';
import { allSecrets, pack, SCORE_COUNT, scorePacked, secretsLeft } from '../../engines/toque/secrets.ts';
import { ExactSearch } from '../../scripts/book/exact-search.ts';
import { hasLowerTwin, symmetryAfter, symmetryAtStart } from '../../scripts/book/symmetry.ts';
import { must, seeded } from '../support/boards.ts';
import { playEverySecret } from '../support/master-tree.ts';

describe('the master', () => {
  test.each([
    ['012', 3575],
    ['0123', 26_274],
    ['905', 3575],
    ['7394', 26_274],
  ])('from %s finds every secret in %i guesses in all, and 7 at most', (opening, fewest) => {
    const { secretsByGuesses, total } = playEverySecret(
      (logs) => logs.map((log) => (log.length === 0 ? opening : must(crack(log)).guess)),
      opening.length,
    );
    expect(sum(secretsByGuesses)).toBe(allSecrets(opening.length).length);
    expect(total).toBe(fewest);
    expect(secretsByGuesses.length).toBeLessThanOrEqual(7);
  });

  test('names a contradiction in the player’s own digits', () => {
    const log = entriesOf('012', ['987']).concat({ guess: '789', toques: 1, famas: 0 });
    expect(crack(log).error).toEqual({ index: 1, entry: log[1], alone: false });
  });

  test('opens with the lowest digits', () => {
    expect(LENGTHS.map((length) => must(crack([], length)).guess)).toEqual(['012', '0123', '01234']);
  });
});

test.each(LENGTHS)('the table of answers scores %i digits as the rules do', (length) => {
  const table = new AnswerTable(length, 200);
  seeded(1, (dice) => {
    for (const size of [200, 1, 5, 6, 7]) {
      const secrets = range(size).map(() => pack(randomSecret(dice, length)));
      table.load(secrets);
      for (const guess of [secrets[0], pack(randomSecret(dice, length))]) {
        const answers = secrets.map((secret) => scorePacked(secret, guess));
        const sizes = new Int32Array(SCORE_COUNT);
        table.tally(guess, sizes);
        expect([...sizes]).toEqual(range(SCORE_COUNT).map((answer) => answers.filter((it) => it === answer).length));
        expect(table.answersTo(guess)).toBe(answers.reduce((bits, answer) => bits | (1 << answer), 0));
      }
    }
  });
});

test('of the guesses that are alike after 012, only the lowest is worth searching', () => {
  const symmetry = symmetryAfter(symmetryAtStart(3), pack('012'));
  // Each keeps one digit in its place, and tries two new ones.
  expect(['034', '314', '342'].map((guess) => hasLowerTwin(pack(guess), symmetry, 0))).toEqual([false, true, true]);
});

describe('the exact search', () => {
  /** Tries every guess everywhere, with no bound and no symmetry. */
  function totalByTryingAll(secrets, known) {
    if (secrets.length === 1) return 1;
    const key = secrets.join();
    if (!known.has(key))
      known.set(key, Math.min(...Array.from(allSecrets(3), (guess) => totalAfter(guess, secrets, known))));
    return known.get(key);
  }

  function totalAfter(guess, secrets, known) {
    const groups = [];
    for (const secret of secrets.filter((each) => each !== guess)) {
      const answer = scorePacked(secret, guess);
      groups[answer] = [...(groups[answer] ?? []), secret];
    }
    if (groups.some((group) => group.length === secrets.length)) return Number.POSITIVE_INFINITY;
    return secrets.length + sum(groups.map((group) => totalByTryingAll(group, known)));
  }

  test.each([
    ['013', '012 034'],
    ['345', '012 678 349'],
    ['103', '012 134'],
    ['120', '012'],
    ['789', '012 345 687'],
    ['021', '012'],
    ['356', '012 345 347'],
  ])('agrees with trying everything, against %s after %s', (secret, played) => {
    const guesses = played.split(' ');
    const secrets = [...must(secretsLeft(entriesOf(secret, guesses)))];
    const symmetry = guesses.map(pack).reduce(symmetryAfter, symmetryAtStart(3));
    const search = new ExactSearch(3);
    const known = new Map();
    const { guess, total } = search.best(secrets, symmetry);
    expect(total).toBe(totalByTryingAll(secrets, known));
    expect(totalAfter(guess, secrets, known)).toBe(total);
  });

  test('finds nothing under 3,575 with three digits, and then that, even with a memo too small for it', () => {
    const search = new ExactSearch(3, { memoBits: 8 });
    expect(search.best([...allSecrets(3)], symmetryAtStart(3), 3575)).toBeNull();
    expect(search.best([...allSecrets(3)], symmetryAtStart(3))).toEqual({ guess: pack('012'), total: 3575 });
  });
});
