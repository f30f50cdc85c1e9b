import { sum } from '../lists.ts';
import { MOVES, type Move, rpsls, type Throw } from './moves.ts';

/** The chance of each hand. */
export type Forecast = readonly number[];

/** One way in which a person may choose: what they go by, and which hands are then alike to them. */
interface Model {
  /** `before(1)` is the last round. */
  readonly situation: (before: (rounds: number) => Throw | undefined) => string;
  readonly choice: (hand: Move, last: Throw) => number;
}

const theHand: Model['choice'] = (hand) => hand;
const always: Model['situation'] = () => '';
const lastOutcome: Model['situation'] = (before) => {
  const last = before(1);
  return last ? rpsls(last.player, last.computer) : '';
};
const stepsFrom =
  (side: keyof Throw): Model['choice'] =>
  (hand, last) =>
    (hand - last[side] + MOVES.length) % MOVES.length;
const stays: Model['choice'] = (hand, last) => Number(hand === last.player);

const MODELS: readonly Model[] = [
  { situation: always, choice: theHand },
  { situation: (before) => `${before(1)?.player}`, choice: theHand },
  { situation: (before) => `${before(2)?.player}${before(1)?.player}`, choice: theHand },
  { situation: (before) => `${before(3)?.player}${before(2)?.player}${before(1)?.player}`, choice: theHand },
  { situation: always, choice: stays },
  { situation: lastOutcome, choice: stays },
  { situation: always, choice: stepsFrom('player') },
  { situation: lastOutcome, choice: stepsFrom('player') },
  { situation: always, choice: stepsFrom('computer') },
  { situation: lastOutcome, choice: stepsFrom('computer') },
];

/** What is kept of a count each time that its situation comes again. Each model is run at each of these. */
const RETENTIONS = [1, 0.95, 0.8];
/** How many rounds' worth of belief the plain counts of hands are, before a model has seen anything. */
const PRIOR_ROUNDS = 2;
/** What is kept each round of the evidence for a model, since people change their ways. */
const EVIDENCE_KEPT = 0.95;

function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/** Counts of choices, made into chances of hands. Hands that are one choice share it as `base` has them. */
function forecastOf(counts: readonly number[], choices: readonly number[], base: Forecast): Forecast {
  const mass = [0, 0, 0, 0, 0];
  for (const hand of MOVES) mass[choices[hand]] += base[hand];
  const total = sum(counts) + PRIOR_ROUNDS;
  return choices.map((choice, hand) => (base[hand] * (counts[choice] / mass[choice] + PRIOR_ROUNDS)) / total);
}

/** The player's next hand, by a Bayesian mixture: each model weighs as much as it foresaw the hands so far. */
export function predict(history: readonly Throw[]): Forecast {
  const experts = MODELS.flatMap((_, model) =>
    RETENTIONS.map((retention) => ({ model, retention, evidence: 0, seen: new Map<string, number[]>() })),
  );
  const played = MOVES.map(() => 0.5);
  for (let now = 0; ; now++) {
    const base = normalised(played);
    const last = history[now - 1] ?? { player: 0, computer: 0 };
    const views = MODELS.map(({ situation, choice }) => ({
      situation: situation((rounds) => history[now - rounds]),
      choices: MOVES.map((hand) => choice(hand, last)),
    }));
    const weights = now === history.length ? normalised(experts.map(({ evidence }) => Math.exp(evidence))) : null;
    const mixture = MOVES.map(() => 0);
    for (const [index, expert] of experts.entries()) {
      const { situation, choices } = views[expert.model];
      const counts = expert.seen.get(situation) ?? [0, 0, 0, 0, 0];
      const forecast = forecastOf(counts, choices, base);
      if (weights) for (const hand of MOVES) mixture[hand] += weights[index] * forecast[hand];
      // The first hand follows nothing, so only the plain counts learn from it.
      else if (now > 0) {
        const hand = history[now].player;
        expert.evidence = EVIDENCE_KEPT * expert.evidence + Math.log(forecast[hand]);
        for (const choice of MOVES) counts[choice] *= expert.retention;
        counts[choices[hand]]++;
        expert.seen.set(situation, counts);
      }
    }
    if (weights) return mixture;
    played[history[now].player]++;
  }
}
