import type { Filter } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { current } from '../layers/index.js';
import type { Replacing } from '../replacement/replacing.js';
import type { Frame } from './frame.js';
import type { Game } from './game.js';
import { counted, plural } from './names.js';
import type { Entity } from './object.js';

// How a choice that an effect offers is put to a player, and under which rule.

function ruleOfReplacing({ event, replacer }: Replacing): string {
  if (event.to === 'battlefield') return '614.12a';
  return someNode(replacer.effect, (node) => 'kind' in node && node.kind === 'prevent') ? '615.1' : '614.1';
}

/** The rule for a choice that is made now: in a replacement effect, for a cost, or as something resolves. */
export function choiceRule({ run: { replacing, paying } }: Game): string {
  if (replacing) return replacing.replacer.rules?.rule ?? ruleOfReplacing(replacing);
  return paying ? '601.2h' : '608.2d';
}

const PURPOSES = new Map<unknown, string>([
  ...['sacrifice', 'discard', 'exile', 'destroy', 'tap', 'untap', 'reveal', 'copy'].map(
    (it) => [it, `to ${it}`] as const,
  ),
  ['matchCounters', 'to get more counters'],
  ['addCounters', 'to get counters'],
  ['ringBearer', 'to be the Ring-bearer'],
  ['hand', 'to put into a hand'],
  ['battlefield', 'to put onto the battlefield'],
  ['graveyard', 'to put into a graveyard'],
  ['library', 'to put into a library'],
]);

const RULES = new Map([
  ['to discard', '701.9b'],
  ['to sacrifice', '701.21a'],
]);

const fieldOf = (node: unknown, field: string): unknown =>
  typeof node === 'object' && node !== null ? Reflect.get(node, field) : undefined;

/** The name of the first pile that is made of what the slot holds (700.3). */
function pileOf(text: unknown, slot: unknown): string | undefined {
  let name: string | undefined;
  someNode(text, (node) => {
    if (fieldOf(node, 'kind') === 'pile' && someNode(node, (part) => fieldOf(part, 'slot') === slot))
      name = String(fieldOf(node, 'name'));
    return name !== undefined;
  });
  return name;
}

/** What the ability does with those that it has chosen by this filter, if that takes a few words. */
function purposeOf(game: Game, { ability, source }: Frame, filter: Filter): string | undefined {
  const parts = game.run.resolving?.item?.parts.map(({ instruction }) => instruction);
  // A spell's additional cost is an ability apart from its instructions.
  const text = ability ?? (game.run.paying ? current(game, source).abilities.map((held) => held.ability) : parts);
  const objectOf = (node: unknown): unknown => fieldOf(node, 'what') ?? fieldOf(node, 'of') ?? fieldOf(node, 'on');
  const verbOf = (test: (object: unknown) => boolean): object | undefined => {
    let found: object | undefined;
    someNode(text, (node) => {
      if (test(objectOf(node))) found = node;
      return found !== undefined;
    });
    return found;
  };
  // A verb may have narrowed the filter, and a choice may be kept in a slot for a later verb.
  const first = verbOf(
    (it) => fieldOf(it, 'kind') === 'choose' && someNode(filter, (node) => node === fieldOf(it, 'filter')),
  );
  const slot = fieldOf(first, 'kind') === 'note' ? fieldOf(first, 'as') : undefined;
  const verb = slot === undefined ? first : verbOf((it) => fieldOf(it, 'slot') === slot);
  const pile = slot !== undefined && pileOf(text, slot);
  if (pile) return `to put into ${pile}`;
  const words = [
    fieldOf(verb, 'how'),
    fieldOf(verb, 'kind'),
    fieldOf(verb, 'mark'),
    fieldOf(fieldOf(verb, 'to'), 'zone'),
  ];
  return words.map((word) => PURPOSES.get(word)).find(Boolean);
}

function nounFor(game: Game, pool: readonly Entity[], filter: Filter): string {
  if (pool.some(({ is }) => is === 'player')) return pool.every(({ is }) => is === 'player') ? 'player' : 'recipient';
  const objects = pool.filter((entity) => entity.is === 'object');
  if (objects.every(({ zone }) => zone === 'stack')) return 'spell';
  if (objects.some(({ zone }) => zone !== 'battlefield')) return 'card';
  // That all of them happen to be artifacts does not mean that it has to be one.
  const isOpen = someNode(
    filter,
    (node) => fieldOf(node, 'kind') === 'not' && fieldOf(fieldOf(node, 'filter'), 'quality') === 'type',
  );
  const shared = isOpen
    ? undefined
    : ['Creature', 'Land', 'Artifact'].find((type) => objects.every((it) => current(game, it).types.includes(type)));
  return shared?.toLowerCase() ?? 'permanent';
}

/** "5 damage", "2 +1/+1 counters": what this text divides or distributes. */
export function dividedWords(total: number, text = ''): string {
  if (/\bdamage\b[^.]* divided\b/.test(text)) return `${total} damage`;
  const counter = /\bdistribute [^.]*?(\S+ counter)/i.exec(text)?.[1];
  return counter ? plural(total, counter) : String(total);
}

/** "a creature to sacrifice", "up to 2 cards", with the rule under which they are chosen. */
export function choiceWords(
  game: Game,
  frame: Frame,
  filter: Filter,
  pool: readonly Entity[],
  min: number,
  max: number,
): { what: string; rule: string; isPlain: boolean } {
  const noun = pool.length > 0 ? nounFor(game, pool, filter) : 'object';
  const most = max === 1 && min === 0 ? `one ${noun}` : counted(max, noun);
  const amount = min >= max ? most : min === 0 ? `up to ${most}` : `${min} to ${most}`;
  const purpose = purposeOf(game, frame, filter) ?? (game.run.paying && 'as a cost');
  const general = choiceRule(game);
  const rule = general === '608.2d' ? (RULES.get(purpose ?? '') ?? general) : general;
  return { what: purpose ? `${amount} ${purpose}` : amount, rule, isPlain: purpose !== undefined };
}

/** Why something cannot be chosen, with the rule of the keyword action if that, and not the card, rules it out. */
export function withRuleOfVerb(why: string | undefined, what: string, { ability }: Frame): string | undefined {
  if (why?.endsWith(' controls it.') && what.endsWith(' to sacrifice'))
    return `${why} A player can sacrifice only what they control (rule 701.21a).`;
  return why?.endsWith(' has no counters.') && /\bproliferate/i.test(ability?.text ?? '')
    ? `${why} Proliferate chooses any number of permanents and players, but only those with a counter (rule 701.34a).`
    : why;
}
