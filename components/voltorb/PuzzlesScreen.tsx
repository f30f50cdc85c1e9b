import { Box } from 'ink';
import type { ReactElement } from 'react';
import { PUZZLE_ENTRIES } from '../../common/menus.ts';
import { clockTime } from '../../common/messages/formats.ts';
import { count } from '../../engines/lists.ts';
import type { Profile } from '../../engines/players/profile.ts';
import { waitingAt } from '../../engines/players/waiting.ts';
import { type Chrome, Frame } from '../Frame.tsx';
import { useColumns, useLook } from '../look.ts';
import { Menu, type MenuControl, type MenuEntry, Waiting } from '../Menu.tsx';
import { Rule } from '../Rule.tsx';

interface PuzzlesProps {
  readonly chrome: Chrome;
  readonly menu: MenuControl;
  readonly profile: Profile;
  readonly level: number;
}

const WIDEST = 64;

export function PuzzlesScreen({ chrome, menu, profile, level }: PuzzlesProps): ReactElement {
  const { t, theme } = useLook();
  const columns = useColumns(WIDEST);
  const entryAt = (index: number): MenuEntry => {
    const entry = PUZZLE_ENTRIES[index];
    if (entry === 'code') {
      const waiting = count(profile.waiting, ({ countsToward }) => countsToward.kind === 'code');
      return {
        label: t.puzzles.code,
        aside: waiting > 0 && <Waiting>{t.main.gamesWaiting(waiting)}</Waiting>,
        detail: t.puzzles.codeDetail,
        gapBefore: true,
      };
    }
    if (entry === 'level')
      return {
        label: t.puzzles.level,
        value: String(level),
        detail: t.puzzles.levelDetail,
        gapBefore: true,
      };
    const { won, played, bestMs } = profile.noGuess[entry];
    const begun = waitingAt(profile.waiting, { kind: 'noGuess', grade: entry });
    const record =
      played > 0
        ? t.puzzles.record(won, played) + (bestMs === null ? '' : ` · ${t.cards.bestTime} ${clockTime(bestMs)}`)
        : undefined;
    return {
      label: t.puzzles.grades[entry],
      aside: begun?.game === 'voltorb' ? <Waiting>{t.puzzles.waiting(begun.played.level)}</Waiting> : record,
      detail: t.puzzles.gradeDetails[entry],
      gapBefore: true,
    };
  };
  return (
    <Frame chrome={chrome} title={t.puzzles.title}>
      <Box flexDirection="column" width={columns}>
        <Rule title={t.puzzles.noGuess} columns={columns} colour={theme.accent} />
        <Menu control={menu} length={PUZZLE_ENTRIES.length} entryAt={entryAt} labelColumns={18} />
      </Box>
    </Frame>
  );
}
