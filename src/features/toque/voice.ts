/** What a listener is told of a game. Solo games and duels are told alike. */

import { capitalised, spelt } from '../../../common/messages/formats.ts';
import type { Messages } from '../../../common/messages/index.ts';
import { spreadAround } from '../../../common/wording/figures.ts';
import { sideName } from '../../../common/wording/titles.ts';
import { entriesOf } from '../../../engines/toque/digits.ts';
import {
  type Game,
  isChoosing,
  isChoosingHidden,
  otherSide,
  resultOfGame,
  SIDES,
  type Side,
  turnOf,
} from '../../../engines/toque/game.ts';
import { isSolved } from '../../../engines/toque/hunt.ts';
import { parOf } from '../../../engines/toque/master.ts';
import type { Reply, State } from '../../core/state.ts';
import { profileOf, screenOf, textsOf } from '../../core/steps.ts';
import { asSentence, figuresText, joined, news, once, spreadText } from '../../core/voice.ts';
import { afterGame, waysOn } from '../after-game/endings.ts';
import { isOver, sayResult, type ToqueScreen } from './game.ts';
import { readLog } from './notepad.ts';

function nameOf(state: State, game: Game, side: Side): string {
  const t = textsOf(state);
  return game.mode !== 'friend' && side === 1 ? t.spoken.theComputer : sideName(t, game, side, profileOf(state).name);
}

export function logOf(state: State, game: Game): Reply {
  const t = textsOf(state);
  if (game.hunts.every(({ attempts }) => attempts === 0)) return [t.spoken.noGuesses];
  const logs = game.hunts.flatMap(({ secret, guesses, attempts }, side) => [
    game.mode !== 'solo' && attempts > 0 && `${nameOf(state, game, SIDES[side])}:`,
    ...readLog(state, entriesOf(secret, guesses), attempts - guesses.length),
  ]);
  const isAgainstComputer = game.mode !== 'solo' && game.mode !== 'friend';
  return [...logs, isAgainstComputer && asSentence(capitalised(t.toque.yourSecret(spelt(game.hunts[1].secret))))];
}

export function rulesText({ toque, spoken }: Messages, { length, mode }: Game): string {
  return joined(toque.rules(length), `${toque.toqueRule}.`, `${toque.famaRule}.`, mode !== 'solo' && spoken.duelRules);
}

/** What is to be typed next. */
export function promptOf(state: State): Reply[number] {
  const t = textsOf(state);
  const screen = screenOf(state, 'toque');
  const { game } = screen;
  const turn = turnOf(game);
  if (isOver(screen)) return waysOn(state);
  if (isChoosingHidden(game)) return t.spoken.chooseHidden(nameOf(state, game, turn), game.length);
  if (isChoosing(game)) return t.say.chooseSecret(game.mode, turn, game.length, game.guest);
  return t.spoken.turn(game.mode === 'friend' ? nameOf(state, game, turn) : null, game.hunts[turn].attempts + 1);
}

/** Tells the guesses made since `before`, any result, and then what to type. Two listeners are told apart by name. */
export function tellMove(before: Game, state: State): Reply {
  const t = textsOf(state);
  const screen = screenOf(state, 'toque');
  const { game } = screen;
  const guesses = [turnOf(before), otherSide(turnOf(before))].flatMap((side) => {
    const { secret = '', guesses = [], attempts = 0 } = game.hunts.at(side) ?? {};
    const made = attempts - (before.hunts.at(side)?.attempts ?? 0);
    const name = game.mode !== 'friend' && side === 0 ? null : nameOf(state, game, side);
    return made > 0 ? entriesOf(secret, guesses.slice(-made)).map((entry) => t.spoken.tried(name, entry)) : [];
  });
  const start =
    isChoosing(before) && !isChoosing(game) && (game.mode === 'friend' ? t.spoken.secretsAreSet : news(state));
  if (!isOver(screen)) return [start, ...guesses, promptOf(state)];
  const result = resultOfGame(before) ? null : resultOfGame(game);
  const hasWinner = result && !result.gaveUp && game.mode === 'friend';
  const ending = hasWinner
    ? t.spoken.personWins(nameOf(state, game, result.side), game.hunts[result.side].attempts)
    : news(state);
  return [...guesses, ending, ...(game.mode === 'solo' ? parText(state, screen) : []), ...afterGame(state, screen)];
}

function parText(state: State, { game, countsToward }: ToqueScreen): Reply {
  const t = textsOf(state);
  const [hunt] = game.hunts;
  const spread = spreadAround(profileOf(state), game, countsToward);
  const par = parOf(hunt.secret);
  return [
    joined(figuresText(t, [[t.toque.par, par]]), isSolved(hunt) && `${t.toque.againstPar(hunt.attempts - par)}.`),
    spread && spreadText(t, spread),
  ];
}

export function announce(state: State, screen: ToqueScreen): Reply {
  const t = textsOf(state);
  const { game, countsToward } = screen;
  const result = isOver(screen) && resultOfGame(game);
  if (result) {
    const told = sayResult(state, game, result).message;
    return screen.ended ? [told, ...parText(state, screen), ...afterGame(state, screen)] : [told, promptOf(state)];
  }
  return [
    `${t.games.toque}. ${asSentence(t.toque.modes[game.mode].label)}`,
    game.strict && asSentence(t.toque.strict.label),
    countsToward.kind !== 'career' && t.spoken.stakes[countsToward.kind],
    once(`rules of ${game.length} digits ${game.mode === 'solo'}`, [
      rulesText(t, game),
      game.mode === 'solo' && t.spoken.alsoInToque,
    ]),
    isChoosingHidden(game) && !game.guest && t.spoken.howToName,
    ...(game.hunts.some(({ attempts }) => attempts > 0) ? logOf(state, game) : []),
    promptOf(state),
  ];
}
