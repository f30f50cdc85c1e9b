import fs from 'node:fs';
import http from 'node:http';
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from 'vitest';
import { codeOf, parseGameCode } from '../../engines/sharing/game-codes.ts';
import { BOARD, boardOf, CLUES, must, WINNING_TILES } from '../support/boards.ts';
import { choose, enter, flip, KEY } from '../support/steps.ts';
import { DESK, launch, PAGE_FILE, PHONE, Tab } from '../support/tab.ts';

const BOARD_CODE = codeOf({ game: 'voltorb', level: 1, board: boardOf(BOARD) });
const SECRET_CODE = 'EPX-9B8';
const { secret: SECRET } = must(parseGameCode(SECRET_CODE));
const CARD = `Trigal · Toque y Fama · ${SECRET_CODE}\r\nWon in 6 guesses · no help\r\n2:10 · 0 hints`;

const html = fs.readFileSync(PAGE_FILE, 'utf8');
const server = http.createServer((_, response) => response.setHeader('content-type', 'text/html').end(html));
const served = () => `http://127.0.0.1:${server.address().port}/games/trigal.html`;
const browser = await launch();

beforeAll(() => new Promise((resolve) => server.listen(0, '127.0.0.1', resolve)));

afterAll(async () => {
  await browser.close();
  server.close();
});

/** A browser of its own. When the test ends, the page must have thrown nothing, and asked for nothing but itself. */
async function visitor(device = DESK, address = PAGE_FILE.href) {
  const context = await browser.newContext({ locale: 'en-GB', reducedMotion: 'reduce', ...device });
  const faults = [];
  context.on('weberror', (error) => faults.push(error.error().message));
  context.on('console', (message) => message.type() === 'error' && faults.push(message.text()));
  context.on(
    'request',
    (request) =>
      /^(blob|data):/.test(request.url()) || request.url().split('#')[0] === address || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  const open = async (fragment = '') => {
    const tab = new Tab(await context.newPage());
    await tab.page.goto(`${address}#${fragment}`);
    await tab.see(/\S/);
    return tab;
  };
  return { context, open };
}

const opened = async (fragment, ...options) => (await visitor(...options)).open(fragment);

function paste({ page }, text) {
  return page.evaluate((pasted) => {
    const clipboardData = new DataTransfer();
    clipboardData.setData('text/plain', pasted);
    document.body.dispatchEvent(new ClipboardEvent('paste', { clipboardData, bubbles: true }));
  }, text);
}

async function tapUntil(tab, target, wanted) {
  await tab.tap(target);
  await tab.see(wanted);
}

describe.each([
  ['a disk', () => PAGE_FILE.href],
  ['a server', served],
])('from %s', (_, address) => {
  test('a board by its code is played by key, goes on after a reload, and then opens on its ending', async () => {
    const tab = await opened(BOARD_CODE, DESK, address());
    await tab.press(flip('B1'), KEY.coach, KEY.coach);
    await tab.see('proven best');
    await tab.page.reload();
    await tab.see(/Flipped +1/);
    await tab.press(flip(...WINNING_TILES.slice(1)));
    await tab.see('Board cleared');
    await tab.page.reload();
    await tab.see('This is how your try at this board ended');
    await tab.press(KEY.review);
    await tab.see(/Verdict.*Skill/s);
  });

  test('a secret is found by touch alone, on keys that a finger can hit, and no keyboard is raised', async () => {
    const tab = await opened(SECRET_CODE, PHONE, address());
    const keyOf = (digit) => tab.find(new RegExp(`${digit}(?=.*(←|OK))`));
    const [zero, one, five] = await Promise.all([0, 1, 5].map(keyOf));
    expect(Math.min(one.x - zero.x, five.y - zero.y)).toBeGreaterThanOrEqual(44);
    for (const digit of SECRET) await tab.tap(await keyOf(digit));
    await tapUntil(tab, 'OK', 'You win in 1 guess');
    expect(await tab.page.evaluate(() => document.activeElement.tagName)).toBe('BODY');
  });
});

test('a tap flips a tile, and a long press marks one', async () => {
  const tab = await opened(BOARD_CODE, PHONE);
  const a1 = await tab.tile('A1');
  const b2 = await tab.tile('B2');
  expect(Math.min(b2.x - a1.x, b2.y - a1.y)).toBeGreaterThanOrEqual(44);
  const touch = await tab.page.context().newCDPSession(tab.page);
  await touch.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [a1] });
  await tab.see('Actions 1');
  await touch.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  for (const tile of WINNING_TILES) await tab.tap(await tab.tile(tile));
  await tab.see('Board cleared');
});

