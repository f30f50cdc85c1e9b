/** Toque y Fama, as the room's screens know it. */

import type { Messages } from '../../../common/messages/index.ts';
import { soloFigures, spreadWithDailies } from '../../../common/wording/figures.ts';
import { toqueStanding } from '../../../common/wording/standings.ts';
import type { Profile } from '../../../engines/players/profile.ts';
import { entriesOf, LENGTHS, type Length, USUAL_LENGTH } from '../../../engines/toque/digits.ts';
import { RIVALS } from '../../../engines/toque/game.ts';
import { parOf } from '../../../engines/toque/master.ts';
import { toqueRules } from '../../../engines/toque/rules.ts';
import type { GameFeature, Reply } from '../../core/state.ts';
import { profileOf, screenOf, textsOf } from '../../core/steps.ts';
import { figuresText, joined, spreadText } from '../../core/voice.ts';
import { showGame } from './game.ts';
import { openToqueMenu } from './menu.ts';
import { openGameReview } from './review.ts';

const MOST_GUESSES_DRAWN = 8;

function statistics(t: Messages, profile: Profile, length: Length): Reply {
  const { duels } = profile.toque.totals[length];
  const fought = RIVALS.filter((rival) => duels[rival].won + duels[rival].lost > 0);
  return [
    joined(`${t.toque.ofLength(length)}.`, figuresText(t, soloFigures(t, profile, length))),
    spreadText(t, spreadWithDailies(profile, length)),
    ...fought.map((rival) => `${t.toque.modes[rival].label}. ${t.spoken.tally(duels[rival])}`),
    t.spoken.otherLengths(LENGTHS.filter((other) => other !== length)),
  ];
}

export const toqueFeature: GameFeature<'toque'> = {
  entry: (t, profile) => ({ ...t.main.entries.toque, key: 't', standing: toqueStanding(t, profile) }),
  menu: { command: 'duel', open: openToqueMenu },
  show: showGame,
  summary: (t, game) => ({
    name:
      t.games.toque +
      (game.length === USUAL_LENGTH ? '' : ` (${game.length})`) +
      (game.mode === 'solo' ? '' : ` · ${t.history.duel}`),
    result: t.history.gameResult(game, toqueRules.hasWon(game) === true),
  }),
  statistics(state) {
    const { length } = screenOf(state, 'statistics');
    return statistics(textsOf(state), profileOf(state), length);
  },
  challenges: {
    ofDay: (t) => t.daily.secret,
    progress: (t, { hunts }) => t.toque.waiting(hunts[0].attempts),
  },
  card(t, { played: { hunts, strict } }) {
    const [{ secret, guesses }] = hunts;
    const rows = entriesOf(secret, guesses).map(({ toques, famas }) =>
      [...('○'.repeat(toques) + '●'.repeat(famas)).padEnd(secret.length, '·')].join(' '),
    );
    const grid = rows.length > MOST_GUESSES_DRAWN ? ['…', ...rows.slice(1 - MOST_GUESSES_DRAWN)] : rows;
    return { grid, figure: t.cards.par(parOf(secret)) + (strict ? ` · ${t.toque.strict.label.toLowerCase()}` : '') };
  },
  judging: {
    question: ({ number, played: { hunts } }) => ({
      kind: 'analysis',
      number,
      log: entriesOf(hunts[0].secret, hunts[0].guesses),
    }),
    review: openGameReview,
  },
};
