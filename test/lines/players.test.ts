import fs from 'node:fs';
import { expect, test } from 'vitest';
import { saveText } from '../support/boards.ts';
import { openLines } from '../support/lines.ts';

const savesOf = (...names) =>
  Object.fromEntries(names.map((name, index) => [`${index}.txt`, saveText(`${name},0,0,0,0,1`)]));

test.each([
  ['José', 'José'],
  ['jose', 'Jose'],
  ['PEÑA.', 'Peña'],
  ['ana!', 'Ana!'],
  ['ana', 'Ana'],
  ['ines', 'Inés'],
])('of names that differ only in accents or signs, %j opens %s', async (typed, name) => {
  const talk = await openLines({ saves: savesOf('Jose', 'José', 'Pena', 'Peña', 'Ana', 'Ana!', 'Inés') });
  expect(await talk.say('2', typed)).toContain(`Hello, ${name}!`);
});

test('a name to delete is taken as it is spelt, and one that two players have is no choice', async () => {
  const talk = await openLines({ saves: savesOf('Jose', 'José', 'Eva', 'Eva') });
  expect(await talk.say('2', 'delete José')).toContain('Move José to the trash?');
  expect(await talk.say('no', 'delete Eva')).toMatch(/^! /);
});

test.each([
  [['delete Bob', 'yes'], /Continue as Ana\b/],
  [['rename Bob', 'Rob'], /Continue as Ana\b/],
  [['rename Ana', 'Anabel'], /Continue as Anabel/],
  [['delete Ana', 'yes'], /^(?!.*Continue)/s],
])('after %j the first screen offers the last player, if they are still there', async (lines, offered) => {
  const talk = await openLines({ saves: savesOf('Ana', 'Bob') });
  await talk.say('2', 'Ana', 'player', '2', ...lines);
  expect(await talk.say('back')).toMatch(offered);
});

test('a setting that can’t be saved, because the file has been broken since the start, says so', async () => {
  const talk = await openLines({ saves: savesOf('Ana'), player: '0.txt' });
  fs.writeFileSync(talk.folder.settings, '{ oops');
  expect(await talk.say('settings', '2')).toContain('line 1: not valid JSON');
});
