type HeaderValues = Readonly<Record<string, string>>;

const EXPOSED: HeaderValues = { 'access-control-expose-headers': 'etag,retry-after,x-cache,x-request-id,x-stored' };
const ANY_ORIGIN: HeaderValues = { 'access-control-allow-origin': '*', ...EXPOSED };

export const PREFLIGHT_HEADERS: HeaderValues = {
  'access-control-allow-methods': 'GET,POST',
  'access-control-allow-headers': 'cache-control,content-type,if-none-match,mcp-protocol-version,x-api-key',
  'access-control-max-age': '86400',
};

/** The headers that let a page on one of `origins` read a reply. `sent` gives the request's `Origin`. */
export function corsHeaders(origins: readonly string[], sent: () => string | undefined): HeaderValues {
  if (origins.includes('*')) return ANY_ORIGIN;
  const origin = sent();
  return origin && origins.includes(origin)
    ? { 'access-control-allow-origin': origin, vary: 'origin', ...EXPOSED }
    : { vary: 'origin' };
}
