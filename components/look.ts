import { createContext, useContext } from 'react';
import type { Messages } from '../common/messages/index.ts';
import { bodyOf, type Stage } from '../common/stage.ts';
import type { Theme } from './theme.ts';

/** What every component draws with. */
interface Look {
  readonly t: Messages;
  readonly theme: Theme;
  readonly stage: Stage;
}

export const LookContext = createContext<Look | null>(null);

export function useLook(): Look {
  const look = useContext(LookContext);
  if (!look) throw new Error('A component was drawn outside a LookContext.');
  return look;
}

/** `wanted` columns, or fewer if the stage is narrower. */
export function useColumns(wanted: number): number {
  return Math.min(wanted, bodyOf(useLook().stage).columns);
}
