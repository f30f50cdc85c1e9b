/** Help in a solo game. A hint gives the answers to look at, the reasoning, and then the notes. */

import { labelOf } from '../../../common/commands.ts';
import type { Message, Saying } from '../../../common/messages/index.ts';
import { sayingsOf } from '../../../common/wording/reasons.ts';
import { playAll } from '../../../engines/record.ts';
import { clashOf, entriesOf } from '../../../engines/toque/digits.ts';
import { opposite } from '../../../engines/toque/facts.ts';
import { type Hint, nextHint, notesOfHint } from '../../../engines/toque/hint.ts';
import { isLogWhole } from '../../../engines/toque/hunt.ts';
import type { Crack } from '../../../engines/toque/master.ts';
import { type GameMove, playGame } from '../../../engines/toque/play.ts';
import { evidenceOf, type Reason } from '../../../engines/toque/reasons.ts';
import { on, SPARE } from '../../core/commands.ts';
import { page } from '../../core/explanations.ts';
import type { Command, Reply, State, Step } from '../../core/state.ts';
import { say, screenOf, textsOf } from '../../core/steps.ts';
import { joined, news, spoken, told } from '../../core/voice.ts';
import { makeGameMove, type ToqueScreen } from './game.ts';

const answersOf = ({ answers }: Reason): number[] => answers.map(({ index }) => index).sort((a, b) => a - b);

/** Each page highlights the answers that it uses, and pencils in what has been found or supposed so far. */
export function reasoning(reason: Reason): Message[] {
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
  const shown = screen.hint?.shown ?? nextHint(evidenceOf(entriesOf(hunt.secret, hunt.guesses), game.length), hunt);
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
function hintPagesLeft(screen: ToqueScreen): number {
  return screen.hint ? pagesOfHint(screen, screen.hint.shown).length - screen.hint.presses : 0;
}

function withCrack(tell: (crack: Crack) => Saying): Reply[number] {
  return (state) =>
    state.answer.crack ? [state.answer.crack.ok && spoken(state, tell(state.answer.crack.value))] : null;
}

const SUGGESTION = withCrack(({ guess }) => ['coaching', null, guess, true]);

/** A listener has no use for where to look, so their hint goes on to its reasoning, and makes its notes after the last page. */
function hearHint(start: State): Step {
  const pressed = (state: State): State => pressHint(state, screenOf(state, 'toque'));
  const states = [pressed(start)];
  const { hint } = screenOf(states[0], 'toque');
  if (!hint) return told(states[0], news(states[0]), SUGGESTION);
  const { wrong, reason } = hint.shown;
  const isPointer = hint.presses === 1 && reason && (wrong || reason.rule !== 'listing');
  if (isPointer) states.push(pressed(states[0]));
  const goesOn = hintPagesLeft(screenOf(states[states.length - 1], 'toque')) > 0;
  if (!goesOn) states.push(pressed(states[states.length - 1]));
  const lines = states.slice(isPointer && !wrong ? 1 : 0).map(news);
  return told(states[states.length - 1], joined(...lines, goesOn && textsOf(start).spoken.hintGoesOn));
}

function explainLastGuess(state: State, screen: ToqueScreen): State {
  const [{ secret, guesses }] = screen.game.hunts;
  const guess = guesses.at(-1);
  if (guess === undefined || guesses.length === 1 || !isLogWhole(screen.game.hunts[0]))
    return say(state, 'plain', 'nothingToExplain');
  const clash = clashOf(guess, entriesOf(secret, guesses.slice(0, -1)));
  const assisted = makeGameMove(state, screen, { type: 'assist' });
  return clash ? say(assisted, 'info', 'guessRuledOut', guess, clash) : say(assisted, 'info', 'guessFitted', guess);
}

export function helpCommands(state: State, screen: ToqueScreen): Command[] {
  const t = textsOf(state);
  const count = (counting: boolean): State => makeGameMove(state, { ...screen, counting }, { type: 'assist' });
  return [
    on('hint', () => pressHint(state, screen), {
      byEar: () => hearHint(state),
      ...(screen.hint && {
        bar: 'foremost',
        label: hintPagesLeft(screen) > 0 ? labelOf(t, 'more') : t.labels.noteHint,
      }),
    }),
    on('suggest', () => say(suggestGuess(state, screen), 'plain', 'guessAsked'), {
      ...SPARE,
      tell: () => [SUGGESTION],
    }),
    on('whyGuess', () => explainLastGuess(state, screen), SPARE),
    on('count', () => count(!screen.counting), {
      ...SPARE,
      byEar: () => count(true),
      tell: () => [withCrack(({ remaining }) => ['coaching', remaining, null, isLogWhole(screen.game.hunts[0])])],
    }),
  ];
}
