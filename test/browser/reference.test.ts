import { expect, test } from 'vitest';
import { API_ROUTES } from '../../src/http/app.js';
import { open, STAGE, screenshot, scrollsSideways, textOf } from './browser.js';

test('the reference shows every route with an example, and none of its links is dead', async () => {
  const page = await open(`${STAGE}/docs`);
  const routes = API_ROUTES.filter(({ path }) => path !== '/openapi.json');
  expect(await page.locator('pre', { hasText: 'curl' }).count()).toBeGreaterThanOrEqual(routes.length);
  await page.locator('#resolve').getByText('Example answer').click();
  await textOf(page.locator('#resolve')).toContain('"life": 18');
  await textOf(page.locator('#schema-GameObject')).toContain('summoningSick');
  const dead = await page.$$eval('a[href^="#"]', (links) =>
    links.map(({ hash }) => hash).filter((hash) => !document.getElementById(hash.slice(1))),
  );
  expect(dead).toEqual([]);
  await screenshot(page, 'reference');
  await page.getByRole('link', { name: 'Playground' }).click();
  await textOf(page.locator('main')).toContain('What happens if');
});

test('the reference fits a phone', async () => {
  expect(await scrollsSideways(await open('/docs', { viewport: { width: 360, height: 740 } }))).toBe(false);
});
