import type { Progress } from '../catalog/import/read-source.js';
import { type Output, print } from './terminal.js';

const WIDTH = 24;
const NAME_WIDTH = 30;
const MEGABYTE = 1_000_000;
const CLEAR_LINE = '\r\u001b[K';

/** A bar that redraws itself on a terminal; anywhere else, one line for each source. */
export class ProgressBar {
  private source?: string;
  private drawn = '';

  constructor(private readonly output: Output) {}

  show({ source, read, size }: Progress): void {
    if (source !== this.source) {
      this.end();
      this.source = source;
      if (!this.output.isTTY) print(this.output, `Reading ${source}`);
    }
    if (!this.output.isTTY) return;
    const name = (source.split(/[\\/]/).at(-1) ?? '').replace(/\p{Cc}/gu, '').slice(0, NAME_WIDTH);
    const line = `${name.padEnd(NAME_WIDTH)} ${size ? bar(read / size) : ''}${(read / MEGABYTE).toFixed(1)} MB`;
    if (line !== this.drawn) this.output.write(CLEAR_LINE + line);
    this.drawn = line;
  }

  end(): void {
    if (this.drawn) this.output.write('\n');
    this.drawn = '';
  }
}

function bar(share: number): string {
  const done = Math.min(share, 1);
  return `[${'#'.repeat(Math.round(done * WIDTH)).padEnd(WIDTH, '-')}] ${String(Math.floor(done * 100)).padStart(3)}% `;
}
