// Loaded into the built program by `stopped` in program.ts, which says what each of these is for.
const parts = process.env.TEST_STOPPED.split(',');

if (parts.includes('clock')) {
  const now = new Date(process.env.TEST_NOW).getTime();
  performance.now = () => 0;
  globalThis.Date = class extends Date {
    constructor(...given) {
      super(...(given.length > 0 ? given : [now]));
    }
  };
}
if (parts.includes('timers')) globalThis.setTimeout = () => ({ unref() {} });
if (parts.includes('coach')) require('node:worker_threads').Worker.prototype.postMessage = () => {};
