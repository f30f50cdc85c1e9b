import type { Content, DocumentFormat } from './documents.ts';

/** Whatever is there, as an object to add to. What is damaged stays so, for the schema to find. */
function fieldsOf(value: unknown): Content {
  return Object(value);
}

/** Each spells out its own values, so that a later change of the defaults doesn't change it. A new version needs a sample in test/fixtures. */
export const MIGRATIONS: DocumentFormat<unknown>['migrations'] = [
  // To version 2: the assistant's session.
  (first) => {
    const assistant = fieldsOf(first.assistant);
    const session = { streak: 0, coins: 0, target: null, payouts: [], cashedOut: false };
    return { ...first, assistant: { ...assistant, voltorb: { ...session, ...fieldsOf(assistant.voltorb) } } };
  },
];
