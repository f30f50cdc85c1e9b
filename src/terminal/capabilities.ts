import { WriteStream } from 'node:tty';
import type { ColourDepth } from '../../components/theme.ts';

/** Whether the locale is set, and not to UTF-8. */
export function needsAscii(env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  return Boolean(locale) && !/utf-?8/i.test(locale ?? '');
}

export function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  // Node takes CI for "no colour", tmux for "true colour", and an empty NO_COLOR for a set one.
  const { CI: _ci, TMUX: _tmux, NO_COLOR, ...rest } = env;
  if (NO_COLOR) return 'none';
  if (!rest.FORCE_COLOR && /^(truecolor|24bit)$/.test(rest.COLORTERM ?? '')) return 'true';
  const bits = WriteStream.prototype.getColorDepth(rest);
  if (bits === 1) return 'none';
  if (bits === 24) return 'true';
  return bits === 8 || (!rest.FORCE_COLOR && /256col/.test(rest.TERM ?? '')) ? '256' : '16';
}
