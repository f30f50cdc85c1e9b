import { memo, type ReactElement } from 'react';
import { range } from '../../engines/lists.ts';
import { type Match, matchOutcome } from '../../engines/rpsls/match.ts';
import { rpsls } from '../../engines/rpsls/moves.ts';
import { habitKept } from '../../engines/rpsls/rivals.ts';
import { useWidth } from '../Column.tsx';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { type Picture, type Row, type Span, stacked, thickened } from '../picture.ts';
import { chipOf, signOf } from './chips.ts';

const ROUND_COLUMNS = 3;
export const TAPE_ROWS = { usual: 3, tall: 7 };

/** The latest rounds side by side, as many as fit. After a win it points to where the rival kept to its habit. */
export const Tape = memo(({ match, isTall }: { readonly match: Match; readonly isTall: boolean }): ReactElement => {
  const { t, theme } = useLook();
  const { history, rival } = match;
  const labels = [t.rpsls.you, t.rpsls.opponent];
  const labelColumns = Math.max(...[...labels, t.rpsls.habitRow].map(({ length }) => length)) + 1;
  const room = Math.floor((useWidth() - labelColumns) / ROUND_COLUMNS);
  const rounds = range(history.length).slice(-room);
  const row = (label: string, spanOf: (round: number) => Span, hole = ' · '): Row => [
    { text: label.padEnd(labelColumns), colour: theme.muted },
    ...rounds.map(spanOf),
    { text: hole.repeat(room - rounds.length), colour: theme.rule },
  ];
  const hands = (each: Row): Picture => (isTall ? thickened(each) : [each]);
  const kept = rival && matchOutcome(match) === 'won' ? habitKept(rival, history) : [];
  const outcomes = row('', (round) => signOf(theme, rpsls(history[round].player, history[round].computer)), '');
  const habit = row(t.rpsls.habitRow, (round) => ({ text: kept[round] ? ' ↑ ' : '   ', colour: theme.info }), '');
  const picture = stacked([
    hands(row(labels[0], (round) => chipOf(theme, history[round].player))),
    hands(row(labels[1], (round) => chipOf(theme, history[round].computer))),
    [kept.includes(true) ? habit : outcomes],
  ]);
  return <Drawing picture={picture} />;
});
