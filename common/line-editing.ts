import { graphemes } from '../engines/characters.ts';

/** The text being typed, on each side of the cursor. */
export interface Line {
  readonly before: string;
  readonly after: string;
}

export const EMPTY_LINE: Line = { before: '', after: '' };

/** Far more than any prompt accepts, so that an overlong answer is refused with a reason, not silently cut. */
const LONGEST_LINE = 300;

export function textOf({ before, after }: Line): string {
  return before + after;
}

export function typeUpTo(line: Line, before: string): Line {
  const room = LONGEST_LINE - [...line.after].length;
  return { ...line, before: [...before].slice(0, room).join('') };
}

/** The line after an editing key; `null` if the key is not one. A whole emoji or accented letter is one step. */
export function edit({ before, after }: Line, key: string): Line | null {
  const previous = graphemes(before).at(-1) ?? '';
  const next = graphemes(after).at(0) ?? '';
  const withoutPrevious = before.slice(0, before.length - previous.length);
  const withoutWord = before.replace(/\S*\s*$/, '');
  const nextWord = /^\s*\S*/.exec(after)?.[0] ?? '';
  switch (key) {
    case 'backspace':
      return { before: withoutPrevious, after };
    case 'delete':
      return { before, after: after.slice(next.length) };
    case 'left':
      return { before: withoutPrevious, after: previous + after };
    case 'right':
      return { before: before + next, after: after.slice(next.length) };
    case 'home':
    case 'ctrl-a':
      return { before: '', after: before + after };
    case 'end':
    case 'ctrl-e':
      return { before: before + after, after: '' };
    case 'ctrl-u':
      return { before: '', after };
    case 'ctrl-k':
      return { before, after: '' };
    case 'ctrl-w':
    case 'alt-backspace':
      return { before: withoutWord, after };
    case 'alt-left':
    case 'alt-b':
      return { before: withoutWord, after: before.slice(withoutWord.length) + after };
    case 'alt-right':
    case 'alt-f':
      return { before: before + nextWord, after: after.slice(nextWord.length) };
    case 'alt-delete':
    case 'alt-d':
      return { before, after: after.slice(nextWord.length) };
    default:
      return null;
  }
}
