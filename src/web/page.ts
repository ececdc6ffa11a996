import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { html, raw } from 'hono/html';
import { packagePath } from '../package-root.js';

export type Html = ReturnType<typeof html>;

export interface Page {
  html: string;
  contentSecurityPolicy: string;
}

interface PageParts {
  title: string;
  /** Files of src/web/public. */
  styles: readonly string[];
  body: Html;
  script?: string;
}

const ICON = `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 32 32"><rect width="32" height="32" rx="7" fill="#1f2a44"/><text x="16" y="24" font-size="24" text-anchor="middle" fill="#f0c75e">§</text></svg>`;

const allowing = (text: string | undefined): string => (text ? `'sha256-${hash('sha256', text, 'base64')}'` : "'none'");

/**
 * A page that carries its style and script, so that it works at any address, with or without a closing slash. Its
 * policy lets just those two run, and lets it call only its own origin.
 */
export async function page({ title, styles, body, script }: PageParts): Promise<Page> {
  // Browsers hash a style after turning its line ends into \n.
  const style = styles
    .map((file) => readFileSync(packagePath('src/web/public', file), 'utf8').replaceAll('\r\n', '\n'))
    .join('\n');
  const markup = await html`<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${title}</title>
<link rel="icon" href="data:image/svg+xml,${encodeURIComponent(ICON)}">
<style>${raw(style)}</style>
</head>
<body>
${body}
<footer>Arbiter is unofficial Fan Content, not approved or endorsed by Wizards of the Coast, who own Magic: The Gathering.</footer>
${script && html`<script type="module">${raw(script)}</script>`}
</body>
</html>`;
  const policy = [
    "default-src 'none'",
    `script-src ${allowing(script)}`,
    `style-src ${allowing(style)}`,
    "connect-src 'self'",
    'img-src data:',
    "base-uri 'none'",
    "form-action 'none'",
    "frame-ancestors 'none'",
  ];
  return { html: markup.toString(), contentSecurityPolicy: policy.join('; ') };
}
