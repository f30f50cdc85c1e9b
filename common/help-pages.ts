import wrapAnsi from 'wrap-ansi';
import type { HelpEntry, HelpPage } from './messages/help-page.ts';
import { bodyOf, type Stage } from './stage.ts';

export const TERM_COLUMNS = 14;
const WIDEST = 90;

export function helpColumnsOn(stage: Stage): number {
  return Math.min(WIDEST, bodyOf(stage).columns - (stage.small ? 0 : 4));
}

export function rowsOfEntry([, text]: HelpEntry, stage: Stage): number {
  return wrapAnsi(text, helpColumnsOn(stage) - TERM_COLUMNS).split('\n').length;
}

/** The pages, each split into as many as it takes to fit the stage under its title. */
export function pagesThatFit(pages: readonly HelpPage[], stage: Stage): HelpPage[] {
  return pages.flatMap(({ title, entries }) => {
    const parts: HelpEntry[][] = [];
    let room = 0;
    for (const entry of entries) {
      const rows = rowsOfEntry(entry, stage);
      if (rows > room) {
        parts.push([]);
        room = bodyOf(stage).rows - 2;
      }
      parts.at(-1)?.push(entry);
      room -= rows;
    }
    return parts.map((part) => ({ title, entries: part }));
  });
}
