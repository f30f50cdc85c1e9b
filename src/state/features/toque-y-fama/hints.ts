/** The hint key: the answers to look at, the reasoning, and then the notes. */

import type { Message } from '../../../../common/messages/index.ts';
import { sayingsOf } from '../../../../common/wording/reasons.ts';
import { playAll } from '../../../../engines/record.ts';
import { cluesOf } from '../../../../engines/toque-fama/digits.ts';
import { opposite } from '../../../../engines/toque-fama/facts.ts';
import { type Hint, nextHint, notesOfHint } from '../../../../engines/toque-fama/hint.ts';
import { type GameMove, playGame } from '../../../../engines/toque-fama/play.ts';
import { evidenceOf, type Reason } from '../../../../engines/toque-fama/reasons.ts';
import { type Binding, bind, paging, spare } from '../../controls.ts';
import type { State } from '../../state.ts';
import { say } from '../../steps.ts';
import { page } from '../giravoltorb/explanations.ts';
import { makeGameMove, type ToqueScreen } from './moves.ts';

const answersOf = ({ answers }: Reason): number[] => answers.map(({ index }) => index).sort((a, b) => a - b);

/** Each page highlights the answers that it uses, and pencils in what has been found or supposed so far. */
function reasoning(reason: Reason): Message[] {
  const sayings = sayingsOf(reason);
  if (reason.rule !== 'suppose') return [page({ answers: answersOf(reason), facts: reason.facts }, ...sayings[0])];
  const facts = [opposite(reason.facts[0])];
  const spots = reason.chain.map((link, at) => ({
    answers: answersOf(link),
    facts: [...facts, ...reason.chain.slice(0, at + 1).flatMap((each) => each.facts)],
  }));
  return [{ answers: answersOf(reason), facts }, ...spots].map((spot, at) => page(spot, ...sayings[at]));
}

/** `firstAttempt` is the number of the log's first guess. A `listing` uses no particular answers, so points at none. */
export function pagesOfReason(reason: Reason, firstAttempt = 1): Message[] {
  const answers = answersOf(reason);
  const look = page(
    { answers },
    'lookAtAnswers',
    answers.map((index) => firstAttempt + index),
  );
  return [...(reason.rule === 'listing' ? [] : [look]), ...reasoning(reason)];
}

/** A page for each press but the last, which makes the notes. */
function pagesOfHint({ game }: ToqueScreen, { wrong, reason }: Hint): Message[] {
  const [{ attempts, guesses }] = game.hunts;
  if (!wrong) return pagesOfReason(reason, attempts - guesses.length + 1);
  if (!reason) return [page({ facts: [wrong] }, 'notesDisagree', wrong)];
  return [page({ answers: answersOf(reason), facts: [wrong] }, 'wrongNote', wrong), ...reasoning(reason)];
}

function suggestGuess(state: State, screen: ToqueScreen): State {
  return makeGameMove(
    state,
    { ...screen, hint: null, suggestedAt: screen.game.hunts[0].attempts },
    { type: screen.suggestedAt === screen.game.hunts[0].attempts ? 'assist' : 'hint' },
  );
}

function pressHint(state: State, screen: ToqueScreen): State {
  const { game } = screen;
  const [hunt] = game.hunts;
  const shown = screen.hint?.shown ?? nextHint(evidenceOf(cluesOf(hunt.secret, hunt.guesses), game.length), hunt);
  if (!shown) return say(suggestGuess(state, screen), 'plain', 'nothingToDeduce');
  const presses = screen.hint?.presses ?? 0;
  const message = pagesOfHint(screen, shown).at(presses);
  if (message)
    return {
      ...makeGameMove(
        state,
        { ...screen, hint: { shown, presses: presses + 1 } },
        { type: presses === 0 ? 'hint' : 'assist' },
      ),
      message,
    };
  const notes = notesOfHint(shown, hunt, game.length).map((note): GameMove => ({ type: 'note', ...note }));
  const noted = playAll(game, notes, playGame);
  const next = { ...screen, game: noted.ok ? noted.value : game, hint: null };
  return say(makeGameMove(state, next, { type: 'assist' }), 'plain', 'hintNoted');
}

/** How many pages remain before the press that makes the notes. */
export function hintPagesLeft(screen: ToqueScreen): number {
  return screen.hint ? pagesOfHint(screen, screen.hint.shown).length - screen.hint.presses : 0;
}

export function hintBindings(state: State, screen: ToqueScreen): Binding[] {
  const { hint } = screen;
  const label = !hint ? 'hint' : hintPagesLeft(screen) > 0 ? 'more' : 'noteHint';
  return [
    paging(
      bind(['i', 'h'], 'i', label, () => pressHint(state, screen)),
      screen.hint !== null,
    ),
    spare(bind(['m'], 'm', 'suggestGuess', () => say(suggestGuess(state, screen), 'plain', 'guessAsked'))),
  ];
}
