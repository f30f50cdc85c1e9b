import { Box, Text } from 'ink';
import type { ReactElement } from 'react';
import { type Coaching, costOfFlip, forecastText } from '../../common/wording/coach.ts';
import { riskText } from '../../common/wording/odds.ts';
import { symbolOf, tileName, VALUES } from '../../engines/voltorb/board.ts';
import type { Goal } from '../../engines/voltorb/coach/goals.ts';
import type { Findings } from '../../engines/voltorb/coach/outlook.ts';
import { Figure } from '../Figure.tsx';
import { useLook } from '../look.ts';
import { Paragraph } from '../Paragraph.tsx';
import { Rule } from '../Rule.tsx';
import { usePanelColumns } from './BoardLayout.tsx';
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
  const columns = usePanelColumns();
  const { advice, searchingMs } = found ?? { advice: null, searchingMs: 0 };
  const forecast = found && forecastText(t, goal, found, '≈');
  return (
    <>
      {advice && <Text bold color={theme.accent}>{`★ ${t.coach.move(advice.best)}`}</Text>}
      {forecast && <Paragraph columns={columns}>{forecast}</Paragraph>}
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
  const columns = usePanelColumns();
  const { advice } = found;
  const after = found.afterFlips.at(tile);
  if (advice?.best === tile)
    return <Text color={theme.good}>{advice.proven ? t.coach.isBest : t.coach.seemsBest}</Text>;
  if (!advice || !after) return null;
  const loss = costOfFlip(t, goal, found, tile, '≈');
  if (!loss)
    return <Text color={theme.good}>{advice.proven && after.proven ? t.coach.asGood : t.coach.seemsAsGood}</Text>;
  return (
    <>
      <Paragraph columns={columns} colour={theme.bad}>
        {loss.cost}
      </Paragraph>
      {loss.stake && <Text color={theme.muted}>{loss.stake}</Text>}
    </>
  );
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
  const columns = usePanelColumns();
  const half = columns / 2 - 1;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Rule title={tileName(tile)} columns={columns} />
      <Box flexWrap="wrap" justifyContent="space-between">
        {VALUES.map((value) => (
          <Figure
            key={value}
            label={value === 0 ? '(O)' : ` ${symbolOf(value)}`}
            value={riskText(found.odds[tile][value])}
            columns={half}
          />
        ))}
      </Box>
      {goal && <ComparedWithBest goal={goal} found={found} tile={tile} />}
    </Box>
  );
}

export function CoachPanel({ goal, outlook, position, cursor }: Coaching & { readonly cursor: number }): ReactElement {
  const { t, theme } = useLook();
  const found = outlook?.ok ? outlook.value : null;
  return (
    <Box flexDirection="column" flexShrink={0}>
      <Box flexDirection="column" flexShrink={0} height={ADVICE_ROWS + Number(position.foreign)}>
        <Rule title={goal ? t.coach.goalNames[goal] : t.coach.odds} columns={usePanelColumns()} colour={theme.info} />
        {goal ? <AdviceFigures goal={goal} found={found} /> : <Legend />}
        {position.foreign && <Text color={theme.muted}>{t.coach.foreign}</Text>}
      </Box>
      {found && position.known[cursor] === null && <TileFigures goal={goal} found={found} tile={cursor} />}
    </Box>
  );
}
