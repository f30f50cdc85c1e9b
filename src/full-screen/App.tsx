import { Component, type ReactElement, type ReactNode, useMemo } from 'react';
import { CATALOGUES } from '../../common/messages/index.ts';
import { stageFor } from '../../common/stage.ts';
import { LookContext } from '../../components/look.ts';
import { TooSmall } from '../../components/TooSmall.tsx';
import { type ColourDepth, themeFor } from '../../components/theme.ts';
import { ofKind } from '../../engines/players/prizes.ts';
import { stateOnShow } from '../core/animating.ts';
import type { State } from '../core/state.ts';
import { hasRoom, keyMapOf } from '../core/table.ts';
import { prizesOnShow } from '../features/room/prizes.ts';
import type { Dispatch } from '../store.ts';
import { CurrentScreen } from './CurrentScreen.tsx';

interface CrashBoundaryProps {
  readonly onCrash: (error: unknown) => void;
  readonly children: ReactNode;
}

/** Ink's own boundary draws the error on the alternate screen, where it is lost, and then exits with 0. */
export class CrashBoundary extends Component<CrashBoundaryProps, { crashed: boolean }> {
  state = { crashed: false };

  static getDerivedStateFromError(): { crashed: boolean } {
    return { crashed: true };
  }

  componentDidCatch(error: unknown): void {
    this.props.onCrash(error);
  }

  render(): ReactNode {
    return this.state.crashed ? null : this.props.children;
  }
}

interface AppProps {
  readonly state: State;
  readonly dispatch: Dispatch;
  readonly depth: ColourDepth;
}

export function App({ state, dispatch, depth }: AppProps): ReactElement {
  const { language, theme, mouse } = state.settings;
  const { terminal } = state;
  const isGuest = state.guest !== null;
  const keyMap = keyMapOf(state);
  const prizes = prizesOnShow(state);
  // The list of prizes may be made anew for each state, so it is compared as text.
  const look = useMemo(
    () => ({
      t: CATALOGUES[language],
      theme: themeFor(theme, depth, ofKind(prizes, 'table')),
      stage: stageFor(terminal),
      keyMap,
      hasPointer: mouse,
      isGuest,
      prizes,
    }),
    [language, theme, depth, terminal, keyMap, mouse, isGuest, prizes.join()],
  );
  return (
    <LookContext value={look}>
      {hasRoom(state) ? (
        <CurrentScreen state={stateOnShow(state)} dispatch={dispatch} />
      ) : (
        <TooSmall terminal={terminal} />
      )}
    </LookContext>
  );
}
