import { Readable } from 'node:stream';
import { run } from '../../src/cli/program.js';

/** Runs the command line in this process, with `home` as its data folder. */
export async function arbiter(args, { home, input = '', isTTY = false }) {
  const printed = { out: '', err: '' };
  const output = (name) => ({
    isTTY,
    write(text) {
      printed[name] += text;
    },
  });
  const stdin = Readable.from([Buffer.from(input)]);
  const code = await run(args, { stdin, stdout: output('out'), stderr: output('err'), env: { ARBITER_HOME: home } });
  return { code, ...printed };
}

/** How to start the command line as a process of its own, from the project's root. */
export const COMMAND = { command: process.execPath, args: ['--import', 'tsx', 'src/cli/main.ts'] };
