import { cluesOf } from '../../engines/toque-fama/codes.ts';
import type { Game } from '../../engines/toque-fama/game.ts';
import { resultOfGame } from '../../engines/toque-fama/game.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { sightOfNotebook } from '../../engines/voltorb/notebook.ts';
import type { Question } from './coach-protocol.ts';
import { replayOf } from './slices/reviews.ts';
import type { State } from './state.ts';

/** The search goes on toward a proof, showing its best so far, for this long at most. */
const PROOF_MS = 15_000;
/** Someone at the cartridge is waiting for the cursor, and the advice must not change once it is there. */
const ASSISTANT_MS = 1500;

function about(kind: 'crack' | 'gameReview', { hunts: [{ secret, guesses }] }: Game): Question {
  return { kind, log: cluesOf(secret, guesses) };
}

/** What the screen wants to know from the coach now. When this changes, the old answer goes. */
export function questionOf({ screen, profile, coach, settings: { goal } }: State): Question | null {
  if (!profile) return null;
  switch (screen.kind) {
    case 'voltorb': {
      if (screen.result || coach === 'off') return null;
      const inCareer = screen.countsToward.kind === 'career';
      const position = positionOf(screen.round, inCareer ? profile.voltorb.streak : 0);
      return {
        kind: 'outlook',
        position,
        goal: coach !== 'advice' ? null : inCareer ? goal : 'win',
        budgetMs: PROOF_MS,
      };
    }
    case 'voltorbAssistant': {
      const notebook = profile.assistant.voltorb;
      const { level, streak, cashedOut } = notebook;
      const sight = cashedOut ? null : sightOfNotebook(notebook);
      return (
        sight && {
          kind: 'outlook',
          position: { ...sight, level, streak, foreign: false },
          goal,
          budgetMs: ASSISTANT_MS,
        }
      );
    }
    case 'voltorbReview':
      return { kind: 'roundReview', replay: replayOf(screen.result), goal: screen.inCareer ? goal : 'win' };
    case 'toque': {
      const { game, counting, hintFor } = screen;
      return !resultOfGame(game) && (counting || hintFor === game.hunts[0]?.attempts) ? about('crack', game) : null;
    }
    case 'toqueReview':
      return about('gameReview', screen.game);
    case 'toqueAssistant':
      return { kind: 'crack', log: profile.assistant.toque };
    case 'welcome':
    case 'newPlayer':
    case 'players':
    case 'main':
    case 'settings':
    case 'statistics':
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
