export interface HelpPage {
  readonly title: string;
  readonly entries: readonly (readonly [term: string, text: string])[];
}
