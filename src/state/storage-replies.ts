import { MAIN_ENTRIES } from '../../common/menus.ts';
import { clamp } from '../../engines/lists.ts';
import type { StorageReply } from './actions.ts';
import { afterRenaming, shownListings } from './features/players.ts';
import { withSettings } from './features/settings.ts';
import { takeRanking } from './features/statistics.ts';
import type { State } from './state.ts';
import { requestStorage, type Step, say, toMainMenu, withNotices } from './steps.ts';

export function takeReply(state: State, reply: StorageReply): Step {
  switch (reply.type) {
    case 'listed': {
      const listed = { ...state, listings: reply.listings };
      if (state.screen.kind !== 'players') return listed;
      return { ...listed, highlighted: clamp(state.highlighted, 0, shownListings(listed).length - 1) };
    }
    case 'ranked':
    case 'statisticsRead':
      return state.screen.kind === 'statistics' ? takeRanking(state, state.screen, reply) : state;
    case 'opened': {
      const { profile, file, notices, unsaved } = reply;
      const menu = toMainMenu({ ...state, profile, file, unsaved, listings: [] }, MAIN_ENTRIES[0]);
      const greeted = withNotices(say(menu, 'plain', 'hello', profile.name), notices);
      return file === null || file === state.settings.lastPlayer
        ? greeted
        : withSettings(greeted, { lastPlayer: file });
    }
    case 'renamed': {
      const old = state.screen.kind === 'newPlayer' && state.screen.renaming;
      return old ? afterRenaming({ ...state, listings: reply.listings }, old, reply.file, reply.name) : state;
    }
    case 'deleted':
    case 'restored':
      return requestStorage(say(state, 'good', reply.type, reply.name), {
        type: 'list',
        trash: reply.type === 'restored',
      });
    case 'saved': {
      const { file, unsaved, notice } = reply;
      const notices = notice ? [notice, ...state.notices.filter(({ kind }) => kind !== notice.kind)] : state.notices;
      const saved = { ...state, file, unsaved, notices };
      return state.unsaved && !unsaved && !state.confirming ? say(saved, 'good', 'savingAgain') : saved;
    }
    case 'closed':
      return reply.notice ? { ...state, notices: [reply.notice] } : state;
    case 'settingsNotSaved':
      return say(state, 'bad', 'settingsNotSaved', reply.problem);
    case 'refused':
      return say(state, 'bad', 'problem', reply.problem);
  }
}
