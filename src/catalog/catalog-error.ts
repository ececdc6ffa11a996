/** A file or download that cannot be used, with a message fit to show as it is. */
export class CatalogError extends Error {
  override readonly name = 'CatalogError';
}

export function messageOf(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  if (error instanceof CatalogError) return error.message;
  // fetch says only "fetch failed" and keeps the reason in `cause`.
  return error.cause instanceof Error ? `${error.message} (${error.cause.message})` : error.message;
}
