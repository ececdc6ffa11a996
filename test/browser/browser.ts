import { once } from 'node:events';
import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { type ServerType, serve } from '@hono/node-server';
import { type Browser, chromium } from 'playwright-core';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { parseRules } from '../../src/catalog/import/rules-text.js';
import { memoryCatalog } from '../../src/catalog/memory-catalog.js';
import { starterCards } from '../../src/catalog/starter/index.js';
import { createApp } from '../../src/http/app.js';
import { createServices } from '../../src/http/services.js';
import { createArbiter } from '../../src/service/create-arbiter.js';
import { memoryStore } from '../service/fake-arbiter.js';

export const API_KEY = 'test-key';
export const STAGE = '/prod';

function chromiumPath() {
  const folders = (process.env.PATH ?? '').split(delimiter);
  const candidates = ['chromium', 'chromium-browser', 'google-chrome'].flatMap((name) =>
    folders.map((folder) => join(folder, name)),
  );
  const path = process.env.CHROMIUM ?? candidates.find(existsSync);
  if (!path) throw new Error('These tests need Chromium on the PATH, or its path in CHROMIUM.');
  return path;
}

/** The real app. Under `STAGE` it acts as deployed, and asks for a key. */
function appUnderTest() {
  const catalog = memoryCatalog(starterCards(), {
    source: 'starter',
    rules: parseRules('120.3a A made-up rule about life.'),
  });
  const app = createApp(createServices(createArbiter(catalog), catalog, memoryStore()), { requireKey: true });
  return (request) => {
    const isDeployed = new URL(request.url).pathname.startsWith(STAGE);
    const keyChecked = !isDeployed || request.headers.get('x-api-key') === API_KEY;
    return app.fetch(isDeployed ? new Request(request.url.replace(STAGE, ''), request) : request, { keyChecked });
  };
}

let server: ServerType;
let browser: Browser;

beforeAll(async () => {
  server = serve({ fetch: appUnderTest(), port: 0, hostname: '127.0.0.1', overrideGlobalObjects: false });
  await once(server, 'listening');
  browser = await chromium.launch({
    executablePath: chromiumPath(),
    args: [
      '--disable-quic',
      '--disable-background-networking',
      '--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1',
    ],
  });
});

afterAll(async () => {
  await browser?.close();
  server?.close();
});

/** A page for one test, which fails if the page throws, breaks its policy or asks another host for anything. */
export async function open(path = '/', options = {}) {
  const origin = `http://127.0.0.1:${server.address().port}`;
  const permissions = ['clipboard-read', 'clipboard-write'];
  const context = await browser.newContext({ viewport: { width: 1360, height: 900 }, permissions, ...options });
  const page = await context.newPage();
  page.setDefaultTimeout(20_000);
  const faults = [];
  page.on('pageerror', (error) => faults.push(error.message));
  page.on('console', (message) => message.text().includes('Content Security Policy') && faults.push(message.text()));
  page.on(
    'request',
    (request) =>
      /^(?:data|blob):/.test(request.url()) || request.url().startsWith(origin) || faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  await page.goto(new URL(path, origin).href);
  return page;
}

export const region = (within, name) => within.getByRole('region', { name, exact: true });
export const button = (within, name) => within.getByRole('button', { name });
export const textOf = (locator) => expect.poll(async () => (await locator.allInnerTexts()).join('\n'));

export async function setRequest(page, request) {
  await button(page, 'Edit JSON').click();
  await page.getByRole('textbox', { name: 'Request' }).fill(JSON.stringify(request));
  await button(page, 'Apply').click();
}

export const settled = (page) => expect.poll(() => page.locator('[aria-busy="true"]').count()).toBe(0);

/** Keeps a picture in the folder that `SCREENSHOTS` names, if it names one. */
export async function screenshot(page, name, options = {}) {
  if (!process.env.SCREENSHOTS) return;
  await settled(page);
  await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`), ...options });
}

export const scrollsSideways = (page) => page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
