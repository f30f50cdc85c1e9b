import type { ReactElement } from 'react';
import type { CommandId } from '../../common/messages/index.ts';
import type { Target } from '../../common/mouse.ts';
import type { Size } from '../../common/stage.ts';
import { DIGITS } from '../../engines/toque/digits.ts';
import type { StandingOf } from '../../engines/toque/standing.ts';
import { Drawing } from '../Drawing.tsx';
import { useLook } from '../look.ts';
import { beside, type Picture, stacked, withTarget, written } from '../picture.ts';
import { tileOf, tileSizeOn } from './tiles.ts';

export interface KeypadProps {
  /** Of a key, if that is not the usual on this stage. */
  readonly size?: Size;
  readonly standingOf?: StandingOf;
  /** What its last key does. */
  readonly enter: CommandId;
}

/** The ten digits, coloured by what is known of each, and the keys that erase and enter. */
export function Keypad(props: KeypadProps): ReactElement {
  const { theme, stage, hasPointer } = useLook();
  const { size = tileSizeOn(stage), standingOf = () => 'unknown', enter } = props;
  const keys = DIGITS.map((digit) =>
    withTarget(tileOf(theme, size, digit, standingOf(Number(digit))), { command: 'typeDigit', argument: digit }),
  );
  const button = (label: string, target: Target): Picture =>
    hasPointer ? withTarget(tileOf(theme, size, label, 'button'), target) : [];
  const erase = button('←', { command: 'eraseDigit' });
  const accept = button('OK', { command: enter });
  const rule = written('─'.repeat(6 * size.columns - 1), { colour: theme.edge });
  // Two rows of five would look like two more guesses without the rule.
  const twoRows = [rule, beside([...keys.slice(0, 5), erase]), beside([...keys.slice(5), accept])];
  const picture = stage.small ? stacked(twoRows) : beside([...keys, erase, accept]);
  // The gap under the last row is the room that the message already has.
  return <Drawing picture={size.rows === 2 ? picture.slice(0, -1) : picture} />;
}
