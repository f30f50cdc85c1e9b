/** The term is a word, or the keys that the text explains. */
export type HelpEntry = readonly [term: string, text: string];

export interface HelpPage {
  readonly title: string;
  readonly entries: readonly HelpEntry[];
}
