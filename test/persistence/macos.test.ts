import { afterEach, beforeEach, expect, test, vi } from 'vitest';

const { platform } = process;
const MINUTE = 60_000;

beforeEach(() => {
  Object.defineProperty(process, 'platform', { value: 'darwin' });
  vi.resetModules();
});

afterEach(() => {
  Object.defineProperty(process, 'platform', { value: platform });
  vi.unstubAllEnvs();
});

// The real `ps` answers. Node doesn't read a zone that is given by its rules.
test.each(['CET-1CEST,M3.5.0,M10.5.0/3', 'CST6CDT,M4.1.0,M10.5.0', 'Asia/Tokyo', 'America/Santiago'])(
  'with TZ=%s, a lock is live if its process started before it, and stale if after',
  async (zone) => {
    vi.stubEnv('TZ', zone);
    const { isAlive } = await import('../../src/persistence/processes.ts');
    const started = Math.round(Date.now() - process.uptime() * 1000);
    const lockedAt = (time) => isAlive(`${process.pid}-${time}`);
    expect([lockedAt(started + 10 * MINUTE), lockedAt(started - 10 * MINUTE)]).toEqual([true, false]);
  },
);
