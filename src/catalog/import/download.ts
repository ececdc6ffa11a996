import { setTimeout as sleep } from 'node:timers/promises';
import * as z from 'zod';
import { CatalogError, messageOf } from '../catalog-error.js';
import { fileSource, type Source } from './source.js';

export const SCRYFALL_API = 'https://api.scryfall.com';

/** Scryfall refuses requests without these. */
const HEADERS = { 'User-Agent': 'mtg-arbiter/1', Accept: 'application/json;q=0.9,*/*;q=0.8' };
const ATTEMPTS = 4;
const MAX_WAIT_SECONDS = 60;

const bulkList = z.object({
  data: z.array(
    z.object({ type: z.string(), jsonl_download_uri: z.string().nullish(), download_uri: z.string().nullish() }),
  ),
});

/** A URL or a file, by its look. */
export function sourceAt(place: string): Source {
  return /^https?:\/\//i.test(place) ? urlSource(place) : fileSource(place);
}

/** Today's files of cards and of rulings, whose addresses change daily. */
export async function scryfallSources(api: string = SCRYFALL_API): Promise<Source[]> {
  const url = `${api.replace(/\/+$/, '')}/bulk-data`;
  try {
    const list = bulkList.safeParse(await (await get(url)).json());
    return ['oracle_cards', 'rulings'].map((type) => {
      const file = list.data?.data.find((candidate) => candidate.type === type);
      const address = file?.jsonl_download_uri ?? file?.download_uri;
      if (!address) throw new CatalogError(`it lists no "${type}" file`);
      return urlSource(address);
    });
  } catch (error) {
    throw new CatalogError(`Cannot get Scryfall's list of files from ${url}: ${messageOf(error)}.`, { cause: error });
  }
}

function urlSource(url: string): Source {
  return {
    name: url,
    async open() {
      const { body, headers } = await get(url);
      if (!body) throw new CatalogError('it is empty');
      // fetch undoes a content encoding, after which the length no longer holds.
      const size = headers.has('content-encoding') ? undefined : Number(headers.get('content-length')) || undefined;
      return { bytes: body, size };
    },
  };
}

async function get(url: string): Promise<Response> {
  for (let attempt = 1; ; attempt++) {
    const response = await fetch(url, { headers: HEADERS });
    if (response.ok) return response;
    await response.body?.cancel();
    const mayPass = response.status === 429 || response.status >= 500;
    if (!mayPass || attempt === ATTEMPTS) throw new CatalogError(`the server answered ${response.status}`);
    const asked = Number.parseFloat(response.headers.get('retry-after') ?? '');
    await sleep(1000 * Math.min(asked >= 0 ? asked : attempt, MAX_WAIT_SECONDS));
  }
}
