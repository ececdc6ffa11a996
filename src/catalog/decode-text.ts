export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be';

/** By the byte order mark or, with none, by the zero byte that UTF-16 gives a first letter in ASCII. */
export function encodingOf([first, second]: Uint8Array): Encoding {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}

/** A text file as editors save it: UTF-8, UTF-16 or Windows-1252, with any line ends. Lines end in `\n` after. */
export function decodeText(bytes: Uint8Array): string {
  return decode(bytes)
    .replace(/^\uFEFF+/, '')
    .replace(/\r+\n|\r/g, '\n');
}

function decode(bytes: Uint8Array): string {
  try {
    return new TextDecoder(encodingOf(bytes), { fatal: true }).decode(bytes);
  } catch {
    // Without `stream`, some releases of Node read Windows-1252 as Latin-1, and lose its quotes and dashes.
    return new TextDecoder('windows-1252').decode(bytes, { stream: true });
  }
}
