/** What the two assistants tell the player to do next. */

import { ok, type Result } from '../../engines/result.ts';
import type { LogEntry } from '../../engines/toque/digits.ts';
import type { Crack } from '../../engines/toque/master.ts';
import type { Contradiction } from '../../engines/toque/secrets.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Outlook } from '../../engines/voltorb/coach/outlook.ts';
import { roundsToEarn } from '../../engines/voltorb/coach/worths.ts';
import {
  coinsOnBoard,
  goalOf,
  type Notebook,
  positionOfNotebook,
  reachesTarget,
  resultOfBoard,
} from '../../engines/voltorb/notebook.ts';
import type { Message, Saying } from '../messages/index.ts';
import { type Coaching, coachRemark } from './coach.ts';

/** The advice is shown only once it will no longer change, and gives way to a target that is in hand. */
function settledOutlook(outlook: Outlook | undefined, notebook: Notebook): Outlook | undefined {
  if (!outlook?.ok) return outlook;
  const waiting = { ...outlook.value, advice: null, forecast: null };
  if (reachesTarget(notebook)) return ok({ ...waiting, searchingMs: null });
  return outlook.value.searchingMs === null ? outlook : ok(waiting);
}

function statusOf(
  notebook: Notebook,
  clue: number | null,
  cursor: number | null,
  outlook: Outlook | undefined,
): Message {
  const result = resultOfBoard(notebook);
  if (result)
    return { tone: result.ending === 'lost' ? 'bad' : 'good', saying: ['boardOver', result.ending, result.banked] };
  if (outlook?.ok === false) return { tone: 'bad', saying: ['positionProblem', outlook.error] };
  if (clue !== null) return { tone: 'plain', saying: ['typeClue', clue] };
  if (reachesTarget(notebook))
    return { tone: 'good', saying: ['targetInHand', notebook.coins + coinsOnBoard(notebook)] };
  if (!outlook?.value.advice) return { tone: 'plain', saying: ['thinking'] };
  const { best } = outlook.value.advice;
  if (best === 'cash-out') return { tone: 'plain', saying: ['enterCashOut'] };
  return { tone: 'plain', saying: [(cursor ?? best) === best ? 'enterTile' : 'backToAdvice', best] };
}

interface AssistantReport {
  /** `null` unless there is a board to advise on. */
  readonly coaching: Coaching | null;
  readonly status: Message;
  /** `null` while the coach is still looking for its reason. */
  readonly remark: Saying | null | undefined;
}

/** `clue` is the line whose clue is being typed, or `null` while the cursor is on the tiles. Lines have no cursor. */
export function assistantReport(
  notebook: Notebook,
  clue: number | null,
  cursor: number | null,
  usualGoal: Goal,
  latest: Outlook | undefined,
): AssistantReport {
  const goal = goalOf(notebook, usualGoal);
  const outlook = settledOutlook(latest, notebook);
  const problem = outlook?.ok === false ? outlook.error : null;
  const result = resultOfBoard(notebook);
  const position = positionOfNotebook(notebook);
  const coaching = position && !result && !problem && clue === null ? { goal, position, outlook } : null;
  let remark = coaching && !reachesTarget(notebook) ? (coachRemark(coaching) ?? null) : undefined;
  if (result && !notebook.foreign)
    remark = ['nextLevel', result.next, notebook.turned.length - Number(result.ending === 'lost')];
  else if (problem?.kind === 'neverDealt' && clue === null) remark = ['acceptAnyLevel'];
  else if (problem?.kind === 'otherLevels' && clue === null) remark = ['acceptLevel', problem.levels[0]];
  else if (problem && 'suspects' in problem && problem.suspects.length > 0) remark = ['suspectClues', problem.suspects];
  return { coaching, status: statusOf(notebook, clue, cursor, outlook), remark };
}

/** `null` without a target, once it is reached, and for another game's boards, whose pay is not known. */
export function targetRemark(notebook: Notebook): Saying | null {
  const toGo = (notebook.target ?? 0) - notebook.coins;
  return toGo > 0 && !notebook.foreign ? ['roundsToTarget', toGo, Math.ceil(roundsToEarn(toGo, notebook))] : null;
}

/** `suspects` are the answers that could be corrected so that some secret fits. */
export function toqueAssistantStatus(
  log: readonly LogEntry[],
  selected: number,
  crack: Result<Crack, Contradiction> | undefined,
  suspects: readonly number[],
): Message {
  if (crack?.ok === false) return { tone: 'bad', saying: ['answerContradicts', suspects] };
  if (selected < log.length) return { tone: 'plain', saying: ['correctAnswer'] };
  return crack && log.some(({ guess, famas }) => famas === guess.length)
    ? { tone: 'good', saying: ['secretCracked', crack.value.guess] }
    : { tone: 'plain', saying: ['typeAnswer'] };
}
