import { enter, withTimeSpent } from '../../engines/players/ledgers.ts';
import { type Choice, openGame } from '../../engines/players/openings.ts';
import type { Played } from '../../engines/players/played.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import { newProfile, type Profile } from '../../engines/players/profile.ts';
import { type Dice, type RandomState, roll } from '../../engines/random.ts';
import { fail, ok, type Result } from '../../engines/result.ts';
import type { Context } from '../cli/context.ts';
import { orThrow } from '../cli/errors.ts';
import { warn } from '../cli/output.ts';
import type { PersistenceAdapter } from '../persistence/adapter.ts';
import type { StorageRequest } from '../state/actions.ts';
import { localDay } from '../system.ts';

/** Who is at a line game: their profile and dice and, for a player, the disk that keeps each move. */
export class LinePlayer {
  private random: RandomState;
  /** The game in play, and when it was last charged for its time. */
  private playing: { readonly entry: Played; readonly since: number } | null = null;
  private unsaved: PlayerProblem | null = null;

  constructor(
    readonly context: Context,
    public profile: Profile = newProfile(''),
    private readonly disk?: PersistenceAdapter,
  ) {
    this.random = context.random;
  }

  /** The disk's code is loaded only here, so a game without a player starts sooner. */
  static async take(context: Context, request: StorageRequest): Promise<Result<LinePlayer, PlayerProblem>> {
    const { PersistenceAdapter } = await import('../persistence/adapter.ts');
    const disk = new PersistenceAdapter(context.folder);
    const reply = disk.perform(request);
    if (reply?.type === 'refused') return fail(reply.problem);
    if (reply?.type !== 'opened') throw new Error('The request opens no player.');
    for (const notice of reply.notices) warn(context.t.say.notice(notice));
    return ok(new LinePlayer(context, reply.profile, disk));
  }

  /** For the player that `--player` names, or for nobody. */
  static async named(context: Context): Promise<LinePlayer> {
    const { options, folder, t } = context;
    if (options.player === undefined) return new LinePlayer(context);
    const { findPlayer } = await import('../persistence/save-files.ts');
    const { file } = orThrow(findPlayer(folder, options.player), t.problem);
    return orThrow(await LinePlayer.take(context, { type: 'open', file }), t.problem);
  }

  roll<T>(use: (dice: Dice) => T): T {
    const [result, random] = roll(this.random, use);
    this.random = random;
    return result;
  }

  /** The day is read now, since a prompt may have been waiting since yesterday. */
  open(choice: Choice): Played {
    const before = this.profile;
    const { profile, entry } = this.roll((dice) => openGame(before, choice, dice, localDay()));
    this.profile = profile;
    this.playing = { entry, since: performance.now() };
    if (profile !== before) this.save();
    return entry;
  }

  /** Enters a game as it now is, and saves it before anything is said of it. */
  keep(entry: Played): void {
    this.profile = enter(this.charged(), entry, localDay());
    this.playing = { entry, since: performance.now() };
    this.save();
  }

  /** The game is left, and its time stops. */
  pause(): void {
    const before = this.profile;
    [this.profile, this.playing] = [this.charged(), null];
    if (this.profile !== before) this.save();
  }

  private charged(): Profile {
    const { profile, playing } = this;
    return playing ? withTimeSpent(profile, playing.entry, performance.now() - playing.since) : profile;
  }

  /** Returns the exit status. */
  leave(): number {
    this.pause();
    if (this.unsaved) this.save();
    this.disk?.perform({ type: 'close' });
    const { cli, problem } = this.context.t;
    if (this.unsaved) warn(cli.quitUnsaved(problem(this.unsaved)));
    return this.unsaved ? 1 : 0;
  }

  private save(): void {
    const { say } = this.context.t;
    const reply = this.disk?.perform({ type: 'save', profile: this.profile });
    if (reply?.type === 'notSaved' && !this.unsaved) warn(say.notSaving(reply.problem));
    if (reply?.type === 'saved' && this.unsaved) warn(say.savingAgain());
    if (reply?.type === 'saved' && reply.notice) warn(say.notice(reply.notice));
    this.unsaved = reply?.type === 'notSaved' ? reply.problem : null;
  }
}
