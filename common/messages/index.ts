import type { Fact } from '../../engines/toque/facts.ts';
import type { Narrowed } from '../../engines/voltorb/deduction/steps.ts';
import type { Comparison, Counted } from '../../engines/voltorb/deduction/ways.ts';
import type { Sight } from '../../engines/voltorb/sight.ts';
import { en } from './en/index.ts';
import { es } from './es/index.ts';
import { spelt } from './formats.ts';

export const CATALOGUES = { en, es };

/** English sets the shape, and Spanish is typed against it. */
export type Messages = typeof en;
export type CommandId = keyof Messages['commands'];
export type HelpTopic = keyof Messages['help'];

type Sayings = Messages['say'];
export type Saying = { [Name in keyof Sayings]: readonly [Name, ...Parameters<Sayings[Name]>] }[keyof Sayings];
export type Tone = 'plain' | 'good' | 'bad' | 'accent' | 'info';

/** Something to tell the player, as a name and its parameters, so that it is translated when it is drawn. */
export interface Message {
  readonly tone: Tone;
  readonly saying: Saying;
  /** It only confirms what the screen shows, so it gives way to a warning. */
  readonly isMinor?: true;
  /** It has been read out, or a reply has stood for it. */
  readonly isHeard?: true;
  /** What it is about, to be lit on the board. */
  readonly spot?: Spot;
}

export interface Spot {
  /** What a reason finds or supposes, drawn in the notepad while the message shows. */
  readonly facts?: readonly Fact[];
  /** In a log of guesses, by their indices. */
  readonly answers?: readonly number[];
  /** The line or the tile to draw a ring round. */
  readonly line?: number;
  readonly tile?: number;
  /** More tiles to ring, and more lines to light. */
  readonly tiles?: readonly number[];
  readonly lines?: readonly number[];
  /** The face-up tiles to draw, in place of the position's. */
  readonly known?: Sight['known'];
  /** What has been worked out so far, drawn as marks while the message shows. */
  readonly pencilled?: readonly Narrowed[];
  /** The ways to draw, and those of every tile that the cursor may turn the picture to. */
  readonly ways?: Comparison & { readonly guesses: readonly Counted[] };
}

export function speak(t: Messages, [name, ...parameters]: Saying): string {
  // `Saying` pairs each name with its own parameters, which TypeScript forgets once they are taken apart.
  return (t.say[name] as (...parameters: unknown[]) => string)(...parameters);
}

/** For a listener, who has other words for a saying about something drawn, and hears a guess digit by digit. */
export function speakInLines(t: Messages, saying: Saying): string {
  const guesses: string[] = JSON.stringify(saying).match(/(?<=")\d{3,5}(?=")/g) ?? [];
  const text = speak({ ...t, say: { ...t.say, ...t.spokenSayings } }, saying);
  return text
    .replace(/(?<=\d)\s?([+×=])\s?/g, (_, sign: string) => ` ${t.spoken.signs[sign]} `)
    .replace(/\b\d{3,5}\b/g, (digits) => (guesses.includes(digits) ? spelt(digits) : digits));
}
