import { existsSync } from 'node:fs';
import { type Browser, chromium, type Page } from 'playwright-core';
import type { Actor, Sandbox } from '../../src/sandbox/index.js';
import { keyOf } from '../../src/sandbox/web/viewer.js';

const executablePath = [
  process.env.CHROMIUM_PATH,
  '/usr/bin/chromium',
  '/usr/bin/chromium-browser',
  '/usr/bin/google-chrome',
  '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
].find((path) => path && existsSync(path));

const NO_BROWSER = 'No Chromium found: install it, or name it in CHROMIUM_PATH.';

/** For `describe.skipIf`. In CI a missing browser fails the tests instead. */
export function lacksBrowser() {
  if (executablePath || process.env.CI) return false;
  process.stderr.write(`Skipping browser tests. ${NO_BROWSER}\n`);
  return true;
}

export function launchBrowser() {
  if (!executablePath) throw new Error(NO_BROWSER);
  return chromium.launch({ executablePath });
}

const SCREENS = { phone: { width: 390, height: 844 }, desktop: { width: 1100, height: 800 } };

export interface Look {
  width?: keyof typeof SCREENS | number;
  height?: number;
  theme?: 'dark' | 'light';
  /** Device pixels to a CSS pixel. */
  scale?: number;
}

/** Opens the page that is mounted on the sandbox, with a pane for each actor. */
export async function openPage(browser: Browser, sandbox: Sandbox, actors: Actor[], look: Look = {}) {
  const { width = 'phone', height, theme = 'dark', scale = 1 } = look;
  const screen = typeof width === 'number' ? { ...SCREENS.desktop, width } : SCREENS[width];
  const page = await browser.newPage({
    viewport: { width: screen.width, height: height ?? screen.height },
    deviceScaleFactor: scale,
    timezoneId: 'Europe/Berlin',
    reducedMotion: 'reduce',
    storageState: {
      cookies: [],
      origins: [{ origin: sandbox.url, localStorage: [{ name: 'theme', value: theme }] }],
    },
  });
  const viewers = actors.map(
    ({ user, channel }) => `viewer=${keyOf({ userId: user.id, channelId: channel.id })}`,
  );
  await page.goto(`${sandbox.url}/?${viewers.join('&')}`);
  await page.locator('.pane[aria-busy=false]').first().waitFor();
  return page;
}

/** Waits for fonts and pictures, and for the channel to scroll down to them. */
export async function whenDrawn(page: Page) {
  await page.evaluate(async () => {
    await Promise.allSettled([
      document.fonts.ready,
      ...Array.from(document.images, (image) => image.decode()),
    ]);
    await new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)));
  });
}
