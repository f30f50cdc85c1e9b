import type { Messages } from '../../common/messages/index.ts';
import { plainly } from '../../engines/characters.ts';
import type { Challenge } from '../../engines/games.ts';
import { parseGameCode } from '../../engines/sharing/game-codes.ts';
import type { AnswerProblem } from '../../engines/toque/answer-text.ts';
import { LENGTHS, type Length, USUAL_LENGTH } from '../../engines/toque/digits.ts';
import type { Context } from './context.ts';
import { orThrow, UsageError } from './errors.ts';
import type { OptionName } from './grammar.ts';

export function required<T>({ cli }: Messages, name: string, value: T | undefined): T {
  if (value === undefined) throw new UsageError(cli.missing(name));
  return value;
}

export function oneOf<T extends string>({ cli }: Messages, name: string, value: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each === plainly(value));
  if (choice === undefined) throw new UsageError(cli.notOneOf(name, value, choices.join(', ')));
  return choice;
}

/** An option's value as it is, or a batch line's JSON value written out, so that the same checks serve both. */
export function valueAsText(value: unknown): string {
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** Whether a switch is on. It is `''` when given as an option, and `true` or `false` in a batch line. */
export function isSwitchedOn(t: Messages, name: string, value: unknown): boolean {
  return oneOf(t, name, valueAsText(value ?? false) || 'true', ['true', 'false']) === 'true';
}

export function wholeNumber(
  { cli }: Messages,
  name: string,
  value: string,
  least: number,
  most: number | null = null,
): number {
  const number = Number(plainly(value));
  if (!/^\d+$/.test(plainly(value)) || number < least || number > (most ?? Number.MAX_SAFE_INTEGER)) {
    throw new UsageError(cli.outOfRange(name, value, least, most));
  }
  return number;
}

/** The game that `--code` names, if it is given. None of `others` may come with it. */
export function challengeIn({ options, t }: Context, others: readonly OptionName[]): Challenge | undefined {
  if (options.code === undefined) return undefined;
  const other = others.find((name) => name in options);
  if (other) throw new UsageError(t.cli.conflict(`--${other}`, '--code'));
  return orThrow(parseGameCode(options.code), t.say.badGameCode);
}

/** The length of a secret that `--digits`, or a batch line's key of that `name`, asks for. */
export function lengthIn(t: Messages, name: string, value: unknown = USUAL_LENGTH): Length {
  return Number(oneOf(t, name, valueAsText(value), LENGTHS.map(String)));
}

/** Adds to a message about a wrong length how to ask for another length. */
export function withLengthAdvice({ cli }: Messages, name: string, message: string, problem: AnswerProblem): string {
  return problem.kind === 'length' ? `${message} ${cli.otherLengths(name)}` : message;
}
