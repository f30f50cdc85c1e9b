import type { Messages } from '../../common/messages/index.ts';
import { afterTurn, legalTakes, type Nim, nimRules, sticksLeft, type Take } from '../../engines/nim.ts';
import { inCareer } from '../../engines/players/waiting.ts';
import { menuOf, type Option, on } from '../core/commands.ts';
import { keep, play } from '../core/games.ts';
import type { Controls, GameFeature, GameOpening, Screen, State } from '../core/state.ts';
import { goTo, say, textsOf } from '../core/steps.ts';
import { endingCommands, leaveCommand } from './after-game/endings.ts';

declare module '../core/extensions.ts' {
  interface Screens {
    nim: GameOpening & { readonly game: Nim };
  }
}

function standingOf({ nim }: Messages, game: Nim): string {
  const won = nimRules.hasWon(game);
  if (won === null) return nim.sticksLeft(sticksLeft(game));
  return won ? nim.won : nim.lost;
}

export const nimFeature: GameFeature<'nim'> = {
  entry: (t) => ({ label: t.games.nim, aside: t.nim.detail, key: 'n' }),
  show: (state, game, opened) => goTo(state, { kind: 'nim', game, ...opened }),
  summary: (t, game) => ({ name: t.games.nim, result: standingOf(t, game) }),
};

function takeSticks(state: State, screen: Screen<'nim'>, take: Take): State {
  const game = afterTurn(screen.game, take);
  // `keep` saves the game. It waits if it is unfinished, and goes to the history if it is over.
  const kept = keep(state, { game: 'nim', played: game, countsToward: screen.countsToward });
  const shown = goTo(kept, { ...screen, game });
  const [, computersTake] = game.takes.slice(screen.game.takes.length);
  return computersTake ? say(shown, 'plain', 'nimTurn', take, computersTake) : shown;
}

export function nimControls(state: State, screen: Screen<'nim'>): Controls {
  const t = textsOf(state);
  const { game, countsToward } = screen;
  const moves = legalTakes(game).map(
    (take): Option => ({ label: t.nim.take(take), run: (each) => takeSticks(each, screen, take) }),
  );
  const isOver = nimRules.hasWon(game) !== null;
  return {
    title: t.games.nim,
    question: standingOf(t, game),
    // A menu is drawn and read out with no more code.
    menu: menuOf(moves),
    // Each turn counts as a new screen, so a player by ear hears the sticks and the moves again.
    identity: game.takes.length,
    commands: [
      isOver && on('newGame', () => play(state, inCareer('nim'))),
      // These are the review and the card, once a game has `judging` or `challenges`.
      ...(isOver ? endingCommands(state, screen) : []),
      leaveCommand(state, { game: 'nim', played: game, countsToward }, screen),
    ],
  };
}
