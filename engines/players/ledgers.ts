import type { GameName } from '../games.ts';
import { enterMatch } from '../rpsls/career.ts';
import type { Match } from '../rpsls/match.ts';
import { enterGame } from '../toque-fama/career.ts';
import type { Game } from '../toque-fama/game.ts';
import { enterRound } from '../voltorb/career.ts';
import { enterNoGuessRound, type Grade } from '../voltorb/no-guess.ts';
import type { Round } from '../voltorb/round.ts';
import type { Profile } from './profile.ts';

/** What a game counts toward. It stands beside the game, which knows nothing of it. */
export type CountsToward =
  { readonly kind: 'career' } | { readonly kind: 'practice' } | { readonly kind: 'noGuess'; readonly grade: Grade };

export const CAREER: CountsToward = { kind: 'career' };

interface Played {
  readonly voltorb: Round;
  readonly toque: Game;
  readonly rpsls: Match;
}

/** Takes in a game after a move, and answers with the very same profile if nothing of it is kept. */
type Ledger = { readonly [Name in GameName]: (profile: Profile, played: Played[Name]) => Profile };

const keepNothing = (profile: Profile): Profile => profile;

const NOTHING: Ledger = { voltorb: keepNothing, toque: keepNothing, rpsls: keepNothing };

export function ledgerOf(countsToward: CountsToward): Ledger {
  switch (countsToward.kind) {
    case 'career':
      return {
        voltorb: (profile, round) => ({ ...profile, voltorb: enterRound(profile.voltorb, round) }),
        toque: (profile, game) => ({ ...profile, toque: enterGame(profile.toque, game) }),
        rpsls: (profile, match) => ({ ...profile, rpsls: enterMatch(profile.rpsls, match) }),
      };
    case 'noGuess': {
      const { grade } = countsToward;
      return {
        ...NOTHING,
        voltorb: (profile, round) => ({
          ...profile,
          noGuess: { ...profile.noGuess, [grade]: enterNoGuessRound(profile.noGuess[grade], round) },
        }),
      };
    }
    case 'practice':
      return NOTHING;
  }
}
