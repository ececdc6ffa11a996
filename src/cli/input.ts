import { parse as parseYaml } from 'yaml';
import { messageOf } from '../catalog/catalog-error.js';
import { decodeText } from '../catalog/decode-text.js';
import { fileSource } from '../catalog/import/source.js';
import { checkLimit } from '../state/limits.js';
import { Problem } from '../state/problem.js';
import { type Terminal, UsageError } from './terminal.js';

/** The text of a file or, with none or `-`, of standard input. */
export async function readText(terminal: Terminal, file: string | undefined): Promise<string> {
  if (file === undefined && terminal.stdin.isTTY) throw new UsageError('Name a file, or pipe one in.');
  const chunks: Uint8Array[] = [];
  let size = 0;
  try {
    const isPiped = file === undefined || file === '-';
    for await (const chunk of isPiped ? terminal.stdin : (await fileSource(file).open()).bytes) {
      size += chunk.length;
      checkLimit('bodyBytes', size);
      chunks.push(chunk);
    }
  } catch (error) {
    throw error instanceof Problem ? error : new UsageError(`Cannot read ${file ?? 'the input'}: ${messageOf(error)}.`);
  }
  return withoutPasteMarks(decodeText(Buffer.concat(chunks)));
}

/** Text copied from a page or a chat may bring no-break spaces and a Markdown fence. Lines keep their numbers. */
function withoutPasteMarks(text: string): string {
  return text.replaceAll('\u00a0', ' ').replace(/^```\w* *$/gm, '');
}

/** JSON or YAML, told apart by trying. As YAML, JSON may have closing commas and lines of comment. */
export function parseData(text: string): unknown {
  if (text.trim() === '') throw new Problem('invalid_request', 'The input is empty. Give a request in JSON or YAML.');
  try {
    return JSON.parse(text);
  } catch (jsonError) {
    try {
      return parseYaml(text.replace(/^[ \t]*\/\/.*/gm, ''), { logLevel: 'error', merge: true });
    } catch (yamlError) {
      const [format, error] = /^\s*[{[]/.test(text) ? ['JSON', jsonError] : ['YAML', yamlError];
      throw new Problem('invalid_request', `The input is not valid ${format}: ${messageOf(error).trim()}`);
    }
  }
}
