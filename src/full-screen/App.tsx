import { type ReactElement, useMemo } from 'react';
import { CATALOGUES } from '../../common/messages/index.ts';
import { stageFor } from '../../common/stage.ts';
import { LookContext } from '../../components/look.ts';
import { TooSmall } from '../../components/TooSmall.tsx';
import { type ColourDepth, themeFor } from '../../components/theme.ts';
import { stateOnShow } from '../state/animating.ts';
import { hasRoom, sizeNeeded } from '../state/routes.ts';
import type { State } from '../state/state.ts';
import type { Dispatch } from '../store.ts';
import { CurrentScreen } from './CurrentScreen.tsx';

interface AppProps {
  readonly state: State;
  readonly dispatch: Dispatch;
  readonly depth: ColourDepth;
}

export function App({ state, dispatch, depth }: AppProps): ReactElement {
  const { language, theme } = state.settings;
  const { terminal } = state;
  const look = useMemo(
    () => ({ t: CATALOGUES[language], theme: themeFor(theme, depth), stage: stageFor(terminal) }),
    [language, theme, depth, terminal],
  );
  return (
    <LookContext value={look}>
      {hasRoom(state) ? (
        <CurrentScreen state={stateOnShow(state)} dispatch={dispatch} />
      ) : (
        <TooSmall needed={sizeNeeded(state)} terminal={terminal} />
      )}
    </LookContext>
  );
}
