import type { Catalog } from '../../catalog/catalog.js';
import { isRecord, sortedRecord } from '../json.js';
import { Problem, quote } from '../problem.js';
import { SPECIAL_ACTIONS } from '../schema/actions.js';
import {
  actionsRequestSchema,
  type CanonicalActionsRequest,
  type CanonicalRequest,
  type FullOptions,
  type KeyedChoice,
  resolveRequestSchema,
  type WireAction,
  type WireAnswer,
  type WireChoice,
  type WireOptions,
} from '../schema/index.js';
import { speller } from '../schema/values.js';
import { compiledWhenHot, validate } from '../validate/validate.js';
import { spellAbilityWord } from './ability-word.js';
import type { Names } from './names.js';
import { canonicalState, canonicalTargets } from './state.js';

const resolveSchema = compiledWhenHot(resolveRequestSchema);
const actionsSchema = compiledWhenHot(actionsRequestSchema);

const spellSpecial = speller(SPECIAL_ACTIONS);

/** The requests that were sent with `action`. Their canonical form has `actions`, but an error points at what was sent. */
const sentWithOneAction = new WeakSet<readonly WireAction[]>();

export const actionPointer = ({ actions }: CanonicalRequest, index: number): string =>
  sentWithOneAction.has(actions) ? '/action' : `/actions/${index}`;

/** Spells the references of a freshly validated action, in place. Validation has put its keys in order. */
function spellAction(action: WireAction, names: Names, pointer: string): WireAction {
  const spell = (typed: string): string => names.reference(typed);
  if (action.player !== undefined) action.player = names.player(action.player, `${pointer}/player`, 'illegal_action');
  if ('card' in action) action.card = spell(action.card);
  if ('source' in action) action.source = spell(action.source);
  if ('face' in action && action.face) action.face = spell(action.face);
  if ('using' in action && action.using) action.using = action.using.toLowerCase();
  if ('targets' in action) action.targets = canonicalTargets(names, action.targets);
  if ('pay' in action) action.pay &&= action.pay.flatMap((typed) => names.repeated(typed, `${pointer}/pay`));
  if (action.type === 'special') action.name = String(spellSpecial(action.name));
  if (action.type === 'attack') {
    action.attackers = action.attackers.flatMap((entry) => {
      const { attacker, defender } = typeof entry === 'string' ? { attacker: entry, defender: undefined } : entry;
      const against = defender && spell(defender);
      return names.repeated(attacker, `${pointer}/attackers`).map((name) => ({ attacker: name, defender: against }));
    });
  }
  if (action.type === 'block') {
    action.blocks = action.blocks.map(({ blocker, attacker }) => ({
      blocker: spell(blocker),
      attacker: spell(attacker),
    }));
  }
  return action;
}

export function isKeyed(choice: WireChoice): choice is KeyedChoice {
  return isRecord(choice) && typeof choice.key === 'string';
}

function canonicalAnswer(answer: WireAnswer, names: Names): WireAnswer {
  const spell = (typed: string): string => names.reference(typed.trim());
  if (typeof answer === 'string') return spell(answer);
  if (Array.isArray(answer)) return answer.map((item) => (typeof item === 'string' ? spell(item) : item));
  if (typeof answer !== 'object') return answer;
  return sortedRecord(Object.entries(answer).map(([option, amount]) => [spell(option), amount]));
}

/** Choices keep their places, so that an error can point at one. */
function canonicalChoices(choices: readonly WireChoice[], names: Names): WireChoice[] {
  const answers = new Map<string, string>();
  return choices.map((choice, index) => {
    if (!isKeyed(choice)) return canonicalAnswer(choice, names);
    const answer = canonicalAnswer(choice.answer, names);
    const written = JSON.stringify(answer);
    if ((answers.get(choice.key) ?? written) !== written) {
      const detail = `The decision ${quote(choice.key)} has two different answers.`;
      throw new Problem('invalid_choice', detail, { pointer: `/choices/${index}` });
    }
    answers.set(choice.key, written);
    return { key: choice.key, answer };
  });
}

function canonicalOptions(options: WireOptions, names: Names): FullOptions {
  const priority = options.priority ?? 'lenient';
  return {
    until: priority === 'strict' ? 'priority' : (options.until ?? 'stackEmpty'),
    decisions: options.decisions ?? 'ask',
    unsupported: options.unsupported ?? 'refuse',
    priority,
    seed: options.seed,
    viewer: options.viewer && names.player(options.viewer, '/options/viewer', 'invalid_request'),
    explain: options.explain ?? false,
  };
}

/** Validates the parsed JSON of a request to resolve, and gives the one form of all requests that mean the same. */
export function canonicalRequest(catalog: Catalog, body: unknown): CanonicalRequest {
  const request = validate(resolveSchema(), body);
  if (request.action && request.actions?.length) {
    throw new Problem('invalid_request', 'Give either "action" or "actions", not both.', { pointer: '/action' });
  }
  const { state, names } = canonicalState(catalog, request.state);
  const actions = request.action
    ? [spellAction(request.action, names, '/action')]
    : (request.actions ?? []).map((action, index) => spellAction(action, names, `/actions/${index}`));
  for (const action of actions) spellAbilityWord(catalog, state.cards ?? [], action);
  if (request.action) sentWithOneAction.add(actions);
  return {
    state,
    actions,
    choices: canonicalChoices(request.choices ?? [], names),
    options: canonicalOptions(request.options ?? {}, names),
  };
}

export function canonicalActionsRequest(catalog: Catalog, body: unknown): CanonicalActionsRequest {
  const request = validate(actionsSchema(), body);
  const { state, names } = canonicalState(catalog, request.state);
  return {
    state,
    player: request.player && names.player(request.player, '/player', 'invalid_request'),
    options: { unsupported: request.options?.unsupported ?? 'refuse' },
  };
}
