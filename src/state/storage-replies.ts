import { MAIN_ENTRIES } from '../../common/menus.ts';
import { clamp } from '../../engines/lists.ts';
import type { StorageReply } from './actions.ts';
import { shownListings } from './slices/players.ts';
import type { State } from './state.ts';
import { requestStorage, type Step, say, toMainMenu } from './steps.ts';

export function takeReply(state: State, reply: StorageReply): Step {
  switch (reply.type) {
    case 'listed': {
      const listed = { ...state, listings: reply.listings };
      if (state.screen.kind !== 'players') return listed;
      return { ...listed, highlighted: clamp(state.highlighted, 0, shownListings(listed).length - 1) };
    }
    case 'opened': {
      const { profile, file, notice, unsaved } = reply;
      const menu = toMainMenu({ ...state, profile, file, unsaved, listings: [] }, MAIN_ENTRIES[0]);
      return say({ ...menu, notice }, 'plain', 'hello', profile.name);
    }
    case 'deleted':
    case 'restored':
      return requestStorage(say(state, 'good', reply.type, reply.name), {
        type: 'list',
        trash: reply.type === 'restored',
      });
    case 'saved': {
      const saved = { ...state, file: reply.file, unsaved: null, notice: reply.notice ?? state.notice };
      return state.unsaved && !state.confirming ? say(saved, 'good', 'savingAgain') : saved;
    }
    case 'notSaved':
      return { ...state, unsaved: reply.problem };
    case 'settingsNotSaved':
      return say(state, 'bad', 'settingsNotSaved', reply.problem);
    case 'refused':
      return say(state, 'bad', 'problem', reply.problem);
  }
}
