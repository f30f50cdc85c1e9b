/** The built page in Chromium, read and driven as a player would. */

import { type Browser, type BrowserContextOptions, chromium, type Page } from 'playwright-core';
import { inOrder, KEY, type Step } from './steps.ts';

export const PAGE_FILE = new URL('../../dist/trigal.html', import.meta.url);
export const DESK: BrowserContextOptions = { viewport: { width: 1280, height: 720 } };
export const PHONE: BrowserContextOptions = {
  viewport: { width: 360, height: 640 },
  deviceScaleFactor: 2,
  hasTouch: true,
  isMobile: true,
};

/** Debian's, unless `CHROMIUM` names another. */
export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: process.env.CHROMIUM ?? '/usr/bin/chromium' });
}

const KEY_NAMES: Readonly<Record<string, string>> = {
  [KEY.up]: 'ArrowUp',
  [KEY.down]: 'ArrowDown',
  [KEY.left]: 'ArrowLeft',
  [KEY.right]: 'ArrowRight',
  [KEY.enter]: 'Enter',
  [KEY.escape]: 'Escape',
  [KEY.tab]: 'Tab',
};
/** Only bounds how long a broken test hangs. */
const PATIENCE_MS = 30_000;

export interface Point {
  readonly x: number;
  readonly y: number;
}

export class Tab {
  constructor(readonly page: Page) {}

  async screen(): Promise<string> {
    const rows = await this.page.locator('.xterm-rows > div').allTextContents();
    return rows.join('\n').replaceAll('\u00a0', ' ');
  }

  /** Resolves to the screen once it shows this. */
  async see(wanted: string | RegExp | ((screen: string) => boolean), name = String(wanted)): Promise<string> {
    const shows = (screen: string): boolean => {
      if (typeof wanted === 'string') return screen.includes(wanted);
      return wanted instanceof RegExp ? wanted.test(screen) : wanted(screen);
    };
    const deadline = performance.now() + PATIENCE_MS;
    for (;;) {
      // There is no screen while the page reloads.
      const screen = await this.screen().catch(() => '');
      if (shows(screen)) return screen;
      if (performance.now() > deadline) throw new Error(`Never saw ${name} on:\n${screen}`);
    }
  }

  async press(...steps: Step[]): Promise<void> {
    for (const step of inOrder(steps)) {
      if (typeof step === 'string') {
        await this.type(step);
        continue;
      }
      const before = await this.see((screen) => step.keysOn(screen) !== undefined, step.name);
      await this.type(step.keysOn(before) ?? '');
      await this.see((screen) => step.isReached(screen, before), `the end of ${step.name}`);
    }
  }

  /** The size of a cell, in pixels. */
  async cell(): Promise<{ left: number; top: number; width: number; height: number }> {
    const area = await this.page.locator('.xterm-screen').boundingBox();
    const rows = await this.page.locator('.xterm-rows > div').count();
    const width = Number(await this.page.evaluate(WIDTH_OF_CELL));
    return { left: area?.x ?? 0, top: area?.y ?? 0, width, height: (area?.height ?? 0) / rows };
  }

  async pointOf(column: number, row: number): Promise<Point> {
    const { left, top, width, height } = await this.cell();
    return { x: left + (column + 0.5) * width, y: top + (row + 0.5) * height };
  }

  /** Where the last match on screen starts. */
  async find(wanted: string | RegExp): Promise<Point> {
    const columnIn = (line: string): number =>
      typeof wanted === 'string' ? line.indexOf(wanted) : line.search(wanted);
    const lines = (
      await this.see((screen) => screen.split('\n').some((line) => columnIn(line) >= 0), String(wanted))
    ).split('\n');
    const row = lines.findLastIndex((line) => columnIn(line) >= 0);
    return this.pointOf(columnIn(lines[row]), row);
  }

  /** A tile, by its name. */
  async tile([letter, number]: string): Promise<Point> {
    const lines = (await this.see(/A +B +C +D +E/)).split('\n');
    const top = lines.findIndex((line) => /A +B +C +D +E/.test(line));
    const row = lines.findIndex((line, index) => index > top && line.trimStart().startsWith(`${number} `));
    return this.pointOf(lines[top].indexOf(letter), row);
  }

  async tap(target: string | RegExp | Point): Promise<void> {
    const { x, y } = typeof target === 'object' && 'x' in target ? target : await this.find(target);
    await this.page.touchscreen.tap(x, y);
  }

  private async type(keys: string): Promise<void> {
    // biome-ignore lint/suspicious/noControlCharactersInRegex: an arrow is written as a terminal sends it.
    for (const key of keys.match(/\x1b\[[A-D]|./gs) ?? []) await this.page.keyboard.press(KEY_NAMES[key] ?? key);
  }
}

/** Measured on the header's badge, which every screen has. */
const WIDTH_OF_CELL = `(() => {
  const badge = [...document.querySelectorAll('.xterm-rows span')].find((span) => span.textContent.includes('TRIGAL'));
  return badge.getBoundingClientRect().width / badge.textContent.length;
})()`;
