/** Toque y Fama, as the room's screens know it. */

import type { Messages } from '../../../common/messages/index.ts';
import { soloFigures } from '../../../common/wording/figures.ts';
import { HISTOGRAM_BARS, type ToqueTotals } from '../../../engines/toque-fama/career.ts';
import { entriesOf, LENGTHS, type Length, USUAL_LENGTH } from '../../../engines/toque-fama/digits.ts';
import { RIVALS } from '../../../engines/toque-fama/game.ts';
import { mastersGuesses } from '../../../engines/toque-fama/master.ts';
import { toqueRules } from '../../../engines/toque-fama/rules.ts';
import type { GameFeature, Reply } from '../../core/state.ts';
import { goTo, profileOf, say, screenOf, textsOf } from '../../core/steps.ts';
import { figuresText, joined } from '../../core/voice.ts';
import { showGame } from './game.ts';
import { openToqueMenu } from './menu.ts';
import { openGameReview } from './review.ts';

const MOST_GUESSES_DRAWN = 8;

function statistics(t: Messages, totals: ToqueTotals, length: Length): Reply {
  const { histogram, duels } = totals;
  const fought = RIVALS.filter((rival) => duels[rival].won + duels[rival].lost > 0);
  const bars = histogram.map(
    (games, bar) => games > 0 && t.spoken.solvedIn(bar + 1, bar === HISTOGRAM_BARS - 1, games),
  );
  return [
    joined(`${t.toque.ofLength(length)}.`, `${t.toque.modes.solo.label}.`, figuresText(t, soloFigures(t, totals))),
    joined(...bars),
    ...fought.map((rival) => `${t.toque.modes[rival].label}. ${t.spoken.tally(duels[rival])}`),
    t.spoken.otherLengths(LENGTHS.filter((other) => other !== length)),
  ];
}

export const toqueYFama: GameFeature<'toque'> = {
  entry: ({ main }) => ({ ...main.entries.toque, key: 't' }),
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
    return statistics(textsOf(state), profileOf(state).toque.totals[length], length);
  },
  challenges: {
    ofDay: (t) => t.daily.secret,
    progress: (t, { hunts }) => t.toque.waiting(hunts[0].attempts),
    card(t, { played: { hunts } }) {
      const [{ secret, guesses }] = hunts;
      const rows = entriesOf(secret, guesses).map(({ toques, famas }) =>
        [...('●'.repeat(famas) + '○'.repeat(toques)).padEnd(secret.length, '·')].join(' '),
      );
      const grid = rows.length > MOST_GUESSES_DRAWN ? ['…', ...rows.slice(1 - MOST_GUESSES_DRAWN)] : rows;
      return { grid, figure: t.cards.masterTakes(mastersGuesses(secret)) };
    },
  },
  judging: {
    question: ({ number, played: { hunts } }) => ({
      kind: 'analysis',
      number,
      log: entriesOf(hunts[0].secret, hunts[0].guesses),
    }),
    review: openGameReview,
    retry(state, { played }, source) {
      const [[{ secret, guesses }], { step }] = [played.hunts, source.retries[source.index]];
      const [log, task] = [entriesOf(secret, guesses.slice(0, step)), { kind: 'guess', secret, tried: null } as const];
      const opened = goTo(state, { kind: 'logTask', source, solved: null, helped: false, log, task });
      return say(opened, 'accent', 'findSharperGuess', guesses[step]);
    },
  },
};
