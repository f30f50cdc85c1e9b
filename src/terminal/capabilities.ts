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

/** A multiplexer holds Escape back for a moment, and a slow link gathers keys into one packet. */
export function relaysKeys(env: NodeJS.ProcessEnv): boolean {
  const isMultiplexed = env.TMUX || env.STY || env.ZELLIJ || /^(tmux|screen)/.test(env.TERM ?? '');
  return Boolean(isMultiplexed || env.SSH_CONNECTION || env.SSH_TTY);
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

/** From the least to the most. `FORCE_COLOR` names one by its index. */
const DEPTHS: readonly ColourDepth[] = ['none', '16', '256', 'true'];
const DEPTH_OF_BITS: Readonly<Record<number, ColourDepth>> = { 1: 'none', 4: '16', 8: '256', 24: 'true' };

function depthOfTerminal(env: NodeJS.ProcessEnv): ColourDepth {
  // Node takes CI for "no colour" and tmux for "true colour". The last three are wishes, and tell nothing of the terminal.
  const { CI, TMUX, NO_COLOR, NODE_DISABLE_COLORS, FORCE_COLOR, ...rest } = env;
  const { TERM = '', COLORTERM = '' } = rest;
  if (MONOCHROME.test(TERM)) return 'none';
  const nodeSays = DEPTH_OF_BITS[WriteStream.prototype.getColorDepth(rest)];
  if (nodeSays === 'true' || /^(truecolor|24bit)$/.test(COLORTERM)) {
    // GNU screen inherits the outer terminal's variables, but garbles its true colour.
    return rest.STY || (TERM.startsWith('screen') && !TMUX) ? '256' : 'true';
  }
  if (nodeSays === '256' || TERM.includes('256col')) return '256';
  if (!TERM) return nodeSays;
  // Node's answer of 16 is only a guess from the name. A terminal unknown to both Node and terminfo is probably new,
  // and gets 256.
  return depthInTerminfo(rest) ?? (nodeSays === '16' ? '16' : '256');
}

/** `FORCE_COLOR` wins over `NO_COLOR`. It sets the least depth, and so never lowers the terminal's. */
export function colourDepth(env: NodeJS.ProcessEnv): ColourDepth {
  const { FORCE_COLOR, NO_COLOR, NODE_DISABLE_COLORS } = env;
  if (!FORCE_COLOR) return NO_COLOR || NODE_DISABLE_COLORS ? 'none' : depthOfTerminal(env);
  if (/^(0|false|no|off)$/.test(FORCE_COLOR)) return 'none';
  const least = /^[23]$/.test(FORCE_COLOR) ? Number(FORCE_COLOR) : 1;
  return DEPTHS[Math.max(least, DEPTHS.indexOf(depthOfTerminal(env)))];
}
