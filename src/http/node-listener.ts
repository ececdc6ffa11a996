import type { IncomingMessage, RequestListener } from 'node:http';
import type { Http2ServerRequest } from 'node:http2';
import { getRequestListener } from '@hono/node-server';
import { checkLimit } from '../state/limits.js';
import type { App } from './app.js';
import type { Caller } from './endpoint.js';

type Message = IncomingMessage | Http2ServerRequest;

function bodyOf(message: Message): Promise<Uint8Array> {
  return new Promise((resolve, reject) => {
    checkLimit('bodyBytes', Number(message.headers['content-length']));
    const chunks: Buffer[] = [];
    message.on('data', (chunk: Buffer) => chunks.push(chunk));
    message.on('end', () => resolve(chunks.length === 1 && chunks[0] ? chunks[0] : Buffer.concat(chunks)));
    message.on('error', reject);
  });
}

function readerOf(message: Message): Caller['reader'] {
  const { headers } = message;
  return {
    header: (name) => headers[name]?.toString(),
    // A body of unknown length is left to the app, which counts it as it comes.
    body: headers['content-length'] === undefined ? undefined : () => bodyOf(message),
  };
}

/** The app for Node's HTTP server. It reads Node's own message: making a `Headers` of it costs a tenth of a memory hit. */
export function nodeListener(app: App): RequestListener {
  return getRequestListener((request, { incoming }) => app.fetch(request, { reader: readerOf(incoming) }));
}
