import { parseSpokenCommand } from '../../engines/voltorb/spoken-command.ts';
import { linesOf } from '../cli/lines.ts';

/** The lines that the player types. A game that leaves its loop over them leaves the rest for the next. */
export type Typed = AsyncIterable<string | null>;

/** Knows when the input has ended, after which a question would get no answer. */
export type Conversation = Typed & { ended: boolean };

/** Lends the standard input to `talk`, and lets go of it afterwards, so that the program can end. */
export async function converse<T>(talk: (typed: Conversation) => Promise<T>): Promise<T> {
  const lines = linesOf(process.stdin);
  const next = async (): Promise<IteratorResult<string | null>> => {
    const line = await lines.next();
    conversation.ended = line.done === true;
    return line;
  };
  const conversation: Conversation = { ended: false, [Symbol.asyncIterator]: () => ({ next }) };
  try {
    return await talk(conversation);
  } finally {
    await lines.return(undefined);
  }
}

/** The lines that aren't blank, until one that `isEnd`. */
export async function* filledLines(typed: Typed, isEnd?: (line: string) => boolean): Typed {
  for await (const line of typed) {
    if (line !== null && isEnd?.(line)) return;
    if (line?.trim() !== '') yield line;
  }
}

export function isQuitWord(line: string): boolean {
  const command = parseSpokenCommand(line);
  return command.ok && command.value.verb === 'quit';
}
