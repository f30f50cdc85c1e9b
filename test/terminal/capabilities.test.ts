import { expect, test, vi } from 'vitest';
import { askSystem } from '../../src/system.ts';
import { colourDepth, relaysKeys, speaksUtf8 } from '../../src/terminal/capabilities.ts';

vi.mock('../../src/system.ts');

test.each(['vt100', 'vt220', 'vt320', 'vt100-nav', 'xterm-mono', 'xterm-m', 'linux-m', 'putty-m1', 'ansi-mono'])(
  'TERM=%s gets no colours, whatever it inherits, also where there is no terminfo',
  (TERM) => {
    vi.mocked(askSystem).mockReturnValue(null);
    const inherited = [{}, { COLORTERM: 'truecolor' }, { TERM_PROGRAM: 'Apple_Terminal' }];
    expect(inherited.map((env) => colourDepth({ TERM, ...env }))).toEqual(['none', 'none', 'none']);
  },
);

test.each([
  [{ TERM: 'xterm-r6' }, '-1', 'none'],
  [{ TERM: 'rxvt-basic' }, '-1', 'none'],
  [{ TERM: 'xterm' }, '8', '16'],
  [{ TERM: 'xterm' }, null, '16'],
  [{ TERM: 'vte-256color' }, null, '256'],
  [{ TERM: 'xterm-mono', FORCE_COLOR: '1' }, '-1', '16'],
  [{ TERM: 'xterm-mono', FORCE_COLOR: 'yes' }, '-1', '16'],
  [{ TERM: 'xterm-256color', FORCE_COLOR: 'yes' }, '256', '256'],
])('%j, of which terminfo says %s, has the colours: %s', (env, answer, depth) => {
  vi.mocked(askSystem).mockReturnValue(answer);
  expect(colourDepth(env)).toBe(depth);
});

test.each([
  [{}, false],
  [{ LANG: 'es_CL.utf8' }, false],
  [{ LANG: 'C' }, true],
  [{ LC_ALL: 'es_ES.ISO-8859-1', LANG: 'en_US.UTF-8' }, true],
])('the locale %j needs ASCII: %s', (env, ascii) => {
  expect(speaksUtf8(env)).toBe(!ascii);
});

test.each([
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', CI: 'true' }, 'true'],
  [{ TERM: 'tmux-256color', TMUX: 'x', NO_COLOR: '' }, '256'],
  [{ TERM: 'xterm' }, '16'],
  [{ TERM: 'screen.xterm-256color', STY: '1.pts', COLORTERM: 'truecolor' }, '256'],
  [{ TERM: 'screen-256color', TMUX: 'x', COLORTERM: 'truecolor' }, 'true'],
  [{ TERM: 'alacritty', FORCE_COLOR: '0' }, 'none'],
  [{ TERM: 'xterm-256color', NO_COLOR: '1' }, 'none'],
  [{ TERM: 'xterm-256color', NO_COLOR: '1', FORCE_COLOR: '1' }, '256'],
  [{ TERM: 'xterm-256color', COLORTERM: 'truecolor', FORCE_COLOR: '2' }, 'true'],
  [{ TERM: 'xterm', FORCE_COLOR: '2' }, '256'],
])('%j has the colours: %s', (env, depth) => {
  vi.mocked(askSystem).mockReturnValue(null);
  expect(colourDepth(env)).toBe(depth);
});

test.each([
  ['256', '256'],
  [null, '256'],
  ['8', '16'],
  ['-1', 'none'],
])('a terminal that Node doesn’t know, of which terminfo says %s, has the colours: %s', (answer, depth) => {
  vi.mocked(askSystem).mockReturnValue(answer);
  expect(colourDepth({ TERM: 'unheard-of' })).toBe(depth);
});

test.each([
  ['UTF-8', true],
  ['ANSI_X3.4-1968', true],
  [null, true],
  ['ISO-8859-1', false],
])('a locale with no suffix, whose charset is %s, speaks UTF-8: %s', (answer, utf8) => {
  vi.mocked(askSystem).mockReturnValue(answer);
  expect(speaksUtf8({ LANG: 'es_CU' })).toBe(utf8);
});

test.each([
  [{ TERM: 'xterm-256color' }, false],
  [{ TERM: 'xterm-256color', TMUX: 'x' }, true],
  [{ TERM: 'screen' }, true],
  [{ TERM: 'xterm', SSH_CONNECTION: 'x' }, true],
])('%j may run Escape and the next key together: %s', (env, relays) => {
  expect(relaysKeys(env)).toBe(relays);
});
