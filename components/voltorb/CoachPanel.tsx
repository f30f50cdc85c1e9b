import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Coaching, costOfFlip, forecastText } from '../../common/wording/coach.ts';
import { riskText } from '../../common/wording/odds.ts';
import { symbolOf, tileName, VALUES } from '../../engines/voltorb/board.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Findings } from '../../engines/voltorb/coach/outlook.ts';
import { Column, Figure, Paragraph, useWidth } from '../Column.tsx';
import { useLook } from '../look.ts';
import { type Face, withOdds } from './faces.ts';

const PULSE = ['●··', '·●·', '··●', '·●·'];
const PULSE_MS = 250;
const ADVICE_ROWS = 6;

export function coachedFaces(faces: readonly Face[], coaching: Coaching | null): readonly Face[] {
  const outlook = coaching?.outlook;
  return outlook?.ok ? withOdds(faces, outlook.value.odds, outlook.value.advice?.best) : faces;
}

export function Legend(): ReactElement {
  const { t, theme } = useLook();
  return <Text color={theme.muted}>{t.coach.legend.join('\n')}</Text>;
}

function AdviceFigures({ goal, found }: { readonly goal: Goal; readonly found: Findings | null }): ReactElement {
  const { t, theme } = useLook();
  const { advice, searchingMs } = found ?? { advice: null, searchingMs: 0 };
  const forecast = found && forecastText(t, goal, found, '≈');
  return (
    <>
      {advice && <Text bold color={theme.accent}>{`★ ${t.coach.move(advice.best)}`}</Text>}
      {forecast && <Paragraph text={forecast} />}
      {advice?.proven && <Text color={theme.good}>{`✓ ${t.coach.proven}`}</Text>}
      {advice && !advice.proven && searchingMs === null && <Text color={theme.muted}>{t.coach.notProven}</Text>}
      {searchingMs !== null && (
        <Text
          color={theme.muted}
        >{`${PULSE[Math.floor(searchingMs / PULSE_MS) % PULSE.length]} ${t.coach.searching}`}</Text>
      )}
    </>
  );
}

function ComparedWithBest({
  goal,
  found,
  tile,
}: {
  readonly goal: Goal;
  readonly found: Findings;
  readonly tile: number;
}): ReactElement | null {
  const { t, theme } = useLook();
  const { advice } = found;
  const after = found.afterFlips.at(tile);
  if (advice?.best === tile)
    return <Text color={theme.good}>{advice.proven ? t.coach.isBest : t.coach.seemsBest}</Text>;
  if (!advice || !after) return null;
  const loss = costOfFlip(t, goal, found, tile, '≈');
  if (!loss)
    return <Text color={theme.good}>{advice.proven && after.proven ? t.coach.asGood : t.coach.seemsAsGood}</Text>;
  return <Paragraph text={loss} colour={theme.bad} />;
}

/** What the tile under the cursor may hide, and how flipping it compares with the best move. */
function TileFigures({
  goal,
  found,
  tile,
}: {
  readonly goal: Goal | null;
  readonly found: Findings;
  readonly tile: number;
}): ReactElement {
  const half = useWidth() / 2 - 1;
  return (
    <Column title={tileName(tile)}>
      <Box flexWrap="wrap" justifyContent="space-between">
        {VALUES.map((value) => (
          <Column key={value} width={half}>
            <Figure label={value === 0 ? '(O)' : ` ${symbolOf(value)}`} value={riskText(found.odds[tile][value])} />
          </Column>
        ))}
      </Box>
      {goal && <ComparedWithBest goal={goal} found={found} tile={tile} />}
    </Column>
  );
}

export function CoachPanel({ goal, outlook, position, cursor }: Coaching & { readonly cursor: number }): ReactElement {
  const { t, theme } = useLook();
  const found = outlook?.ok ? outlook.value : null;
  return (
    <Column>
      <Column
        height={ADVICE_ROWS + Number(position.foreign)}
        title={goal ? t.coach.goalNames[goal] : t.coach.odds}
        colour={theme.info}
      >
        {goal ? <AdviceFigures goal={goal} found={found} /> : <Legend />}
        {position.foreign && <Text color={theme.muted}>{t.coach.foreign}</Text>}
      </Column>
      {found && position.known[cursor] === null && <TileFigures goal={goal} found={found} tile={cursor} />}
    </Column>
  );
}
