export function shellQuoted(text: string): string {
  return `'${text.replaceAll("'", "'\\''")}'`;
}

/** A shell command that calls the API. `address` is a word of the shell already; the key is never written out. */
export function curlCommand(address: string, { json, needsKey }: { json?: string; needsKey?: boolean }): string {
  const parts = [`curl -s ${address}`];
  if (needsKey) parts.push('-H "x-api-key: $ARBITER_API_KEY"');
  if (json !== undefined) parts.push("-H 'content-type: application/json'", `-d ${shellQuoted(json)}`);
  return parts.join(' \\\n  ');
}
