import type { Length } from './digits.ts';
import { type Fact, factsIn, type Known, knows, learn, nothingKnown, opposite } from './facts.ts';
import { type Note, type Notes, notesIn, type Square } from './hunt.ts';
import { type Evidence, nextReason, type Reason, reasonFor } from './reasons.ts';

/** The next step, or a note that the log contradicts with the step that disproves it. */
export type Hint =
  { readonly wrong: null; readonly reason: Reason } | { readonly wrong: Fact; readonly reason: Reason | null };

export function factsNoted(notepad: Notes): Fact[] {
  return notesIn(notepad).flatMap(({ note, ...square }) => (note === 'unknown' ? [] : [{ ...square, note }]));
}

/** What the notepad says or implies, limited to what the log proves. Unproven notes are ignored. */
function knownFrom({ provable }: Evidence, notepad: Notes): Known {
  const nothing = nothingKnown(provable.in.length - 1);
  return learn(
    nothing,
    factsIn(learn(nothing, factsNoted(notepad))).filter((fact) => knows(provable, fact)),
  );
}

/**
 * The next hint. A wrong note comes first, since the player builds on it. `null` if the notepad has all that the log
 * proves.
 */
export function nextHint(evidence: Evidence, notepad: Notes): Hint | null {
  const known = knownFrom(evidence, notepad);
  const wrong = factsNoted(notepad).find((fact) => knows(evidence.provable, opposite(fact)));
  if (!wrong) {
    const reason = nextReason(evidence, known);
    return reason && { reason, wrong: null };
  }
  // Where other notes already disprove it, there is no step to make.
  return { reason: knows(known, opposite(wrong)) ? null : reasonFor(evidence, known, opposite(wrong)), wrong };
}

/** The changes that a hint makes to the notepad: it erases the notes that it disproves, and adds its facts. */
export function notesOfHint(
  { reason, wrong }: Hint,
  notepad: Notes,
  length: Length,
): (Square & { readonly note: Note })[] {
  const facts = reason?.facts ?? [];
  const found = learn(nothingKnown(length), facts);
  const mistaken = [...factsNoted(notepad).filter((fact) => knows(found, opposite(fact))), ...(wrong ? [wrong] : [])];
  return [...mistaken.map((fact) => ({ ...fact, note: 'unknown' as const })), ...facts];
}
