import { fork } from 'node:child_process';
import { once } from 'node:events';
import { packagePath } from '../../src/package-root.js';

export interface Memory {
  readonly heapMb: number;
  readonly residentMb: number;
}

export interface ServerUnderLoad {
  readonly port: number;
  /** After a full garbage collection. */
  memory(): Promise<Memory>;
  stop(): void;
}

/** With the engine `left-out`, every valid request to resolve gets the example's answer, worked out beforehand. */
export async function startServer(tablePort: number, engine: 'real' | 'left-out' = 'real'): Promise<ServerUnderLoad> {
  const child = fork(packagePath('dist/server.js'), [String(tablePort), engine], { execArgv: ['--expose-gc'] });
  const ended = new AbortController();
  child.on('exit', () => ended.abort());
  const [port] = await once(child, 'message', ended);
  return {
    port,
    async memory() {
      child.send('memory');
      return (await once(child, 'message', ended))[0];
    },
    stop: () => child.disconnect(),
  };
}
