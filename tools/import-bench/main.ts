import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { cpus, tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { packagePath } from '../../src/package-root.js';
import { SHARED_DIRECTORY } from '../shared-cards.js';
import { fullSizeFiles } from './full-size-files.js';

const REPORT_MEMORY = 'data:text/javascript,process.on("exit",()=>console.log(process.resourceUsage().maxRSS))';

function measure(label: string, files: readonly string[], home: string): string {
  const command = ['--import', 'tsx', '--import', REPORT_MEMORY, 'src/cli/main.ts', 'cards', 'import', '--replace'];
  const start = performance.now();
  const output = execFileSync(process.execPath, [...command, ...files], {
    cwd: packagePath(),
    env: { ...process.env, ARBITER_HOME: home },
    encoding: 'utf8',
    stdio: 'pipe',
  });
  const seconds = (performance.now() - start) / 1000;
  const peakBytes = Number(output.trim().split('\n').at(-1)) * 1024;
  const size = files.reduce((sum, file) => sum + statSync(file).size, 0);
  return `| ${label} | ${Math.round(size / 1e6)} MB | ${seconds.toFixed(1)} s | ${Math.round(peakBytes / 1e6)} MB |`;
}

const home = mkdtempSync(join(tmpdir(), 'arbiter-import-bench-'));
try {
  const write = (name: string, content: string | Buffer): string => {
    writeFileSync(join(home, name), content);
    return join(home, name);
  };
  const { scryfallLines, atomicCards } = fullSizeFiles();
  const extras = ['rulings.jsonl.gz', 'comprehensive-rules.txt'].map((name) => join(SHARED_DIRECTORY, 'cards', name));
  const runs: Record<string, string[]> = {
    'Scryfall, gzipped JSON Lines, with the rulings and the rules': [
      write('cards.gz', gzipSync(scryfallLines.join('\n'))),
      ...extras,
    ],
    'Scryfall, one JSON array': [write('cards.json', `[${scryfallLines.join(',\n')}]`)],
    "MTGJSON's AtomicCards": [write('atomic.json', atomicCards)],
  };
  console.log(`${scryfallLines.length} cards; Node ${process.version} on ${cpus().length} × ${cpus()[0]?.model}\n`);
  console.log('| Input | Size | Time | Peak memory |\n|---|---|---|---|');
  for (const [label, files] of Object.entries(runs)) console.log(measure(label, files, home));
} finally {
  rmSync(home, { recursive: true });
}
