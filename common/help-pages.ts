import wrapAnsi from 'wrap-ansi';
import type { HelpPage } from './messages/formats.ts';
import type { CommandId } from './messages/index.ts';
import { bodyOf, type Stage } from './stage.ts';

/** On the page of keys, a click on an entry runs its command. */
export interface ShownPage extends HelpPage {
  readonly commands?: Readonly<Record<string, CommandId>>;
}

type HelpEntry = readonly [term: string, text: string];

export const TERM_COLUMNS = 16;
const WIDEST = 90;

export function helpColumnsOn(stage: Stage): number {
  return Math.min(WIDEST, bodyOf(stage).columns - (stage.small ? 0 : 4));
}

export function rowsOfEntry([term, text]: HelpEntry, stage: Stage): number {
  const cells = [wrapAnsi(term, TERM_COLUMNS - 1), wrapAnsi(text, helpColumnsOn(stage) - TERM_COLUMNS)];
  return Math.max(...cells.map((cell) => cell.split('\n').length));
}

/** The pages, each split into as many as it takes to fit the stage under its title. */
export function pagesThatFit(pages: readonly ShownPage[], stage: Stage): ShownPage[] {
  return pages.flatMap(({ entries, ...page }) => {
    const parts: HelpEntry[][] = [];
    let room = 0;
    for (const entry of Object.entries(entries)) {
      const rows = rowsOfEntry(entry, stage);
      if (rows > room) {
        parts.push([]);
        room = bodyOf(stage).rows - 2;
      }
      parts.at(-1)?.push(entry);
      room -= rows;
    }
    return parts.map((part) => ({ ...page, entries: Object.fromEntries(part) }));
  });
}
