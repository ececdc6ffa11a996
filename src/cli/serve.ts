import { arbiterHome } from '../catalog/open-catalog.js';
import { exampleCurl } from '../http/example.js';
import { startLocalServer } from '../http/local-server.js';
import { openLibrary } from '../service/open-library.js';
import { counted } from '../text/layout.js';
import { EXIT, type ExitCode, print, type Terminal, UsageError } from './terminal.js';

export interface ServeFlags {
  port?: string;
  host?: string;
}

const DEFAULT_PORT = '8787';
const MAX_PORT = 65_535;

/** Serves until the process is told to stop. */
export async function serveCommand(terminal: Terminal, flags: ServeFlags): Promise<ExitCode> {
  const port = portOf(flags.port ?? (terminal.env.PORT || DEFAULT_PORT));
  const home = arbiterHome(terminal.env);
  const { arbiter, catalog } = openLibrary(home);
  const log = (line: string): void => print(terminal.stderr, line);
  const server = await startLocalServer({ arbiter, catalog, home, port, host: flags.host, log }).catch((error) => {
    if (error?.code === 'EADDRINUSE') throw new UsageError(`Port ${port} is in use. Choose another with --port.`);
    throw error;
  });
  const stopped = new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  const cards =
    catalog.source === 'starter'
      ? `the ${counted(catalog.size, 'starter card')}; "arbiter cards sync" gets the rest`
      : counted(catalog.size, 'card');
  const lines = [
    `Arbiter is at ${server.url} with ${cards}.`,
    `Open that address for the playground, or ${server.url}/docs for the reference, or try:`,
    '',
    exampleCurl(server.url),
  ];
  print(terminal.stdout, lines.join('\n'));
  await stopped;
  await server.close();
  return EXIT.done;
}

function portOf(text: string): number {
  if (/^\s*\d+\s*$/.test(text) && Number(text) <= MAX_PORT) return Number(text);
  throw new UsageError(`The port must be a whole number from 0 to ${MAX_PORT}, not "${text}".`);
}
