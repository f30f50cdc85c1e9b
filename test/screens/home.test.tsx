import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { openApp } from '../support/app.tsx';
import { BOARD, CLUES, saveText } from '../support/boards.ts';
import { openLines } from '../support/lines.ts';
import { backTo, choose, enter, KEY, paste } from '../support/steps.ts';

const saves = { 'mine.txt': saveText('Ana,200000,40,20,288,6', BOARD), 'Zoe.txt': saveText('Zoe,0,0,0,0,1') };
const HOME = backTo('Main menu');
const secretOf = (app) => app.state.screen.game.hunts[0].secret;

test('the main menu shows where the player stands in each game, their days and the next prize', () => {
  const app = openApp({ saves, player: 'mine.txt', depth: 'none' });
  expect(app.screen).toMatch(/ 1 \[2\]\[3\]\[4\]\[5\]\[6\] 7 +8 +Level 1 · 200,000 coins/);
  expect(app.screen).toContain('Ears of wheat: you can buy it');
  app.press(choose('Toque y Fama'), choose('Solo'), enter('12345'));
  app.press(enter(secretOf(app)), HOME, choose('Daily games'), choose('Toque y Fama'));
  app.press(enter(secretOf(app)), KEY.escape, HOME);
  expect(app.screen).toMatch(/\[2\]\[1\] · .* 2 secrets found.* T \[F\] +1 day in a row.*2 prizes to claim/s);
});

test('one key goes on as the last player, and the first screen still asks', () => {
  const { folder, leave } = openApp({ saves, player: 'mine.txt' });
  leave();
  const app = openApp({ folder });
  expect(app.screen).toMatch(/new player or a returning one.*1 New player.*2 Returning player.*❯ c Continue as Ana/s);
  expect(app.press(KEY.enter).state.profile.name).toBe('Ana');
  expect(
    app.press(choose('Change player'), choose('Returning player'), KEY.deletePlayer, KEY.yes, KEY.escape).screen,
  ).not.toContain('Continue as');
});

test('a last player whose save has gone is not offered', () => {
  const { folder, leave } = openApp({ saves, player: 'mine.txt' });
  leave();
  fs.rmSync(path.join(folder.saves, 'mine.txt'));
  expect(openApp({ folder }).screen).toContain('❯ 2 Returning player');
});

test('the lessons’ letters skip none, and j opens its own', () => {
  const app = openApp({ saves, player: 'Zoe.txt' }).press(choose('Learn'));
  expect([...app.screen.matchAll(/^ +(?:❯ )?([a-z]) [A-Z]/gm)].map(([, key]) => key).join('')).toBe('abcdefghijklmno');
  expect(app.press('j').state.screen.source.lesson).toBe('levelLimits');
});

test('a daily board speaks of no coins', () => {
  const app = openApp({ saves, player: 'Zoe.txt' }).press(choose('Daily games'), choose('Giravoltorb'));
  expect(app.press(KEY.safeLines).screen).not.toMatch(/coin/i);
  expect(app.resize({ columns: 46, rows: 19 }).screen).not.toMatch(/coin/i);
});

test('the assistant names and rings the certain tiles that it enters, the 1s first', () => {
  const app = openApp({ saves, player: 'Zoe.txt', game: 'assistant' }).press(CLUES).think().press('f');
  const { turned } = app.state.profile.assistant.voltorb;
  const { tiles } = app.state.message.spot;
  expect(tiles.map((tile) => turned.find((each) => each.tile === tile).value)).toEqual(
    turned.map(({ value }) => value).sort(),
  );
  expect(app.screen).toMatch(/Now flip these on your console, in this order: E2 A3 /);
});

test('by ear, ladder works on the main menu, and share in a review', async () => {
  const talk = await openLines({ saves, player: 'mine.txt' });
  expect(await talk.say('ladder')).toContain('1. Ox.');
  expect(await talk.say('quit', '1', 'A1', 'review', 'share')).toContain('Trigal, Giravoltorb, ');
});

test('a secret by code is left out of the strip, as it is out of the count', () => {
  const app = openApp({ saves, player: 'mine.txt', depth: 'none' }).press(paste('EPX-9B8'));
  app.press(enter(secretOf(app)), KEY.escape, HOME);
  expect(app.screen).toMatch(/^ +(· +){7}·/m);
});
