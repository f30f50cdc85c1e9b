/** Rock, paper, scissors, lizard, Spock, as the room's screens know it. */

import { inRows, OUTCOME_SIGNS } from '../../../common/messages/formats.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { ladderStanding } from '../../../common/wording/standings.ts';
import { type RpslsCareer, SCORED, type Score, totalScore, unnamedScore } from '../../../engines/rpsls/career.ts';
import { roundsOf, type Tally } from '../../../engines/rpsls/match.ts';
import { MOVES, rpsls } from '../../../engines/rpsls/moves.ts';
import type { Rival } from '../../../engines/rpsls/rivals.ts';
import type { GameFeature, Reply } from '../../core/state.ts';
import { profileOf, textsOf } from '../../core/steps.ts';
import { showMatch } from './match.ts';
import { openRpslsMenu } from './menu.ts';

function statistics(t: Messages, career: RpslsCareer): Reply {
  const scoreText = (name: string, { matches, rounds }: Score): string | false =>
    roundsOf(rounds) > 0 &&
    `${name}. ${t.statistics.rounds}: ${t.spoken.tally(rounds)} ${t.spoken.matches}: ${t.spoken.tally(matches)}`;
  return [
    scoreText(t.statistics.totals, totalScore(career)) || t.rpsls.noRounds,
    ...SCORED.map((opponent) =>
      scoreText(`${t.rpsls.opponent}: ${t.rpsls.opponents[opponent]}`, career.against[opponent]),
    ),
    scoreText(`${t.rpsls.opponent}: ${t.statistics.notRecorded}`, unnamedScore(career)),
    ...MOVES.map(
      (move) => roundsOf(career.hands[move]) > 0 && `${t.rpsls.names[move]}: ${t.spoken.tally(career.hands[move])}`,
    ),
  ];
}

function rungFigure({ rpsls: t }: Messages, rival: Rival, { won, lost }: Tally): string {
  const lead = won - lost;
  return `${t.rung(rival.name)} · ${t.lead(lead)}: ${t.ofLead(lead)}`;
}

export const rpslsFeature: GameFeature<'rpsls'> = {
  entry: (t, profile, isGuest) => ({
    ...t.main.entries.rpsls,
    key: 'r',
    standing: isGuest ? undefined : ladderStanding(t, profile),
  }),
  menu: { command: 'match', open: openRpslsMenu },
  show: showMatch,
  summary: (t, match) => ({ name: t.main.entries.rpsls.label, result: t.history.matchResult(match) }),
  card: (t, { played: { history, tally, rival } }) => ({
    grid: inRows(history.map(({ player, computer }) => OUTCOME_SIGNS[rpsls(player, computer)])),
    figure: rival ? rungFigure(t, rival, tally) : t.rpsls.tally(roundsOf(tally), tally.tied),
  }),
  statistics: (state) => statistics(textsOf(state), profileOf(state).rpsls),
};
