import { API_URL } from './api.js';
import { type Draft, draftOf } from './draft.js';

/** A link's request is in its fragment, which browsers send to no server. */
export async function linkTo(draft: Draft): Promise<string> {
  const packed = new Blob([JSON.stringify(draft)]).stream().pipeThrough(new CompressionStream('deflate-raw'));
  const bytes = new Uint8Array(await new Response(packed).arrayBuffer());
  const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(''));
  return `${API_URL}/#request=${base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '')}`;
}

export async function draftFromLink(packed: string): Promise<Draft> {
  try {
    const bytes = Uint8Array.from(atob(packed.replaceAll('-', '+').replaceAll('_', '/')), (c) => c.charCodeAt(0));
    const json = new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate-raw'));
    return draftOf(await new Response(json).json());
  } catch (cause) {
    throw new Error('This link does not hold a request. It may have been cut short.', { cause });
  }
}
