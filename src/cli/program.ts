import { Command, CommanderError } from 'commander';
import { CatalogError } from '../catalog/catalog-error.js';
import type { ImportFlags, SyncFlags } from './cards.js';
import { EXIT, type ExitCode, print, type Terminal, UsageError } from './terminal.js';

/** Runs the command line `args`, and gives its exit code. Each command's code is loaded only when it runs. */
export async function run(args: readonly string[], terminal: Terminal): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.done;
  const program = new Command('arbiter')
    .description('Rulings for Magic: The Gathering, with the rule behind each step.')
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
    })
    .exitOverride();
  const cards = program.command('cards').description('Fill the catalog of cards, rulings and rules');
  cards
    .command('sync')
    .description("Download Scryfall's cards and rulings")
    .option('--rules <url-or-file>', 'also import the Comprehensive Rules, as plain text')
    .option('--scryfall <url>', "a mirror of Scryfall's API")
    .option('--replace', 'start from an empty catalog')
    .action(async (flags: SyncFlags) => {
      exitCode = await (await import('./cards.js')).syncCommand(terminal, flags);
    });
  cards
    .command('import')
    .description('Add Scryfall or MTGJSON files, gzipped or not, or the Comprehensive Rules')
    .argument('<files...>', 'files or URLs; - is standard input')
    .option('--replace', 'start from an empty catalog')
    .action(async (files: string[], flags: ImportFlags) => {
      exitCode = await (await import('./cards.js')).importCommand(terminal, files, flags);
    });
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
    if (!(error instanceof CatalogError || error instanceof UsageError)) throw error;
    print(terminal.stderr, error.message);
    return EXIT.badInput;
  }
}