test('a whole board is played in the assistant by touch alone', async () => {
  const tab = await opened('assistant', PHONE);
  // The keypad is on rows 2 and 3 of the board.
  for (const digit of CLUES) await tab.tap(await tab.tile('ABCDE'[digit % 5] + (digit < 5 ? 2 : 3)));
  await tab.see(/Flip [A-E][1-5]/);
  const board = BOARD.replaceAll('-', '');
  for (const tile of WINNING_TILES) {
    await tab.tap(await tab.tile(tile));
    const value = board[5 * (tile[1] - 1) + 'ABCDE'.indexOf(tile[0])];
    await tab.tap(new RegExp(`(?<=^ +O +(\\d +)*)${value}(?=[\\d ]*$)`));
  }
  await tab.see(/cleared/i);
});

test('a tap on the prompt for a code opens a text field, and a card pasted there shows both results', async () => {
  const tab = await opened('', PHONE);
  await tab.press(choose('Puzzles'));
  await tapUntil(tab, 'Type a code', 'Enter play');
  await tab.tap('❯');
  await tab.page.locator('#field:focus').waitFor();
  await tab.page.keyboard.insertText(CARD);
  await tab.see('Toque y Fama');
  await tab.press(enter(SECRET));
  expect(await tab.see('You win')).toMatch(/friend.*2:10/is);
  expect(await tab.page.locator('#field').isHidden()).toBe(true);
});

test('Enter in the text field takes all of its text, wherever the caret is', async () => {
  const tab = await opened('', PHONE);
  await tab.press(choose('Toque y Fama'), choose('Duel: two people'), KEY.tab);
  await tab.tap('❯');
  await tab.page.locator('#field:focus').fill('Luisa');
  await tab.page.keyboard.press('ArrowLeft');
  await tab.page.keyboard.press('Enter');
  await tab.press(enter('01234'));
  await tab.see('Luisa next');
});

test('a copied card ends with a link to the same game', async () => {
  const { context, open } = await visitor(DESK, served());
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  const tab = await open();
  await paste(tab, CARD);
  await tab.press(enter(SECRET));
  await tab.see('Friend');
  await tab.press(KEY.share);
  await tab.see('asked to copy');
  const card = await tab.page.evaluate(() => navigator.clipboard.readText());
  expect(card.split('\n').at(-1)).toBe(`${served()}#${SECRET_CODE}`);
});

test('without a clipboard, the card is offered in the text field', async () => {
  const { context, open } = await visitor();
  await context.addInitScript(() => delete Navigator.prototype.clipboard);
  const tab = await open(SECRET_CODE);
  await tab.press(enter(SECRET), KEY.share);
  expect(await tab.page.locator('#field:focus').inputValue()).toContain(`Trigal · Toque y Fama · ${SECRET_CODE}`);
});

test('today’s games, a lesson, a drill and a match are played', async () => {
  const tab = await opened('daily');
  await tab.press(choose('Toque y Fama'), enter('01234'));
  await tab.see(/01234: \d Toque/);
  await tab.press(KEY.escape, KEY.escape, choose('Learn'), choose('Counting the ways'));
  await tab.see('Both bars, added');
  await tab.press(KEY.escape, KEY.drill);
  await tab.see('This is practice');
  await tab.press(KEY.escape, KEY.escape, choose('Rock, paper, scissors…'), choose('Free play'), '0');
  await tab.see(/You win|You lose|A tie/);
});

test('the address follows the guest, so a reload never goes back to a game that they have left', async () => {
  const tab = await opened(BOARD_CODE);
  await tab.press(KEY.escape);
  await expect.poll(() => tab.page.url()).not.toContain(BOARD_CODE);
  await tab.press(KEY.escape, choose('Daily games'), choose('Toque y Fama'), enter('01234'));
  await tab.see(/01234: \d Toque/);
  await tab.page.reload();
  await tab.see(/Toque y Fama · \w+day.* 0 +1 +2 +3 +4 +[○●–]/s);
  await tab.press(KEY.escape, KEY.escape);
  await tab.see('Main menu');
  await tab.page.reload();
  await tab.see('Main menu');
});

