import { type Messages, speak } from '../../common/messages/index.ts';
import { sayingsOf } from '../../common/wording/reasons.ts';
import { parseAnswer } from '../../engines/toque/answer-text.ts';
import type { LogEntry } from '../../engines/toque/digits.ts';
import { type Fact, opposite } from '../../engines/toque/facts.ts';
import { type Crack, crack } from '../../engines/toque/master.ts';
import { explainLog, type Reason } from '../../engines/toque/reasons.ts';
import { answerBatch } from '../cli/batch.ts';
import type { Subcommand } from '../cli/context.ts';
import { DataError, orThrow, UsageError } from '../cli/errors.ts';
import { print, toJson } from '../cli/output.ts';
import { isSwitchedOn, lengthIn, withLengthAdvice } from '../cli/values.ts';

interface Cracked extends Crack {
  readonly steps: readonly Reason[] | null;
}

/** The options, or a batch line's keys. */
interface Request {
  readonly digits?: unknown;
  readonly explain?: unknown;
}

/** `nameOf` gives a key as the user wrote it. */
function crackLog(texts: readonly string[], request: Request, nameOf: (key: string) => string, t: Messages): Cracked {
  const length = lengthIn(t, nameOf('digits'), request.digits);
  const explain = isSwitchedOn(t, nameOf('explain'), request.explain);
  const log = texts.map(
    (text, index): LogEntry =>
      orThrow(parseAnswer(text, undefined, length), (problem) =>
        withLengthAdvice(t, nameOf('digits'), t.toque.badEntry(index, text, problem), problem),
      ),
  );
  return { ...orThrow(crack(log, length), t.toque.contradiction), steps: explain ? explainLog(log, length) : null };
}

function factAsJson({ digit, place, note }: Fact): object {
  return { digit, ...(place !== undefined && { place: place + 1 }), note };
}

function stepAsJson(step: Reason): object {
  return {
    rule: step.rule,
    answers: step.answers.map(({ index }) => index + 1).sort((a, b) => a - b),
    facts: step.facts.map(factAsJson),
    ...(step.rule === 'suppose' && {
      supposed: factAsJson(opposite(step.facts[0])),
      chain: step.chain.map(stepAsJson),
    }),
  };
}

/**
 * When a step places a digit not yet known to be in, adds the fact that it is in, so that a reader of the JSON needn't
 * infer it.
 */
function withDigitsIn(step: Reason, index: number, steps: readonly Reason[]): Reason {
  const earlier = steps.slice(0, index).flatMap(({ facts }) => facts);
  const found = step.facts.filter(
    ({ digit, place, note }) =>
      place !== undefined && note === 'in' && !earlier.some((fact) => fact.digit === digit && fact.note === 'in'),
  );
  return { ...step, facts: [...step.facts, ...found.map(({ digit, note }) => ({ digit, note }))] };
}

function asJson({ steps, ...cracked }: Cracked): object {
  return { ...cracked, ...(steps && { steps: steps.map(withDigitsIn).map(stepAsJson) }) };
}

function asText({ steps, ...cracked }: Cracked, t: Messages): string {
  const numbered = (step: Reason, index: number): string => {
    const number = `${index + 1}. `;
    return (
      number +
      sayingsOf(step)
        .map((saying) => speak(t, saying))
        .join(`\n${' '.repeat(number.length)}`)
    );
  };
  return [...(steps ? [...steps.map(numbered), t.reasons.noMore, ''] : []), t.toque.lines.cracked(cracked)].join('\n');
}

function isLogEntry(entry: unknown): entry is [string, number, number] {
  return Array.isArray(entry) && entry.map((part) => typeof part).join() === 'string,number,number';
}

export const runCrack: Subcommand = async ({ args, options, t }) => {
  if ('batch' in options) {
    if (args.length > 0) throw new UsageError(t.cli.unexpected(args[0]));
    lengthIn(t, '--digits', options.digits);
    return answerBatch(t, ['log', 'digits', 'explain'], ({ log, digits, explain }) => {
      if (!Array.isArray(log) || !log.every(isLogEntry)) throw new DataError(t.toque.badLog);
      const texts = log.map(([guess, toques, famas]) => `${guess}=${toques}/${famas}`);
      const request = { digits: digits ?? options.digits, explain: explain ?? options.explain };
      return asJson(crackLog(texts, request, (key) => `"${key}"`, t));
    });
  }
  const cracked = crackLog(args, options, (key) => `--${key}`, t);
  await print('json' in options ? toJson(asJson(cracked)) : asText(cracked, t));
  return 0;
};
