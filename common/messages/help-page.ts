export interface HelpPage {
  readonly title: string;
  /** Each text by its term: a word, or the keys that it explains. */
  readonly entries: Readonly<Record<string, string>>;
}
