import { WriteStream } from 'node:tty';
import type { Drawing } from '../../common/settings.ts';
import type { ColourDepth } from '../../components/theme.ts';
import { askSystem } from '../system.ts';

/** What the C library answers for a locale that is not installed, as when ssh brings one along. */
const NO_SUCH_LOCALE = /^(ANSI_X3\.4-1968|US-ASCII)?$/;

export function speaksUtf8(env: NodeJS.ProcessEnv): boolean {
  const locale = env.LC_ALL || env.LC_CTYPE || env.LANG;
  if (!locale || /utf-?8/i.test(locale)) return true;
  if (/\.|^(C|POSIX)$/.test(locale)) return false;
  // Without a suffix only the system knows: es_CU is UTF-8, and es_ES is Latin-1.
  const charset = askSystem('locale', ['charmap'], env) ?? '';
  return charset === 'UTF-8' || NO_SUCH_LOCALE.test(charset);
}

/** The Linux console's fonts lack many of the glyphs. */
export function usualDrawing(env: NodeJS.ProcessEnv): Drawing {
  return env.TERM?.startsWith('linux') ? 'ascii' : 'unicode';
}

/** For a terminal that Node doesn't know. One that terminfo doesn't know either is newer than it, and has 256. */
function depthInTerminfo(env: NodeJS.ProcessEnv): ColourDepth {
  const colours = Number(askSystem('tput', ['colors'], env) ?? 256);
  if (colours >= 256) return '256';
  return colours >= 8 ? '16' : 'none';
}

export function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  // Node takes CI for "no colour", tmux for "true colour", and an empty NO_COLOR for a set one.
  const { CI: _ci, TMUX: _tmux, NO_COLOR, ...rest } = env;
  if (NO_COLOR) return 'none';
  const chosen = rest.FORCE_COLOR || rest.NODE_DISABLE_COLORS;
  const bits =
    !chosen && /^(truecolor|24bit)$/.test(rest.COLORTERM ?? '') ? 24 : WriteStream.prototype.getColorDepth(rest);
  if (bits === 1) return chosen || !rest.TERM ? 'none' : depthInTerminfo(rest);
  // GNU screen inherits the outer terminal's variables, but garbles its true colour.
  const inScreen = rest.STY || (rest.TERM?.startsWith('screen') && !env.TMUX);
  if (bits === 24) return inScreen && !chosen ? '256' : 'true';
  return bits === 8 || (!chosen && /256col/.test(rest.TERM ?? '')) ? '256' : '16';
}
