import * as v from 'valibot';
import type { Rules } from '../game.ts';
import { distinct, TALLY, upTo } from '../schemas.ts';
import { countRound, type RpslsCareer } from './career.ts';
import { DEFAULT_FORMAT, type Format, type Match, matchOutcome, TARGETS } from './match.ts';
import { MOVES } from './moves.ts';
import { MEMORY, OPPONENTS } from './opponents.ts';
import { recordOfMatch, replayMatch, startMatch } from './play.ts';
import { drawRival, LADDER, LEAD, MOST_ROUNDS } from './rivals.ts';

const RIVAL = v.object({
  name: v.picklist(LADDER),
  hands: distinct(v.pipe(v.array(v.picklist(MOVES)), v.minLength(3))),
  // A match stored without its rounds had the most.
  rounds: v.optional(v.pipe(upTo(MOST_ROUNDS), v.minValue(LEAD)), MOST_ROUNDS),
});

const SETUP = v.object({
  opponent: v.picklist(OPPONENTS),
  target: v.picklist(TARGETS),
  earlier: v.optional(TALLY),
  rival: v.optional(RIVAL),
});

export const rpslsRules: Rules<Match, Format, { readonly rpsls: RpslsCareer }> = {
  usualFormat: DEFAULT_FORMAT,
  formatOf: ({ opponent, target, rival }) => ({ opponent, target, rival }),
  nameOf: ({ opponent, target, rival }) => rival?.name ?? `${opponent} ${target}`,
  start: (format, _, dice) => startMatch({ ...format, rival: format.rival && drawRival(format.rival.name, dice) }),
  hasWon: (match) => matchOutcome(match) && matchOutcome(match) === 'won',
  isBegun: ({ history }) => history.length > 0,
  count: ({ rpsls }, { played }) => (played.history.length > 0 ? { rpsls: countRound(rpsls, played) } : {}),

  record(match) {
    const { setup, moves } = recordOfMatch(match);
    return { setup, moves: moves.map(({ player, computer }) => `${player}${computer}`) };
  },
  replay(stored, words, kind) {
    const { success, output: setup } = v.safeParse(SETUP, stored);
    if (!success || kind !== 'career' || !words.every((word) => /^[0-4]{2}$/.test(word))) return null;
    const moves = words.map((word) => ({ player: MOVES[Number(word[0])], computer: MOVES[Number(word[1])] }));
    const match = replayMatch({ setup, moves });
    return match.ok && (!setup.earlier || moves.length === MEMORY) ? match.value : null;
  },
};
