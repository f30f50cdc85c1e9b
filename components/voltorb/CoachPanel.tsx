import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import type { Saying } from '../../common/messages/index.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Outlook } from '../../engines/voltorb/coach/outlook.ts';
import { reasonFor } from '../../engines/voltorb/coach/reason.ts';
import type { Sight } from '../../engines/voltorb/sight.ts';
import { useLook } from '../look.ts';
import { Rule } from '../Rule.tsx';
import { usePanelColumns } from './BoardLayout.tsx';
import { type Face, withOdds } from './faces.ts';

export interface Coaching {
  /** `null` for the odds alone. */
  readonly goal: Goal | null;
  /** Absent until the coach has answered for this very position. */
  readonly outlook: Outlook | undefined;
  readonly foreign: boolean;
}

const PULSE = ['●··', '·●·', '··●', '·●·'];
const PULSE_MS = 250;

export function coachedFaces(faces: readonly Face[], coaching: Coaching | null): readonly Face[] {
  const outlook = coaching?.outlook;
  return outlook?.ok ? withOdds(faces, outlook.value.odds, outlook.value.advice?.best) : faces;
}

/** The coach's line under the board. */
export function coachRemark({ goal, outlook, foreign }: Coaching, known: Sight['known']): Saying | undefined {
  if (!outlook?.ok) return undefined;
  const { advice, odds, boards } = outlook.value;
  if (advice) return ['reason', reasonFor(advice, odds, known)];
  if (goal) return undefined;
  return [foreign ? 'foreignBoard' : 'boardsFit', boards];
}

export function Legend(): ReactElement {
  const { t, theme } = useLook();
  return <Text color={theme.muted}>{t.coach.legend.join('\n')}</Text>;
}

export function CoachPanel({ goal, outlook, foreign }: Coaching): ReactElement {
  const { t, theme } = useLook();
  const found = outlook?.ok ? outlook.value : null;
  const advice = found?.advice;
  const searchingMs = outlook ? (found?.searchingMs ?? null) : 0;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Rule title={goal ? t.coach.advice : t.coach.odds} columns={usePanelColumns()} colour={theme.info} />
      {!goal && <Legend />}
      {goal && advice && (
        <>
          <Text bold color={theme.accent}>{`★ ${t.coach.move(advice.best)}`}</Text>
          <Text color={theme.muted}>{t.coach.goals[goal]}</Text>
          <Text bold>{t.coach.value(goal, advice)}</Text>
        </>
      )}
      {goal && advice?.proven && <Text color={theme.good}>{`✓ ${t.coach.proven}`}</Text>}
      {goal && advice && !advice.proven && searchingMs === null && (
        <Text color={theme.muted}>{t.coach.atMost(goal, advice)}</Text>
      )}
      {goal && searchingMs !== null && (
        <Text
          color={theme.muted}
        >{`${PULSE[Math.floor(searchingMs / PULSE_MS) % PULSE.length]} ${t.coach.searching}`}</Text>
      )}
      {foreign && <Text color={theme.bad}>{t.coach.foreign}</Text>}
    </Box>
  );
}
