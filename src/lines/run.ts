/** Joins the session to the disk, the coach and the standard streams. */

import { DEFAULT_SETTINGS, type Settings } from '../../common/settings.ts';
import { USUAL_SIZE } from '../../common/stage.ts';
import type { PlayerProblem, StorageNotice } from '../../engines/players/problems.ts';
import type { Profile } from '../../engines/players/profile.ts';
import type { Place } from '../../engines/players/waiting.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import { APP } from '../app.ts';
import type { Context } from '../cli/context.ts';
import { linesOf } from '../cli/lines.ts';
import { print, warn, warnInTurn } from '../cli/output.ts';
import { CoachThread } from '../coach-thread/coach-thread.ts';
import type { Action, StorageReply } from '../core/actions.ts';
import { initialState } from '../core/steps.ts';
import { presentDays } from '../days.ts';
import { timers, type World } from '../effects.ts';
import { leave } from '../leaving.ts';
import { PersistenceAdapter } from '../persistence/adapter.ts';
import { findPlayer, lastPlayerIn } from '../persistence/save-files.ts';
import { readSettings } from '../persistence/settings.ts';
import { dieOf, ENDING_SIGNALS } from '../system.ts';
import { setEcho, typedInput } from './hidden-typing.ts';
import { Session, type Utterance } from './session.ts';

export interface Opening {
  readonly hasMenus: boolean;
  /** Plays without a player, so that nothing is kept. */
  readonly guest?: Profile;
  readonly game?: Place | 'assistant';
}

interface Storage {
  readonly disk: World['disk'];
  readonly settings: Partial<Settings>;
  /** Opens the player that `--player` names, or the guest. */
  readonly opened?: StorageReply;
  readonly notices: readonly StorageNotice[];
}

function storageOfGuest(profile: Profile): Storage {
  const opened = { type: 'opened', profile, file: null, notices: [], unsaved: null } as const;
  return { disk: { perform: () => null }, settings: {}, opened, notices: [] };
}

function openStorage({ options, folder }: Context): Result<Storage, PlayerProblem> {
  const disk = new PersistenceAdapter(folder);
  const player = options.player === undefined ? null : findPlayer(folder, options.player);
  if (player && !player.ok) return player;
  const opened = (player && disk.perform({ type: 'open', file: player.value.file })) ?? undefined;
  return opened?.type === 'refused' ? fail(opened.problem) : ok({ disk, opened, ...readSettings(folder) });
}

async function readOut(session: Session, utterances: AsyncIterable<Utterance> | Utterance[]): Promise<void> {
  for await (const each of utterances) {
    // Before the question, so that not even the first key of a secret shows.
    setEcho(session.state);
    await (typeof each === 'string' ? print(each) : warnInTurn(each.complaint));
  }
}

/** Ctrl-C, a closed terminal and a closed pipe all end the process without returning to the loop. */
function finishOnAnyExit(finish: () => number): void {
  // It must come before the guard against a closed terminal, which doesn't return.
  process.prependListener('exit', () => {
    if (finish() !== 0) process.exitCode = 1;
  });
  for (const signal of ENDING_SIGNALS)
    process.once(signal, () => {
      if (process.stdin.isRaw && signal !== 'SIGHUP') process.stdin.setRawMode(false);
      if (finish() !== 0 && signal !== 'SIGHUP') process.exit(1);
      dieOf(signal);
    });
}

/** Plays until the player quits or the input ends. Returns the exit status. */
export async function runPlain(context: Context, { hasMenus, guest, game }: Opening): Promise<number> {
  const { random, language, t } = context;
  const storage = guest ? ok(storageOfGuest(guest)) : openStorage(context);
  if (!storage.ok) {
    warn(t.problem(storage.error));
    return 1;
  }
  const { disk, settings, opened, notices } = storage.value;
  const start = { settings: { ...DEFAULT_SETTINGS, ...settings, language }, terminal: USUAL_SIZE, notices };
  const app = hasMenus ? APP : { ...APP, room: null };
  const coach = new CoachThread();
  const state = {
    ...initialState({ ...start, app, random, ...presentDays() }),
    lastPlayer: guest ? null : lastPlayerIn(context.folder, settings.lastPlayer),
    isPiped: !process.stdin.isTTY,
  };
  const session = new Session(state, { disk, coach, setTimer: timers() });
  let status: number | undefined;
  const finish = (): number => {
    status ??= leave(disk, session.state, []);
    return status;
  };
  if (!guest) finishOnAnyExit(finish);
  const first: Action[] = [
    ...(opened ? [{ type: 'storage', reply: opened } as const] : []),
    ...(game ? [{ type: 'openGame', game } as const] : []),
  ];
  try {
    await readOut(session, session.begin(first));
    for await (const line of linesOf(typedInput())) {
      // The prompt may have been waiting since yesterday.
      session.dispatch({ type: 'newDay', days: presentDays() });
      await readOut(session, session.answer(line));
      if (session.hasQuit) break;
    }
    await readOut(session, session.takeWarnings());
  } finally {
    coach.stop();
  }
  return finish();
}
