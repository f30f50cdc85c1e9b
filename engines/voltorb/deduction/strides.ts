import type { Rule } from './rules.ts';
import type { Deduction } from './steps.ts';

/** One page of a hint: a deduction, or several that can be explained together. */
export type Stride =
  | { readonly kind: 'step'; readonly steps: readonly [Deduction] }
  /** The same rule on several lines. */
  | { readonly kind: 'alike'; readonly rule: SharedRule; readonly steps: readonly Deduction[] }
  /** Lines that have only Voltorbs left, followed by a crossing line whose Voltorbs have thereby all been found. */
  | { readonly kind: 'voltorbsPlaced'; readonly steps: readonly Deduction[] }
  /** The start of a chain too long to tell whole: only its lines and what they leave. */
  | { readonly kind: 'summary'; readonly steps: readonly Deduction[] };

/** The rules whose reason can be given without each line's own numbers. */
const SHARED_RULES = [
  'no-voltorbs',
  'dead-line',
  'voltorbs-found',
  'only-voltorbs',
  'no-threes',
  'last-number',
] as const satisfies Rule[];
export type SharedRule = (typeof SHARED_RULES)[number];

/**
 * A hint also has a first page that points at lines, and a last that names the tile, so it takes eight presses at most.
 */
const MOST_STRIDES = 6;

function joined({ kind, steps: earlier }: Stride, step: Deduction): Stride | null {
  if (kind === 'voltorbsPlaced') return null;
  const steps = [...earlier, step];
  const rule = SHARED_RULES.find((each) => each === earlier[0].rule);
  if (rule === step.rule) return { kind: 'alike', rule, steps };
  return rule === 'only-voltorbs' && step.rule === 'voltorbs-found' ? { kind: 'voltorbsPlaced', steps } : null;
}

export function stridesOf(chain: readonly Deduction[]): Stride[] {
  const strides: Stride[] = [];
  for (const step of chain) {
    const longer = strides.length > 0 && joined(strides[strides.length - 1], step);
    if (longer) strides[strides.length - 1] = longer;
    else strides.push({ kind: 'step', steps: [step] });
  }
  if (strides.length <= MOST_STRIDES) return strides;
  const told = strides.splice(1 - MOST_STRIDES);
  return [{ kind: 'summary', steps: strides.flatMap(({ steps }) => steps) }, ...told];
}

export function linesRead(steps: readonly Deduction[]): number[] {
  return [...new Set(steps.map(({ line }) => line))].sort((a, b) => a - b);
}
