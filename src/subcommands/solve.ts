import type { Messages } from '../../common/messages/index.ts';
import { formatOddsGrid } from '../../common/wording/odds.ts';
import { plainly } from '../../engines/characters.ts';
import { isOneOf } from '../../engines/lists.ts';
import { type Clue, lineLabel, TILES, tileName } from '../../engines/voltorb/board.ts';
import { type Advice, Adviser } from '../../engines/voltorb/coach/advice.ts';
import { FOREIGN_GOALS, GOALS, type Goal } from '../../engines/voltorb/coach/goals.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { reasonFor } from '../../engines/voltorb/coach/reason.ts';
import { type Study, study } from '../../engines/voltorb/coach/study.ts';
import { formatCandidates } from '../../engines/voltorb/deduction/candidates.ts';
import { nextHint } from '../../engines/voltorb/deduction/hint.ts';
import { type Deduction, deduceAll } from '../../engines/voltorb/deduction/steps.ts';
import { LEVELS, TOP_LEVEL } from '../../engines/voltorb/kinds.ts';
import { STREAK_ROUNDS } from '../../engines/voltorb/levels.ts';
import { parseClues, parseKnown } from '../../engines/voltorb/position-text.ts';
import { answerBatch } from '../cli/batch.ts';
import type { Subcommand } from '../cli/context.ts';
import { orThrow, UsageError } from '../cli/errors.ts';
import { print, toJson } from '../cli/output.ts';
import { isSwitchedOn, oneOf, required, valueAsText, wholeNumber } from '../cli/values.ts';

const FIELDS = ['level', 'rows', 'cols', 'known', 'goal', 'streak', 'budget', 'explain'] as const;
const BATCH_DEFAULTS = ['goal', 'streak', 'budget', 'explain'];
const DEFAULT_BUDGET_MS = '1000';

interface Solution {
  readonly studied: Study;
  readonly goal: Goal;
  readonly advice: Advice;
  readonly steps: readonly Deduction[] | null;
  readonly ms: number;
}

/** `request` is the options or a line of JSON; `prefix` makes a field's name read as the user wrote it. */
function solve(request: Readonly<Record<string, unknown>>, prefix: string, memo: Memo, t: Messages): Solution {
  const start = performance.now();
  const given = (field: (typeof FIELDS)[number], fallback?: string): string =>
    valueAsText(required(t, prefix + field, request[field] ?? fallback));
  const cluesIn = (field: 'rows' | 'cols'): Clue[] => {
    const clues = parseClues(given(field));
    if (!clues) throw new UsageError(t.coach.badClues(prefix + field, given(field)));
    return clues;
  };
  const foreign = plainly(given('level')) === 'any';
  const level = foreign ? 1 : Number(plainly(given('level')));
  if (!LEVELS.includes(level) || !/^(\d+|any)$/.test(plainly(given('level'))))
    throw new UsageError(
      `${t.cli.outOfRange(`${prefix}level`, given('level'), 1, TOP_LEVEL)} ${t.coach.tryAnyLevel(`${prefix}level`)}`,
    );
  const clues = [...cluesIn('rows'), ...cluesIn('cols')];
  const known = parseKnown(given('known', '.'.repeat(TILES.length)));
  if (!known) throw new UsageError(t.coach.badKnown(`${prefix}known`, given('known')));
  const goal = oneOf(t, `${prefix}goal`, given('goal', 'win'), foreign ? FOREIGN_GOALS : GOALS);
  const budget = wholeNumber(t, `${prefix}budget`, given('budget', DEFAULT_BUDGET_MS), 0);
  const streak = wholeNumber(t, `${prefix}streak`, given('streak', '0'), 0, STREAK_ROUNDS);
  const explain = isSwitchedOn(t, `${prefix}explain`, request.explain);
  const studied = orThrow(study({ level, streak, clues, known, foreign }), (problem) =>
    problem.kind === 'neverDealt'
      ? `${t.say.positionProblem(problem)} ${t.coach.tryAnyLevel(`${prefix}level`)}`
      : t.say.positionProblem(problem),
  );
  const adviser = new Adviser(studied, goal, memo);
  const advice = adviser.best({ shouldStop: () => budget > 0 && performance.now() - start >= budget });
  return {
    studied,
    goal,
    advice,
    steps: explain ? deduceAll(studied.position).steps : null,
    ms: Math.round((performance.now() - start) * 10) / 10,
  };
}

function stepAsJson({ rule, line, leaves }: Deduction): object {
  return {
    rule,
    line: lineLabel(line),
    leaves: Object.fromEntries(leaves.map(({ tile, candidates }) => [tileName(tile), formatCandidates(candidates)])),
  };
}

function asJson({ studied, advice: { best, value, upper, proven }, steps, ms }: Solution): object {
  return {
    boards: studied.fitting.count,
    odds: studied.odds,
    best: best === 'cash-out' ? best : tileName(best),
    value,
    upper,
    proven,
    ms,
    ...(steps && { steps: steps.map(stepAsJson), next: tileName(nextHint(studied.position).tile) }),
  };
}

function asText(
  { studied: { position, fitting, odds }, goal, advice, steps }: Solution,
  { coach, say }: Messages,
): string {
  return [
    formatOddsGrid(position, odds, advice.best),
    coach.gridLegend,
    '',
    ...(steps ? [...steps.map((step, index) => `${index + 1}. ${say.deduction(step)}`), coach.noMoreSteps, ''] : []),
    say.boardsFit(fitting.count),
    say.reason(reasonFor(advice, odds, position, goal)),
    coach.valueInFull(goal, advice),
  ].join('\n');
}

export const runSolve: Subcommand = async ({ options, t }) => {
  const memo = new Memo();
  if ('batch' in options) {
    const stray = FIELDS.find((field) => field in options && !isOneOf(BATCH_DEFAULTS, field));
    if (stray) throw new UsageError(t.cli.conflict(`--${stray}`, '--batch'));
    // A bad default is bad usage, also with no line to answer.
    if (options.goal !== undefined) oneOf(t, '--goal', options.goal, GOALS);
    if (options.budget !== undefined) wholeNumber(t, '--budget', options.budget, 0);
    if (options.streak !== undefined) wholeNumber(t, '--streak', options.streak, 0, STREAK_ROUNDS);
    return answerBatch(t, FIELDS, (request) =>
      asJson(
        solve(
          { goal: options.goal, streak: options.streak, budget: options.budget, explain: options.explain, ...request },
          '',
          memo,
          t,
        ),
      ),
    );
  }
  const solution = solve(options, '--', memo, t);
  await print('json' in options ? toJson(asJson(solution)) : asText(solution, t));
  return 0;
};
