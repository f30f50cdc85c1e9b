/** Rock, paper, scissors, lizard, Spock, as the room's screens know it, and its menu. */

import { inRows, OUTCOME_SIGNS } from '../../../common/messages/formats.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { cycle } from '../../../engines/lists.ts';
import { waitingAt, waitingIn } from '../../../engines/players/waiting.ts';
import { type RpslsCareer, SCORED, type Score, totalScore, unnamedScore } from '../../../engines/rpsls/career.ts';
import { FREE_PLAY, roundsOf, TARGETS } from '../../../engines/rpsls/match.ts';
import { MOVES, rpsls } from '../../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../../engines/rpsls/opponents.ts';
import { LADDER } from '../../../engines/rpsls/rivals.ts';
import { menuOf, type Option, on } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, GameFeature, Reply, State } from '../../core/state.ts';
import { goTo, here, profileOf, refuse, textsOf, toMainMenu, withProfile } from '../../core/steps.ts';
import { againstRival, showMatch } from './match.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    rpslsMenu: object;
    ladder: object;
  }
}

function openMenu(state: State): State {
  const { waiting, rpsls } = profileOf(state);
  const latest = waitingIn(waiting, 'rpsls', 'career').findLast(
    ({ played }) => played.rival || played.opponent === rpsls.opponent,
  );
  return goTo(
    state,
    { kind: 'rpslsMenu' },
    latest && !latest.played.rival ? 1 + TARGETS.indexOf(latest.played.target) : 0,
  );
}

function openLadder(state: State): State {
  return goTo(state, { kind: 'ladder' }, Math.min(profileOf(state).rpsls.beaten, LADDER.length - 1));
}

export function ladderControls(state: State): Controls {
  const { rpsls: t } = textsOf(state);
  const { rpsls, waiting } = profileOf(state);
  const options = LADDER.map((name, rung): Option => {
    const place = againstRival(name);
    const begun = waitingAt(waiting, place);
    const unbeaten = rung === rpsls.beaten ? 'open' : 'locked';
    return {
      label: t.rivals[name],
      mark: rung < rpsls.beaten ? 'good' : 'none',
      aside: t.standings[rung < rpsls.beaten ? 'beaten' : unbeaten],
      waiting: begun && t.waiting(begun.played.tally),
      run: (each) =>
        rung > rpsls.beaten ? refuse(each, 'rivalLocked', LADDER[rpsls.beaten]) : play(each, place, here(each)),
    };
  });
  return {
    title: t.opponents.ladder,
    question: t.ladderRule,
    topic: 'rpsls',
    menu: menuOf(options),
    commands: [on('back', () => goTo(state, { kind: 'rpslsMenu' }))],
  };
}

export function rpslsMenuControls(state: State): Controls {
  const { rpsls: t, games } = textsOf(state);
  const { rpsls, waiting } = profileOf(state);
  const { opponent } = rpsls;
  const formats = TARGETS.map((target): Option => {
    const place = { kind: 'career', game: 'rpsls', format: { opponent, target } } as const;
    const begun = waitingAt(waiting, place);
    return {
      label: t.format(target),
      gapBefore: target === FREE_PLAY,
      aside: t.formatDetail(target),
      waiting: begun && t.waiting(begun.played.tally),
      run: (each) => play(each, place),
    };
  });
  const change = (each: State): State =>
    withProfile({ ...each, message: null }, { rpsls: { ...rpsls, opponent: cycle(OPPONENTS, opponent) } });
  const rival = { label: t.opponent, value: t.opponents[opponent], detail: t.opponentDetails[opponent] };
  return {
    title: games.rpsls,
    topic: 'rpsls',
    menu: menuOf([
      { label: t.opponents.ladder, aside: t.climbed(rpsls.beaten), run: openLadder },
      ...formats,
      { ...rival, gapBefore: true, run: change },
    ]),
    commands: [
      on('change', () => change(state), { label: t.opponent.toLowerCase() }),
      on('back', () => toMainMenu(state, 'rpsls')),
    ],
  };
}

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

export const rpslsFeature: GameFeature<'rpsls'> = {
  entry: ({ main }) => ({ ...main.entries.rpsls, key: 'r' }),
  menu: { command: 'match', open: openMenu },
  show: showMatch,
  summary: (t, match) => ({ name: t.main.entries.rpsls.label, result: t.history.matchResult(match) }),
  card: (t, { played: { history, tally, rival } }) => ({
    grid: inRows(history.map(({ player, computer }) => OUTCOME_SIGNS[rpsls(player, computer)])),
    figure: rival
      ? `${t.rpsls.rung(rival.name)} · ${t.rpsls.lead}: ${t.rpsls.ofLead(tally.won - tally.lost)}`
      : t.rpsls.tally(roundsOf(tally), tally.tied),
  }),
  statistics: (state) => statistics(textsOf(state), profileOf(state).rpsls),
};
