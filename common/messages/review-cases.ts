/** Which verdict a move or a round of Giravoltorb gets. Each language words these cases. */

import { GOAL_RULES, type Goal } from '../../engines/voltorb/coach/goals.ts';
import type { MoveReview, Verdict } from '../../engines/voltorb/coach/review.ts';

type MoveCase = 'couldOpenTop' | 'outdone' | 'safe' | 'asGood' | 'provenBest' | 'bestFound';
type RoundCase = 'wonWithMistakes' | 'mistakes' | 'unlucky' | 'noMistake' | 'lucky' | 'wellPlayed';
type LuckCase = 'lost' | 'noRisk' | 'survived';
type SkillCase = 'mistakes' | 'cost' | 'costInCareer';

/** For a move that was no mistake. `opensTop` if cashing out would open level 8. */
export function moveCase({ move, reason, best, isOutdone, proven }: MoveReview, opensTop: boolean): MoveCase {
  if (isOutdone) return best === 'cash-out' && opensTop ? 'couldOpenTop' : 'outdone';
  if (!reason) return 'safe';
  if (move !== best) return 'asGood';
  return proven ? 'provenBest' : 'bestFound';
}

/** Where counting misled, the round is not put down to luck, nor called well played. */
export function roundCase({ ending, mistakes, survival, misled }: Verdict): RoundCase {
  if (mistakes > 0) return ending === 'won' ? 'wonWithMistakes' : 'mistakes';
  if (misled || survival === 0) return 'noMistake';
  if (ending === 'lost') return 'unlucky';
  return survival < 0.5 ? 'lucky' : 'wellPlayed';
}

export function luckCase({ ending, survival }: Verdict): LuckCase {
  if (ending === 'lost') return 'lost';
  return survival === 1 ? 'noRisk' : 'survived';
}

/** Mistakes have a cost only for a goal in coins. Otherwise they are just counted. */
export function skillCase({ mistakes }: Verdict, goal: Goal): SkillCase {
  if (mistakes === 0 || GOAL_RULES[goal].unit !== 'coins') return 'mistakes';
  return goal === 'career' ? 'costInCareer' : 'cost';
}
