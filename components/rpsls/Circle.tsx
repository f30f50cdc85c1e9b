import { memo, type ReactElement } from 'react';
import { centred } from '../../common/fit-text.ts';
import { type Move, rpsls } from '../../engines/rpsls/moves.ts';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import {
  beside,
  inMiddle,
  type Picture,
  padded,
  type Row,
  stacked,
  thickened,
  withTarget,
  written,
} from '../picture.ts';
import { chipOf, SHAPES } from './chips.ts';

interface CircleProps {
  /** The hand that Enter would play; `null` once the match is over. */
  readonly choice: Move | null;
  readonly columns: number;
  /** Its hands are three rows tall. */
  readonly isTall: boolean;
}

const CHIP_COLUMNS = 15;
/** With a column for the pointer. */
const HAND_COLUMNS = CHIP_COLUMNS + 1;
export const CIRCLE_ROWS = { usual: 7, tall: 13 };

/** The five hands, clockwise, with the two that the chosen one beats crossed. An arrow would be read as "beats". */
export const Circle = memo(({ choice, columns, isTall }: CircleProps): ReactElement => {
  const { t, theme } = useLook();
  const ring = (text: string): Picture => written(text, { colour: theme.muted });
  /** A piece of the ring that is level with the hands' names. */
  const level = (...lines: [above: string, level: string, below: string]): Picture =>
    ring(isTall ? lines.join('\n') : lines[1]);
  const hand = (move: Move): Picture => {
    const isBeaten = choice !== null && rpsls(choice, move) === 'won';
    const name = ` ${move} ${SHAPES[move]} ${t.rpsls.names[move]}`.padEnd(CHIP_COLUMNS - 1) + (isBeaten ? '✗' : ' ');
    const row: Row = [
      { text: move === choice ? '❯' : ' ', bold: true, colour: theme.accent },
      { ...chipOf(theme, move, name), inverse: !theme.coloured && move === choice },
    ];
    return withTarget(isTall ? thickened(row) : [row], { command: 'throwHand', argument: String(move) });
  };
  const margin = 4;
  const inside = columns - 2 * margin - 2;
  const sides = (left: string, middle: string, right: string): Picture =>
    ring(`${' '.repeat(margin)}${left}${centred(middle, inside)}${right}`);
  const arm = (inside - HAND_COLUMNS) >> 1;
  const otherArm = inside - HAND_COLUMNS - arm;
  const top = beside([
    padded([], margin, 1),
    level('', `╭${'─'.repeat(arm)}`, '│'),
    hand(0),
    level('', `${'─'.repeat(otherArm)}╮`, `${' '.repeat(otherArm)}│`),
  ]);
  const gap = columns - 2 * HAND_COLUMNS;
  const [firstLine, secondLine] = t.rpsls.circleRule;
  const picture = stacked([
    top,
    sides('│', '', '│'),
    beside([hand(4), hand(1)], gap),
    sides('│', firstLine, '│'),
    sides('│', secondLine, '│'),
    sides('│', choice === null ? '' : t.rpsls.losesTo(choice), '│'),
    beside([hand(3), level('', '─'.repeat(gap), ''), hand(2)]),
  ]);
  return <Drawing picture={inMiddle(picture, columns)} />;
});
