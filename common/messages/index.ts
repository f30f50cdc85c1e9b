import type { Fact } from '../../engines/toque-fama/facts.ts';
import type { Narrowed } from '../../engines/voltorb/deduction/steps.ts';
import type { en } from './en/index.ts';

export { CATALOGUES } from './catalogues.ts';

/** English sets the shape, and Spanish is typed against it. */
export type Messages = typeof en;
export type KeyLabel = keyof Messages['keys'];
export type CommandName = keyof Messages['commands'];
export type HelpTopic = keyof Messages['help'];

type Sayings = Messages['say'];
export type Saying = { [Name in keyof Sayings]: readonly [Name, ...Parameters<Sayings[Name]>] }[keyof Sayings];
export type Tone = 'plain' | 'good' | 'bad' | 'accent' | 'info';

/** Something to tell the player, as a name and its parameters, so that it is translated when it is drawn. */
export interface Message {
  readonly tone: Tone;
  readonly saying: Saying;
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
  /** More lines to light. */
  readonly lines?: readonly number[];
  /** What has been worked out so far, drawn as marks while the message shows. */
  readonly pencilled?: readonly Narrowed[];
}

export function speak(t: Messages, [name, ...parameters]: Saying): string {
  // `Saying` pairs each name with its own parameters, which TypeScript forgets once they are taken apart.
  return (t.say[name] as (...parameters: unknown[]) => string)(...parameters);
}

/** For the line modes, which have their own words for a saying that names a key or something drawn. */
export function speakInLines(t: Messages, saying: Saying): string {
  return speak({ ...t, say: { ...t.say, ...t.spokenSayings } }, saying);
}
