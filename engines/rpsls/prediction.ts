import { sum } from '../lists.ts';
import { MOVES, type Move, rpsls, type Throw } from './moves.ts';

/** The chance of each hand. */
export type Forecast = readonly number[];

/**
 * A model of how a person chooses. `situation` is what they react to, and `choice` groups the hands that count as the
 * same reaction.
 */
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

/**
 * The factor by which old counts fade each time that their situation comes again. Each model is run with each factor.
 */
const RETENTIONS = [1, 0.95, 0.8];
/** A model starts from the player's overall frequency of hands, weighted as this many rounds. */
const PRIOR_ROUNDS = 2;
/** The factor by which the evidence for a model fades each round, since people change their ways. */
const EVIDENCE_KEPT = 0.95;

function normalised(weights: readonly number[]): number[] {
  const total = sum(weights);
  return weights.map((weight) => weight / total);
}

/**
 * Turns counts of choices into chances of hands. Hands that are the same choice split its chance in proportion to
 * `base`.
 */
function forecastOf(counts: readonly number[], choices: readonly number[], base: Forecast): Forecast {
  const mass = [0, 0, 0, 0, 0];
  for (const hand of MOVES) mass[choices[hand]] += base[hand];
  const total = sum(counts) + PRIOR_ROUNDS;
  return choices.map((choice, hand) => (base[hand] * (counts[choice] / mass[choice] + PRIOR_ROUNDS)) / total);
}

/**
 * Predicts the player's next hand by a Bayesian mixture: each model is weighted by how well it predicted the hands so
 * far.
 */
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
      // The first hand has no round before it, so the models learn nothing from it.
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