describe('with storage', () => {
  const playsOn = async (tab) => {
    await tab.press(flip('B1'));
    return tab.see(/Flipped +1/);
  };

  test('refused, the page says so and plays', async () => {
    const { context, open } = await visitor();
    await context.addInitScript(() =>
      Object.defineProperty(window, 'localStorage', {
        get() {
          throw new DOMException('', 'SecurityError');
        },
      }),
    );
    expect(await playsOn(await open(BOARD_CODE))).toContain('the browser refuses storage');
  });

  const fillUp = (tab) =>
    tab.page.evaluate(() => {
      for (let size = 2 ** 22, key = 0; size >= 1; key++) {
        try {
          localStorage.setItem(`filler ${key}`, 'x'.repeat(size));
        } catch {
          size /= 2;
        }
      }
    });

  test('damaged and full, the original is not written over until it has been copied', async () => {
    const tab = await opened(BOARD_CODE);
    const spoilt = 'damaged '.repeat(5000);
    await tab.page.evaluate((text) => localStorage.setItem('trigal', text), spoilt);
    await fillUp(tab);
    await tab.page.reload();
    await tab.see('storage is full');
    await tab.page.evaluate(() => localStorage.removeItem('filler 0'));
    await tab.see('Saving works again');
    expect(await tab.page.evaluate(() => localStorage.getItem('trigal damaged'))).toBe(spoilt);
  });

  test('full, it says so, plays, and saves once there is room', async () => {
    const tab = await opened(BOARD_CODE);
    await fillUp(tab);
    await tab.press(KEY.safeLines);
    await tab.see('storage is full');
    await tab.page.evaluate(() => localStorage.removeItem('filler 0'));
    await tab.see('Saving works again');
  });

  test.each([
    ['damaged', (text) => text.slice(0, 100), 'were damaged'],
    ['partly damaged', (text) => text.replace('"course":{}', '"course":7'), 'were damaged'],
    ['from a newer Trigal', (text) => text.replace('"version":1', '"version":99'), 'Not saved'],
  ])('%s, it says so, plays, and keeps what was there', async (_, spoil, notice) => {
    const tab = await opened(BOARD_CODE);
    const spoilt = spoil(await tab.page.evaluate(() => localStorage.getItem('trigal')));
    await tab.page.evaluate((text) => localStorage.setItem('trigal', text), spoilt);
    await tab.page.reload();
    await tab.see(notice);
    await playsOn(tab);
    expect(await tab.page.evaluate(() => Object.values(localStorage))).toContain(spoilt);
  });
});

test('two tabs don’t undo each other’s moves', async () => {
  const { open } = await visitor(DESK, served());
  const first = await open(BOARD_CODE);
  const second = await open(BOARD_CODE);
  await second.press(flip('B1'));
  await second.see(/Flipped +1/);
  // Tabs that are different processes share their storage after a moment.
  await first.page.waitForFunction(() => localStorage.getItem('trigal').includes('B1'));
  await first.press(KEY.space);
  await first.see(/Flipped +1/);
  await first.press(flip('C1'));
  await second.page.waitForFunction(() => localStorage.getItem('trigal').includes('B1 C1'));
  await second.press(KEY.space);
  await second.see(/Flipped +2/);
});

test.each([
  ['EPX-9B9', 'mistyped'],
  ['%', 'code'],
  ['%1B%5B2J<img src=x onerror=alert(1)>', 'Main menu'],
])('the address #%s gets a message, and is only text', async (fragment, message) => {
  const tab = await opened(fragment);
  expect(await tab.see(message)).toContain('Giravoltorb');
  await tab.press(choose('Puzzles'), choose('Type a code'));
  await paste(tab, '\x1b[31m<b>x</b>');
  await tab.see('[31m<b>x</b>');
  expect(await tab.page.locator('img, b').count()).toBe(0);
});

test('it fills the window through a turn, and follows the browser’s language and theme until they are chosen', async () => {
  const tab = await opened('', { ...PHONE, locale: 'es-CL', colorScheme: 'light' });
  const paper = () => tab.page.evaluate(() => document.body.style.background);
  const filled = async () => {
    const { width, height } = await tab.page.locator('.xterm-screen').boundingBox();
    const window = tab.page.viewportSize();
    return Math.max(Math.abs(window.width - width), Math.abs(window.height - height)) < 24;
  };
  await tab.see('Menú principal');
  expect([await paper(), await filled()]).toEqual(['rgb(255, 255, 255)', true]);
  expect((await tab.cell()).height).toBeGreaterThanOrEqual(15);
  await tab.page.setViewportSize({ width: 640, height: 360 });
  await expect.poll(filled, { timeout: 30_000 }).toBe(true);
  await tab.page.setViewportSize({ width: 390, height: 700 });
  await expect.poll(filled, { timeout: 30_000 }).toBe(true);
  await tab.see(/^ +TRIGAL .*ayuda\s*$/s);
  await tab.page.emulateMedia({ colorScheme: 'dark' });
  await expect.poll(paper, { timeout: 30_000 }).toBe('rgb(24, 24, 28)');
  await tab.press(choose('Settings'), choose('Language'));
  await tab.page.reload();
  await tab.see('Main menu');
});

test('it leaves the browser’s own shortcuts alone', async () => {
  const { page } = await opened('');
  const isTaken = (key) =>
    page.evaluate((init) => !window.dispatchEvent(new KeyboardEvent('keydown', { ...init, cancelable: true })), key);
  const shortcuts = [
    { key: 'l', ctrlKey: true },
    { key: 'r', metaKey: true },
    { key: 'ArrowLeft', altKey: true },
    { key: 'F5' },
  ];
  expect(await Promise.all([...shortcuts, { key: 'ArrowDown' }].map(isTaken))).toEqual([
    false,
    false,
    false,
    false,
    true,
  ]);
});

test('the file carries its libraries’ licences', () => {
  const licences = html.slice(html.indexOf('id="licences"'));
  for (const name of ['ink', 'react', '@xterm/xterm', 'yoga-layout', 'valibot'])
    expect(licences).toMatch(new RegExp(`^${name} \\d`, 'm'));
});
