/** What a screen is to someone who hears it: what it says on arrival, and what can be typed there. */

import type { CommandName } from '../../common/messages/index.ts';
import type { Screen } from '../state/screens.ts';

/** About what was typed, so it goes to standard error. */
export interface Complaint {
  readonly complaint: string;
}

/**
 * Lines in order. Empty ones are left out. A promise holds back what follows it until the coach has answered.
 * A reply with no lines at all stands for the reducer's own message.
 */
export type Reply = readonly (string | Complaint | false | null | undefined | Promise<Reply>)[];

export interface Command {
  readonly name: CommandName;
  /** The screen's key that it stands for. The command can be used only while that key can. */
  readonly key?: string;
  /** The help leaves out a command that is only there to say why it can't be done. */
  readonly isListed?: boolean;
  /** Takes the words after the command's own, and the line as it was typed. Gives `null` if they make no sense. */
  readonly run: (rest: string, line: string) => Reply | null;
}

/** An entry of a numbered list. Its number or its label chooses it. */
export interface Choice {
  readonly label: string;
  readonly choose: () => Reply;
}

export interface Voice {
  /** Tells apart two screens of one kind, such as two boards. A change of it is an arrival. */
  readonly place?: unknown;
  /** `from` is the kind of screen that the player was on. */
  readonly announce: (from?: Screen['kind']) => Reply;
  /** It gives way to another screen by itself, once the coach has answered. */
  readonly isPassing?: true;
  readonly commands?: readonly Command[];
  readonly choices?: readonly Choice[];
  /** Takes a line that is no command, as it was typed: a tile, a guess or a name. */
  readonly otherwise?: (line: string) => Reply | null;
  /** `otherwise` also takes a line that only begins like a command. */
  readonly takesAnyText?: boolean;
  /** Puts the screen's own lines around the complaint about a line that is too long. */
  readonly refuse?: (complaint: Reply) => Reply;
  /** What follows a yes, where the message is not enough. */
  readonly afterYes?: () => Reply;
  /** Takes an empty line, which is otherwise ignored. */
  readonly onEmptyLine?: () => Reply;
  /** The first line of the help, on what `otherwise` takes. */
  readonly help?: string;
}

/** A command that takes no words after its own. */
export function command(name: CommandName, run: () => Reply, key?: string): Command {
  return { name, key, run: (rest) => (rest === '' ? run() : null) };
}

/** Sentences as one line. */
export function joined(...sentences: Reply): string {
  return sentences.filter((sentence) => typeof sentence === 'string' && sentence !== '').join(' ');
}
