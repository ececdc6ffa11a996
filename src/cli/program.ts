import { inspect } from 'node:util';
import { Command, CommanderError } from 'commander';
import { CatalogError } from '../catalog/catalog-error.js';
import { packageVersion } from '../package-root.js';
import { Problem } from '../state/problem.js';
import { problemText } from '../text/answers.js';
import { EXIT, type ExitCode, print, printJson, type Terminal, UsageError } from './terminal.js';

const HELP_FOOTER = `
Examples:
  arbiter resolve question.yaml --choose "Mending Hands"
  arbiter card lightning bolt
  arbiter check deck.txt

Exit codes:
  0 answered    1 refused, not found or not supported    2 bad command or input
  3 a player must decide    70 a fault in Arbiter

Cards and cached answers are kept in ARBITER_HOME, by default ~/.arbiter.`;

const REQUEST_FILE = 'a request in JSON or YAML; standard input if absent or -';

/** Makes the handler of a command whose code is loaded only when it runs. */
type Lazily = <Arguments extends unknown[]>(
  load: () => Promise<(terminal: Terminal, ...args: Arguments) => ExitCode | Promise<ExitCode>>,
) => (...args: Arguments) => Promise<void>;

/** Runs the command line `args`, and gives its exit code. */
export async function run(args: readonly string[], terminal: Terminal): Promise<ExitCode> {
  let exitCode: ExitCode = EXIT.done;
  const lazily: Lazily =
    (load) =>
    async (...given) => {
      exitCode = await (await load())(terminal, ...given);
    };
  const program = new Command('arbiter')
    .description('Rulings for Magic: The Gathering, with the rule behind each step.')
    .version(packageVersion())
    .addHelpText('after', HELP_FOOTER)
    .configureOutput({
      writeOut: (text) => terminal.stdout.write(text),
      writeErr: (text) => terminal.stderr.write(text),
    })
    .exitOverride();
  addServers(program, lazily);
  addRulings(program, lazily);
  addLookups(program, lazily);
  addCatalog(program, lazily);
  try {
    await program.parseAsync(args, { from: 'user' });
    return exitCode;
  } catch (error) {
    return report(error, terminal, args.includes('--json'));
  }
}

function addServers(program: Command, lazily: Lazily): void {
  program
    .command('serve')
    .description('Run the API, the playground and MCP on this machine')
    .option('-p, --port <number>', 'default: PORT, else 8787; 0 takes any free port')
    .option('--host <address>', 'default: 127.0.0.1')
    .action(lazily(async () => (await import('./serve.js')).serveCommand));
  program
    .command('mcp')
    .description('Serve MCP on standard input and output')
    .action(lazily(async () => (await import('./mcp.js')).mcpCommand));
}

function answering(program: Command, name: string, description: string): Command {
  return program.command(name).description(description).option('--json', "print the API's JSON");
}

function addRulings(program: Command, lazily: Lazily): void {
  const onGame = (name: string, description: string): Command =>
    answering(program, name, description)
      .argument('[file]', REQUEST_FILE)
      .option('--ignore-unsupported', 'go on without lines that are not understood');
  const playing = (name: string, description: string): Command =>
    onGame(name, description)
      .option('-c, --choose <answer>', 'answer the next decision; may be repeated', collect)
      .option('--explain', "show each permanent's layers");
  playing('resolve', 'Say what happens, step by step')
    .option('--defaults', 'take the default of each open decision')
    .option('--every-step', 'also log passes, empty steps and the tapping of lands')
    .action(lazily(async () => (await import('./rulings.js')).resolveCommand));
  playing('outcomes', 'List every distinct way that it can end').action(
    lazily(async () => (await import('./rulings.js')).outcomesCommand),
  );
  onGame('actions', 'List what a player may legally do in a state')
    .option('--player <id>', 'default: whoever has priority')
    .action(lazily(async () => (await import('./rulings.js')).actionsCommand));
}

function collect(value: string, earlier: readonly string[] = []): string[] {
  return [...earlier, value];
}

function addLookups(program: Command, lazily: Lazily): void {
  answering(program, 'card', 'Show a card, its rulings, and whether it is understood')
    .argument('<name...>', "the card's name, or either face's")
    .action(lazily(async () => (await import('./lookups.js')).cardCommand));
  answering(program, 'rule', 'Show a rule of the Comprehensive Rules')
    .argument('<number...>', 'such as 613.8, or a keyword such as trample')
    .action(lazily(async () => (await import('./lookups.js')).ruleCommand));
  answering(program, 'check', 'Say which cards of a deck are understood')
    .argument('[decklist]', 'as Arena, MTGO or Moxfield export it; standard input if absent or -')
    .action(lazily(async () => (await import('./check.js')).checkCommand));
}

function addCatalog(program: Command, lazily: Lazily): void {
  const cards = program.command('cards').description('Fill the catalog: cards sync, cards import');
  cards
    .command('sync')
    .description("Download Scryfall's cards and rulings")
    .option('--rules <url-or-file>', 'also import the Comprehensive Rules, as plain text')
    .option('--scryfall <url>', "a mirror of Scryfall's API; default: ARBITER_SCRYFALL_URL, else Scryfall")
    .option('--replace', 'start from an empty catalog')
    .action(lazily(async () => (await import('./cards.js')).syncCommand));
  cards
    .command('import')
    .description('Add Scryfall or MTGJSON files, gzipped or not, or the Comprehensive Rules')
    .argument('<files...>', 'files or URLs; - is standard input')
    .option('--replace', 'start from an empty catalog')
    .action(lazily(async () => (await import('./cards.js')).importCommand));
}

function report(error: unknown, { stdout, stderr }: Terminal, asJson: boolean): ExitCode {
  if (error instanceof CommanderError) return error.exitCode === 0 ? EXIT.done : EXIT.badInput;
  if (error instanceof Problem) {
    if (asJson) printJson(stdout, error);
    else print(stderr, problemText(error.toJSON()));
    if (error.code === 'internal') return EXIT.fault;
    return error.code === 'invalid_request' || error.code === 'too_large' ? EXIT.badInput : EXIT.refused;
  }
  // A system's error, such as a full disk, names its call and its path.
  if (error instanceof CatalogError || error instanceof UsageError || (error instanceof Error && 'syscall' in error)) {
    print(stderr, error.message);
    return EXIT.badInput;
  }
  print(stderr, `Arbiter failed. Please report this, with the input:\n${inspect(error)}`);
  return EXIT.fault;
}
