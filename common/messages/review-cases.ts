/** Which verdict a move or a round of Giravoltorb gets. Each language words these cases. */

import { GOAL_RULES, type Goal } from '../../engines/voltorb/coach/goals.ts';
import type { MoveReview, Verdict } from '../../engines/voltorb/coach/review.ts';

type MoveCase = 'couldOpenTop' | 'outdone' | 'safe' | 'provenBest' | 'bestFound';
type RoundCase = 'wonWithMistakes' | 'mistakes' | 'unlucky' | 'doomed' | 'lucky' | 'wellPlayed';
type LuckCase = 'lost' | 'noRisk' | 'survived';
type SkillCase = 'mistakes' | 'cost' | 'costInCareer';

/** For a move that was no mistake. `opensTop` if cashing out would open level 8. */
export function moveCase(
  { move, risk, best, proven }: Pick<MoveReview, 'move' | 'risk' | 'best' | 'proven'>,
  opensTop: boolean,
): MoveCase {
  if (move !== best) return best === 'cash-out' && opensTop ? 'couldOpenTop' : 'outdone';
  if (risk === 0 && move !== 'cash-out') return 'safe';
  return proven ? 'provenBest' : 'bestFound';
}

export function roundCase({
  ending,
  mistakes,
  survival,
}: Pick<Verdict, 'ending' | 'mistakes' | 'survival'>): RoundCase {
  if (mistakes > 0) return ending === 'won' ? 'wonWithMistakes' : 'mistakes';
  if (ending === 'lost') return survival > 0 ? 'unlucky' : 'doomed';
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
