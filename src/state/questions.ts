import { cluesOf } from '../../engines/toque-fama/codes.ts';
import type { Game } from '../../engines/toque-fama/game.ts';
import { resultOfGame } from '../../engines/toque-fama/game.ts';
import { positionOf } from '../../engines/voltorb/coach/position.ts';
import { sightOfNotebook } from '../../engines/voltorb/notebook.ts';
import type { Question } from './coach-protocol.ts';
import { replayOf } from './slices/reviews.ts';
import type { State } from './state.ts';

function about(kind: 'crack' | 'gameReview', { hunts: [{ secret, guesses }] }: Game): Question {
  return { kind, log: cluesOf(secret, guesses) };
}

/** What the screen wants to know from the coach now. When this changes, the old answer goes. */
export function questionOf({ screen, profile, coach }: State): Question | null {
  if (!profile) return null;
  switch (screen.kind) {
    case 'voltorb': {
      if (screen.result || coach.mode === 'off') return null;
      return { kind: 'outlook', position: positionOf(screen.round), goal: coach.mode === 'advice' ? coach.goal : null };
    }
    case 'voltorbAssistant': {
      const notebook = profile.assistant.voltorb;
      const sight = sightOfNotebook(notebook);
      return (
        sight && { kind: 'outlook', position: { ...sight, level: notebook.level, foreign: false }, goal: coach.goal }
      );
    }
    case 'voltorbReview':
      return { kind: 'roundReview', replay: replayOf(screen.result) };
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
      return null;
  }
}
