import { inspect } from 'node:util';
import { StdioServerTransport } from '@modelcontextprotocol/sdk/server/stdio.js';
import { arbiterHome } from '../catalog/open-catalog.js';
import { createMcpServer } from '../mcp/server.js';
import { openLibrary } from '../service/open-library.js';
import { EXIT, type ExitCode, print, type Terminal } from './terminal.js';

/** The process lives on until its input ends. Standard output carries the protocol and nothing else. */
export async function mcpCommand(terminal: Terminal): Promise<ExitCode> {
  const library = openLibrary(arbiterHome(terminal.env));
  await createMcpServer(library, (fault) => print(terminal.stderr, inspect(fault))).connect(new StdioServerTransport());
  return EXIT.done;
}
