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

/** DEC's terminals, and terminfo's suffixes for a variant without colour. */
const MONOCHROME = /^vt\d|-(mono|m\d?)(-|$)/;

/** `null` if terminfo doesn't know the terminal. */
function depthInTerminfo(env: NodeJS.ProcessEnv): ColourDepth | null {
  const answer = askSystem('tput', ['colors'], env);
  if (!answer) return null;
  if (Number(answer) >= 256) return '256';
  return Number(answer) >= 8 ? '16' : 'none';
}

export function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  // Node takes CI for "no colour", tmux for "true colour", and an empty NO_COLOR for a set one.
  const { CI: _ci, TMUX: _tmux, NO_COLOR, ...rest } = env;
  const { TERM = '', COLORTERM = '', FORCE_COLOR } = rest;
  if (NO_COLOR) return 'none';
  // Node knows only a level or `true`, and takes any other word for "no colour".
  if (FORCE_COLOR && !/^([0-3]|true|false|no|off)$/.test(FORCE_COLOR)) {
    const { FORCE_COLOR: _, ...unforced } = env;
    const depth = colourDepth(unforced);
    return depth === 'none' ? '16' : depth;
  }
  const bits = WriteStream.prototype.getColorDepth(rest);
  const nodeSays = bits === 24 ? 'true' : bits === 8 ? '256' : bits === 4 ? '16' : 'none';
  if (rest.FORCE_COLOR || rest.NODE_DISABLE_COLORS) return nodeSays;
  if (MONOCHROME.test(TERM)) return 'none';
  if (nodeSays === 'true' || /^(truecolor|24bit)$/.test(COLORTERM)) {
    // GNU screen inherits the outer terminal's variables, but garbles its true colour.
    return rest.STY || (TERM.startsWith('screen') && !env.TMUX) ? '256' : 'true';
  }
  if (nodeSays === '256' || TERM.includes('256col')) return '256';
  if (!TERM) return nodeSays;
  // Node's answer of 16 is only a guess from the name. A terminal unknown to both Node and terminfo is probably new,
  // and gets 256.
  return depthInTerminfo(rest) ?? (nodeSays === '16' ? '16' : '256');
}
