import { type Choice, choiceOf } from '../../core/commands.ts';
import type { State } from '../../core/state.ts';
import { profileOf, textsOf, withProfile } from '../../core/steps.ts';

/** It is saved with the player. */
export function strictChoice(state: State): Choice {
  const t = textsOf(state);
  const { toque } = profileOf(state);
  const value = toque.strict ? t.settings.on : t.settings.off;
  return choiceOf({ ...t.toque.strict, value }, (each) =>
    withProfile(each, { toque: { ...toque, strict: !toque.strict } }),
  );
}
