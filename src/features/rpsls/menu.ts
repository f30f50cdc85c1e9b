/** The ways to play Rock, paper, scissors, lizard, Spock, and its ladder. */

import { cycle } from '../../../engines/lists.ts';
import { waitingAt, waitingIn } from '../../../engines/players/waiting.ts';
import { FREE_PLAY, TARGETS, type Target } from '../../../engines/rpsls/match.ts';
import { OPPONENTS } from '../../../engines/rpsls/opponents.ts';
import { LADDER, roundsAt } from '../../../engines/rpsls/rivals.ts';
import { changeCommand, choiceOf, menuOf, type Option, on } from '../../core/commands.ts';
import { play } from '../../core/games.ts';
import type { Controls, Screen, State } from '../../core/state.ts';
import { goTo, here, profileOf, refuse, textsOf, toMainMenu, withProfile } from '../../core/steps.ts';
import { againstRival } from './match.ts';

declare module '../../core/extensions.ts' {
  interface Screens {
    /** The wins that end a match. */
    rpslsMenu: { readonly target: Target };
    ladder: object;
  }
}

const MATCH_TARGETS = TARGETS.filter((target) => target !== FREE_PLAY);

/** That of a match that waits, or else of the last one played. */
function usualTarget(state: State): Target {
  const { history, waiting, rpsls } = profileOf(state);
  const begun = waitingIn(waiting, 'rpsls', 'career').filter(({ played }) => played.opponent === rpsls.opponent);
  const targets = [...history, ...begun].flatMap((each) => (each.game === 'rpsls' ? each.played.target : []));
  return targets.findLast((target) => target !== FREE_PLAY) ?? MATCH_TARGETS[0];
}

/** Highlights the way that was played last, if its game waits. */
export function openRpslsMenu(state: State): State {
  const { waiting, rpsls } = profileOf(state);
  const latest = waitingIn(waiting, 'rpsls', 'career').findLast(
    ({ played }) => played.rival || played.opponent === rpsls.opponent,
  );
  const screen = { kind: 'rpslsMenu', target: usualTarget(state) } as const;
  if (!latest || latest.played.rival) return goTo(state, screen);
  const freePlay = state.guest ? 0 : 1;
  return goTo(state, screen, latest.played.target === FREE_PLAY ? freePlay : freePlay + 1);
}

export function openLadder(state: State): State {
  return goTo(state, { kind: 'ladder' }, Math.min(profileOf(state).rpsls.beaten, LADDER.length - 1));
}

export function ladderControls(state: State): Controls {
  const { rpsls: t } = textsOf(state);
  const { rpsls, waiting } = profileOf(state);
  const standingAt = (rung: number): keyof typeof t.standings => {
    if (rung < rpsls.beaten) return 'beaten';
    return rung === rpsls.beaten ? 'open' : 'locked';
  };
  const options = LADDER.map((name, rung): Option => {
    const place = againstRival(name);
    const begun = waitingAt(waiting, place);
    return {
      label: t.rivals[name],
      mark: rung < rpsls.beaten ? 'good' : 'none',
      aside: `${t.standings[standingAt(rung)]} · ${t.within(roundsAt(name))}`,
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
    commands: [on('back', () => goTo(state, { kind: 'rpslsMenu', target: usualTarget(state) }))],
  };
}

export function rpslsMenuControls(state: State, screen: Screen<'rpslsMenu'>): Controls {
  const { rpsls: t, games } = textsOf(state);
  const { rpsls, waiting } = profileOf(state);
  const { opponent } = rpsls;
  const optionOf = (label: string, target: Target): Option => {
    const place = { kind: 'career', game: 'rpsls', format: { opponent, target } } as const;
    const begun = waitingAt(waiting, place);
    return {
      label,
      aside: t.formatDetail(target),
      waiting: begun && t.waiting(begun.played.tally),
      run: (each) => play(each, place),
    };
  };
  const options = [
    ...(state.guest ? [] : [{ label: t.opponents.ladder, aside: t.climbed(rpsls.beaten), run: openLadder }]),
    optionOf(t.format(FREE_PLAY), FREE_PLAY),
    optionOf(t.match, screen.target),
    choiceOf(
      { label: t.opponent, value: t.opponents[opponent], detail: t.opponentDetails[opponent], gapBefore: true },
      (each) => withProfile(each, { rpsls: { ...rpsls, opponent: cycle(OPPONENTS, opponent) } }),
    ),
    choiceOf({ label: t.matchLength, value: String(screen.target) }, (each, steps) => ({
      ...each,
      screen: { ...screen, target: cycle<Target>(MATCH_TARGETS, screen.target, steps) },
    })),
  ];
  return {
    title: games.rpsls,
    topic: 'rpsls',
    menu: menuOf(options),
    commands: [
      changeCommand(state, options),
      !state.guest && on('ladder', () => openLadder(state)),
      on('back', () => toMainMenu(state, 'rpsls')),
    ],
  };
}
