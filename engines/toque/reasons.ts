/**
 * Explains what a log proves, step by step. A step is a count if possible, else the shortest supposition, else a look
 * at every secret left.
 */

import { type Answer, type Count, countsFrom, numbered } from './counting.ts';
import { type Length, type LogEntry, lengthOfLog } from './digits.ts';
import { commonTo, type Fact, factsIn, type Known, knows, learn, nothingKnown, opposite } from './facts.ts';
import { allSecrets, narrow } from './secrets.ts';

interface Conclusion {
  readonly answers: readonly Answer[];
  readonly facts: readonly Fact[];
}

/**
 * A proof by contradiction: supposing the opposite of its one fact leads through `chain` to a count that can't be met.
 */
export interface Supposition extends Conclusion {
  readonly rule: 'suppose';
  readonly chain: readonly Count[];
}

export interface Listing extends Conclusion {
  readonly rule: 'listing';
  /** How many secrets fit the log. */
  readonly secrets: number;
}

export type Reason = Count | Supposition | Listing;

/** A log, ready to reason about. */
export interface Evidence {
  readonly answers: readonly Answer[];
  readonly secrets: number;
  readonly provable: Known;
}

/**
 * In a log longer than this, answers that ruled nothing out are ignored, since comparing every pair of answers gets
 * slow.
 */
const MOST_ANSWERS = 12;
/** The most counts in a supposition, its contradiction included. A longer one is hard to follow and slow to find. */
const LONGEST_CHAIN = 10;

/** Some secret must fit the log. */
export function evidenceOf(log: readonly LogEntry[], length: Length = lengthOfLog(log)): Evidence {
  let secrets = allSecrets(length);
  const answers: Answer[] = [];
  for (const answer of numbered(log)) {
    const before = secrets.length;
    secrets = narrow(secrets, answer);
    if (secrets.length < before || log.length <= MOST_ANSWERS) answers.push(answer);
  }
  return { answers, secrets: secrets.length, provable: commonTo(secrets) };
}

const isContradiction = ({ facts }: Count): boolean => facts.length === 0;

/**
 * Orders facts from the most useful: a digit's place, then that a digit is in or out, then a place that a digit doesn't
 * have.
 */
function rankOf({ place, note }: Fact): number {
  if (place === undefined) return 1;
  return note === 'in' ? 0 : 2;
}

interface Visit {
  readonly counts: readonly Count[];
  /** No chain from here to a contradiction is shorter. */
  atLeast?: number;
  /** Chains of up to this length have been tried from here, and none ends in a contradiction. */
  searched: number;
}

/** Tries every chain of one count, then of two, and so on, so that the first found is the shortest. */
export function shortestSupposition(
  answers: readonly Answer[],
  known: Known,
  facts: readonly Fact[],
  longest = LONGEST_CHAIN,
): Supposition | null {
  const visited = new Map<string, Visit>();
  const visit = (state: Known): Visit => {
    const key = String.fromCharCode(...state.in, ...state.out);
    const seen = visited.get(key) ?? { counts: countsFrom(answers, state), searched: 0 };
    visited.set(key, seen);
    return seen;
  };
  // A lower bound on a chain's length: the rounds needed to reach a contradiction if each round applies every count at
  // once.
  const fewestCounts = (state: Known): number => {
    if (state.in.some((digits, row) => digits & state.out[row])) return 1;
    const seen = visit(state);
    if (seen.atLeast !== undefined) return seen.atLeast;
    const { counts } = seen;
    if (counts.length === 0) seen.atLeast = Infinity;
    else if (counts.some(isContradiction)) seen.atLeast = 1;
    else seen.atLeast = 1 + fewestCounts(counts.reduce((next, count) => learn(next, count.facts), state));
    return seen.atLeast;
  };
  const chainFrom = (state: Known, most: number): Count[] | null => {
    if (fewestCounts(state) > most) return null;
    const seen = visit(state);
    if (seen.searched >= most) return null;
    const contradiction = seen.counts.find(isContradiction);
    if (contradiction) return [contradiction];
    for (const count of seen.counts) {
      const rest = chainFrom(learn(state, count.facts), most - 1);
      if (rest) return [count, ...rest];
    }
    seen.searched = most;
    return null;
  };
  for (let most = 1; most <= longest; most++)
    for (const fact of facts) {
      const chain = chainFrom(learn(known, [opposite(fact)]), most);
      if (!chain) continue;
      const used = answers.filter((answer) => chain.some((count) => count.answers.includes(answer)));
      return { rule: 'suppose', answers: used, facts: [fact], chain };
    }
  return null;
}

/** The easiest proof of one of `facts`, for when no count gives any. The facts must be provable and not yet known. */
function supposeOrList({ answers, secrets }: Evidence, known: Known, facts: readonly Fact[]): Reason {
  const ranked = facts.toSorted((a, b) => rankOf(a) - rankOf(b));
  return shortestSupposition(answers, known, ranked) ?? { rule: 'listing', answers, secrets, facts: [ranked[0]] };
}

/** The easiest next step. All that is `known` must be provable. `null` once nothing more can be proven. */
export function nextReason(evidence: Evidence, known: Known): Reason | null {
  const left = factsIn(evidence.provable).filter((fact) => !knows(known, fact));
  if (left.length === 0) return null;
  return countsFrom(evidence.answers, known).at(0) ?? supposeOrList(evidence, known, left);
}

/** One step that shows a provable fact that is not known yet. */
export function reasonFor(evidence: Evidence, known: Known, fact: Fact): Reason {
  const count = countsFrom(evidence.answers, known).find(({ facts }) => knows(learn(known, facts), fact));
  return count ?? supposeOrList(evidence, known, [fact]);
}

/** Every step, until all that the log proves is known. Some secret must fit the log. */
export function explainLog(
  log: readonly LogEntry[],
  length: Length = lengthOfLog(log),
  given: readonly Fact[] = [],
): Reason[] {
  const evidence = evidenceOf(log, length);
  const reasons: Reason[] = [];
  let known = learn(nothingKnown(length), given);
  for (let reason = nextReason(evidence, known); reason; reason = nextReason(evidence, known)) {
    reasons.push(reason);
    known = learn(known, reason.facts);
  }
  return reasons;
}
