import { type History, unanalysed } from '../../engines/history/history.ts';
import { streakFor } from '../../engines/players/ledgers.ts';
import { cluesOf } from '../../engines/toque-fama/codes.ts';
import { type Game, resultOfGame } from '../../engines/toque-fama/game.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { replayOf } from '../../engines/voltorb/coach/review.ts';
import { positionOfNotebook } from '../../engines/voltorb/notebook.ts';
import type { Question } from './coach-protocol.ts';
import type { State } from './state.ts';

/** The search goes on toward a proof, showing its best so far, for this long at most. */
const PROOF_MS = 15_000;
/** Someone at the cartridge is waiting for the cursor, and the advice must not change once it is there. */
const ASSISTANT_MS = 1500;

function about(kind: 'crack' | 'gameReview', { hunts: [{ secret, guesses }] }: Game): Question {
  return { kind, log: cluesOf(secret, guesses) };
}

/** The latest of these games that the coach has not been over. */
function analysisOf(history: History): Question | null {
  const finished = unanalysed(history).at(-1);
  if (!finished || finished.game === 'rpsls') return null;
  const { game, played, number, countsToward } = finished;
  if (game === 'toque')
    return { kind: 'analysis', number, log: cluesOf(played.hunts[0].secret, played.hunts[0].guesses) };
  return {
    kind: 'analysis',
    number,
    replay: replayOf({ round: played, streak: finished.streak }),
    goal: countsToward.kind === 'career' ? 'career' : 'win',
  };
}

/** What the screen wants to know from the coach now. When this changes, the old answer goes. */
export function questionOf({ screen, profile, coach, settings: { goal } }: State): Question | null {
  if (!profile) return null;
  switch (screen.kind) {
    case 'voltorb': {
      if (screen.result) return analysisOf(profile.history);
      if (coach === 'off') return null;
      const inCareer = screen.countsToward.kind === 'career';
      const position = positionOf(screen.round, streakFor(profile, screen.countsToward));
      return {
        kind: 'outlook',
        position,
        goal: coach !== 'advice' ? null : inCareer ? goal : 'win',
        budgetMs: PROOF_MS,
      };
    }
    case 'voltorbAssistant': {
      const notebook = profile.assistant.voltorb;
      const position = notebook.cashedOut ? null : positionOfNotebook(notebook);
      return position && { kind: 'outlook', position, goal, budgetMs: ASSISTANT_MS };
    }
    case 'voltorbReview':
      return { kind: 'roundReview', replay: replayOf(screen.result), goal: screen.inCareer ? goal : 'win' };
    case 'toque': {
      const { game, counting, hintFor } = screen;
      if (resultOfGame(game)) return analysisOf(profile.history);
      return counting || hintFor === game.hunts[0]?.attempts ? about('crack', game) : null;
    }
    case 'toqueReview':
      return about('gameReview', screen.game);
    case 'toqueAssistant':
      return { kind: 'crack', log: profile.assistant.toque };
    case 'history':
    case 'statistics':
      return analysisOf(profile.history);
    case 'analysing':
      return analysisOf(profile.history.filter(({ number }) => number === screen.number));
    case 'guessRetry':
      return screen.tried === null
        ? null
        : { kind: 'gameReview', log: [...screen.log, ...cluesOf(screen.secret, [screen.tried])] };
    case 'daily':
    case 'gameCode':
    case 'share':
    case 'boardRetry':
    case 'welcome':
    case 'newPlayer':
    case 'players':
    case 'main':
    case 'settings':
    case 'toqueMenu':
    case 'rpslsMenu':
    case 'rpsls':
    case 'assistantMenu':
    case 'assistantSession':
    case 'puzzles':
    case 'learn':
    case 'boardExercise':
    case 'toqueExercise':
      return null;
  }
}
