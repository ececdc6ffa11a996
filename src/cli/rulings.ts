import { arbiterHome } from '../catalog/open-catalog.js';
import { openLibrary } from '../service/open-library.js';
import { isRecord } from '../state/json.js';
import type { WireDecision } from '../state/schema/index.js';
import { actionsText, outcomesText, resolutionText } from '../text/answers.js';
import { shellQuoted } from '../text/curl.js';
import { parseData, readText } from './input.js';
import { EXIT, type ExitCode, type JsonFlag, printAnswer, type Terminal } from './terminal.js';

export interface RulingFlags extends JsonFlag {
  choose?: string[];
  defaults?: boolean;
  everyStep?: boolean;
  explain?: boolean;
  ignoreUnsupported?: boolean;
}

export async function resolveCommand(
  terminal: Terminal,
  file: string | undefined,
  flags: RulingFlags,
): Promise<ExitCode> {
  const { arbiter } = openLibrary(arbiterHome(terminal.env));
  const answer = arbiter.resolve(arbiter.parse(withFlags(await readRequest(terminal, file), flags)));
  const hint = answer.decision
    ? `\n  Run the command again with --choose ${shellQuoted(usualChoice(answer.decision))} or another answer, or see every ending with "outcomes".`
    : '';
  printAnswer(terminal, flags, answer, resolutionText(answer, flags) + hint);
  return answer.decision ? EXIT.decision : EXIT.done;
}

/** The decision's default as a person would type it: by its name, where that is enough. */
function usualChoice({ default: usual, options = [] }: WireDecision): string {
  const name = options.find(({ value }) => value === usual)?.name;
  if (name && options.filter((option) => option.name === name).length === 1) return name;
  return typeof usual === 'string' ? usual : JSON.stringify(usual);
}

export async function outcomesCommand(
  terminal: Terminal,
  file: string | undefined,
  flags: RulingFlags,
): Promise<ExitCode> {
  const { arbiter } = openLibrary(arbiterHome(terminal.env));
  const answer = arbiter.outcomes(arbiter.parse(withFlags(await readRequest(terminal, file), flags)));
  printAnswer(terminal, flags, answer, outcomesText(answer));
  return EXIT.done;
}

export interface ActionsFlags extends JsonFlag {
  player?: string;
  ignoreUnsupported?: boolean;
}

/** Reads only the state of its input, which may thus be a request or an earlier answer. */
export async function actionsCommand(
  terminal: Terminal,
  file: string | undefined,
  flags: ActionsFlags,
): Promise<ExitCode> {
  const { arbiter } = openLibrary(arbiterHome(terminal.env));
  const given = await readRequest(terminal, file);
  const unsupported = isRecord(given) && isRecord(given.options) ? given.options.unsupported : undefined;
  const request = isRecord(given)
    ? { state: given.state, player: flags.player ?? given.player, options: { unsupported } }
    : given;
  const answer = arbiter.legalActions(arbiter.parseActions(withFlags(request, flags)));
  printAnswer(terminal, flags, answer, actionsText(answer));
  return EXIT.done;
}

/** A scenario or a stored resolution stands for its request. */
async function readRequest(terminal: Terminal, file: string | undefined): Promise<unknown> {
  const data = parseData(await readText(terminal, file));
  return isRecord(data) && !('state' in data) && isRecord(data.request) ? data.request : data;
}

/** Whatever is malformed is left as it is, for validation to report. */
function withFlags(request: unknown, { choose, defaults, explain, ignoreUnsupported }: RulingFlags): unknown {
  if (!isRecord(request)) return request;
  const choices = request.choices ?? [];
  const options = request.options ?? {};
  const set = {
    ...(defaults && { decisions: 'default' }),
    ...(explain && { explain }),
    ...(ignoreUnsupported && { unsupported: 'ignore' }),
  };
  return {
    ...request,
    ...(choose && Array.isArray(choices) && { choices: [...choices, ...choose.map(readChoice)] }),
    ...(isRecord(options) && { options: { ...options, ...set } }),
  };
}

/** JSON where it is JSON, so that a name needs no quotes of its own. */
function readChoice(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return text;
  }
}
