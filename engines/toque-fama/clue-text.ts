import { fail, ok, type Result } from '../result.ts';
import { type Clue, CODE_LENGTH, type Code, type CodeProblem, parseCode } from './codes.ts';

export type ClueProblem = CodeProblem | { readonly code: 'notAClue' | 'scoreTooHigh' };

/** Reads `12345=2/1` (Toques, then Famas) or `12345 21`; with `suggested`, also `2/1` or `21` for that guess. */
export function parseClue(text: string, suggested?: Code): Result<Clue, ClueProblem> {
  const [, typed = suggested, toques, famas] =
    /^(?:([^\s=]+)(?:\s*=\s*|\s+))??(\d)\s*[/ ]?\s*(\d)$/.exec(text.trim()) ?? [];
  if (typed === undefined || famas === undefined) return fail({ code: 'notAClue' });
  const guess = parseCode(typed);
  if (!guess.ok) return guess;
  if (Number(toques) + Number(famas) > CODE_LENGTH) return fail({ code: 'scoreTooHigh' });
  return ok({ guess: guess.value, toques: Number(toques), famas: Number(famas) });
}
