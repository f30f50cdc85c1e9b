import { rank } from '../../engines/players/listing.ts';
import type { PlayerProblem } from '../../engines/players/problems.ts';
import type { Profile } from '../../engines/players/profile.ts';
import type { Result } from '../../engines/result.ts';
import type { SaveOutcome, StorageReply, StorageRequest } from '../core/actions.ts';
import type { DataFolder } from './data-folder.ts';
import { honoursOf } from './found-player.ts';
import { type Opened, OpenPlayer } from './open-player.ts';
import { renamePlayer } from './renaming.ts';
import { listPlayers } from './save-files.ts';
import { saveSettings } from './settings.ts';
import { deletePlayer, isOfUnclaimed, listTrash, restorePlayer } from './trash.ts';

function replyTo<T>(result: Result<T, PlayerProblem>, success: (value: T) => StorageReply): StorageReply {
  return result.ok ? success(result.value) : { type: 'refused', problem: result.error };
}

function save(player: OpenPlayer, profile: Profile, leaving: boolean): SaveOutcome {
  const saved = player.save(profile, leaving);
  return { unsaved: saved.ok ? null : saved.error, notice: player.takeNotice() };
}

/** The one way from the reducer to the disk. Every request is finished, or refused, when `perform` returns. */
export class PersistenceAdapter {
  private player: OpenPlayer | null = null;

  constructor(private readonly folder: DataFolder) {}

  perform(request: StorageRequest): StorageReply | null {
    const { folder } = this;
    switch (request.type) {
      case 'list':
        return replyTo((request.trash ? listTrash : listPlayers)(folder), (listings) => ({ type: 'listed', listings }));
      case 'rank':
        return replyTo(listPlayers(folder), (listings) => ({ type: 'ranked', ranking: rank(listings) }));
      case 'readHonours':
        return { type: 'honoursRead', byFile: honoursOf(folder, request.files) };
      case 'create':
        return replyTo(OpenPlayer.create(folder, request.name), (opened) => this.adopt(opened));
      case 'open':
        return replyTo(OpenPlayer.open(folder, request.file), (opened) => this.adopt(opened));
      case 'delete':
        return replyTo(deletePlayer(folder, request.file), () => ({ ...request, type: 'deleted' }));
      case 'rename':
        return replyTo(renamePlayer(folder, request.file, request.name), (renamed) =>
          replyTo(listPlayers(folder), (listings) => ({ type: 'renamed', ...renamed, listings })),
        );
      case 'restore': {
        const type = isOfUnclaimed(request.file) ? 'madeOfCopy' : 'restored';
        return replyTo(restorePlayer(folder, request.file), ({ name }) => ({ type, name }));
      }
      case 'saveSettings': {
        const saved = saveSettings(folder, request.change);
        // Failing to remember the last player is not worth a notice.
        if ('lastPlayer' in request.change) return null;
        if (!saved.ok) return { type: 'settingsNotSaved', problem: saved.error };
        return saved.value && { type: 'settingsLeftAlone', notice: saved.value };
      }
      case 'save': {
        if (!this.player) throw new Error('There is no open player to save.');
        const outcome = save(this.player, request.profile, false);
        return { type: 'saved', file: this.player.file, ...outcome };
      }
      case 'close': {
        const outcome = this.player && request.profile && save(this.player, request.profile, true);
        this.player?.close();
        this.player = null;
        return outcome ? { type: 'closed', ...outcome } : null;
      }
    }
  }

  private adopt({ player, ...opened }: Opened): StorageReply {
    this.player = player;
    return { type: 'opened', file: player.file, ...opened };
  }
}
