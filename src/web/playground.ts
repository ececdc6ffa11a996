import { html } from 'hono/html';
import { type Page, page } from './page.js';
import { playgroundScript } from './playground-script.js';

export async function playgroundPage(): Promise<Page> {
  return page({
    title: 'Arbiter playground',
    styles: ['base.css', 'controls.css', 'playground.css', 'cards.css'],
    body: html`<div id="app"></div><noscript>The playground needs JavaScript. The <a href="docs">API reference</a> does not.</noscript>`,
    script: await playgroundScript(),
  });
}
