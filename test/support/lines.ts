import { vi } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/settings.ts';
import { USUAL_SIZE } from '../../common/stage.ts';
import { seedRandom } from '../../engines/random.ts';
import { Memo } from '../../engines/voltorb/coach/memo.ts';
import { APP } from '../../src/app.ts';
import { answer as workOut } from '../../src/coach-thread/answer.ts';
import { initialState } from '../../src/core/steps.ts';
import { Session } from '../../src/lines/session.ts';
import { PersistenceAdapter } from '../../src/persistence/adapter.ts';
import { TODAY } from './boards.ts';
import { tempFolder } from './folders.ts';

/** A coach that answers in this thread, as on a machine that is never too slow, and only when it is waited for. */
export function lazyCoach() {
  let open = null;
  return {
    ask(question, reply) {
      open = question && { question, reply };
    },
    think() {
      const asked = open;
      if (!asked) throw new Error('A reply waits for a coach that has no question.');
      open = null;
      const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
      try {
        workOut(asked.question, { memo: new Memo(16), reply: asked.reply, isCancelled: () => false });
      } finally {
        clock.mockRestore();
      }
    },
  };
}

/** The lines of a reply. One for standard error begins with `! `. */
export async function hear(utterances, coach) {
  const lines = [];
  for (;;) {
    const next = utterances.next();
    const isWaiting = new Promise((resolve) => setImmediate(resolve, 'waiting'));
    let heard = await Promise.race([next, isWaiting]);
    while (heard === 'waiting') {
      coach.think();
      heard = await Promise.race([next, new Promise((resolve) => setImmediate(resolve, 'waiting'))]);
    }
    if (heard.done) return lines;
    lines.push(typeof heard.value === 'string' ? heard.value : `! ${heard.value.complaint}`);
  }
}

/** `trigal --plain` in this process, on real files. */
export async function openLines({
  saves = {},
  folder = tempFolder(saves),
  language = 'en',
  player = null,
  seed = 1,
  today = TODAY,
} = {}) {
  const disk = new PersistenceAdapter(folder);
  const coach = lazyCoach();
  const settings = { ...DEFAULT_SETTINGS, language };
  const start = initialState({
    app: APP,
    settings,
    terminal: USUAL_SIZE,
    today,
    latestDay: today,
    random: seedRandom(BigInt(seed)),
    notices: [],
  });
  const session = new Session(start, { disk, coach, setTimer: () => {} });
  const opened = player ? disk.perform({ type: 'open', file: player }) : undefined;
  const talk = {
    folder,
    session,
    /** The reply to the last line. */
    heard: (await hear(session.begin(opened ? [{ type: 'storage', reply: opened }] : []), coach)).join('\n'),
    get state() {
      return session.state;
    },
    /** Types the lines, and gives the reply to the last. */
    async say(...lines) {
      for (const line of lines.flat(9)) talk.heard = (await hear(session.answer(line), coach)).join('\n');
      return talk.heard;
    },
  };
  return talk;
}
