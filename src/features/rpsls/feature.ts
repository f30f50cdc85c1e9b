/** Rock, paper, scissors, lizard, Spock, as the room's screens know it, and its menu. */

import type { Messages } from '../../../common/messages/index.ts';
import { cycle } from '../../../engines/lists.ts';
import { waitingAt, waitingIn } from '../../../engines/players/waiting.ts';
import { type RpslsCareer, type Score, totalScore, unnamedScore } from '../../../engines/rpsls/career.ts';
import { DEFAULT_FORMAT, roundsOf, TARGETS } from '../../../engines/rpsls/match.ts';
import { MOVES } from '../../../engines/rpsls/moves.ts';
import { OPPONENTS } from '../../../engines/rpsls/opponents.ts';
import { menuOf, type Option, on } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, GameFeature, Reply, State } from '../../core/state.ts';
import { goTo, profileOf, textsOf, toMainMenu, withProfile } from '../../core/steps.ts';
import { showMatch } from './match.ts';

declare module '../../core/state.ts' {
  interface Screens {
    rpslsMenu: object;
  }
}

function openMenu(state: State): State {
  const { waiting, rpsls } = profileOf(state);
  const latest = waitingIn(waiting, 'rpsls', 'career').findLast(({ played }) => played.opponent === rpsls.opponent);
  return goTo(state, { kind: 'rpslsMenu' }, TARGETS.indexOf((latest?.played ?? DEFAULT_FORMAT).target));
}

export function rpslsMenuControls(state: State): Controls {
  const [{ rpsls: t, games }, { rpsls, waiting }] = [textsOf(state), profileOf(state)];
  const { opponent } = rpsls;
  const formats = TARGETS.map((target): Option => {
    const place = { kind: 'career', game: 'rpsls', format: { opponent, target } } as const;
    const begun = waitingAt(waiting, place);
    return {
      label: t.format(target),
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
    menu: menuOf([...formats, { ...rival, gapBefore: true, run: change }]),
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
    ...OPPONENTS.map((opponent) =>
      scoreText(`${t.rpsls.opponent}: ${t.rpsls.opponents[opponent]}`, career.against[opponent]),
    ),
    scoreText(`${t.rpsls.opponent}: ${t.statistics.notRecorded}`, unnamedScore(career)),
    ...MOVES.map(
      (move) => roundsOf(career.hands[move]) > 0 && `${t.rpsls.names[move]}: ${t.spoken.tally(career.hands[move])}`,
    ),
  ];
}

export const rockPaperScissors: GameFeature<'rpsls'> = {
  entry: ({ main }) => ({ ...main.entries.rpsls, key: 'r' }),
  menu: { command: 'match', open: openMenu },
  show: showMatch,
  summary: (t, match) => ({ name: t.main.entries.rpsls.label, result: t.history.matchResult(match) }),
  statistics: (state) => statistics(textsOf(state), profileOf(state).rpsls),
};
