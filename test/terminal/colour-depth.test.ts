import { expect, test, vi } from 'vitest';
import { askSystem } from '../../src/system.ts';
import { colourDepth } from '../../src/terminal/capabilities.ts';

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
])('%j, of which terminfo says %s, has the colours: %s', (env, answer, depth) => {
  vi.mocked(askSystem).mockReturnValue(answer);
  expect(colourDepth(env)).toBe(depth);
});
