import type { Option } from '../../core/commands.ts';
import type { State } from '../../core/state.ts';
import { profileOf, textsOf, withProfile } from '../../core/steps.ts';

/** It is saved with the player. */
export function strictOption(state: State): Option {
  const t = textsOf(state);
  const { toque } = profileOf(state);
  const run = (each: State): State =>
    withProfile({ ...each, message: null }, { toque: { ...toque, strict: !toque.strict } });
  return { ...t.toque.strict, value: toque.strict ? t.settings.on : t.settings.off, run };
}
