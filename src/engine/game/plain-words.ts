import type { Instruction, TargetSpec } from '../../model/ability.js';
import { COLOR_NAMES, isColor } from '../../model/mana.js';
import { definedSlot, type Selector, type Slot } from '../../model/query.js';
import { instructionsOf, perNode } from '../../model/walk.js';
import { isHiddenZone } from '../../model/zones.js';
import { followed, select } from '../query/select.js';
import { CHOSEN } from '../query/words.js';
import type { Frame } from './frame.js';
import type { Game } from './game.js';
import { listCounted, listWords, nameOf } from './names.js';
import { type Entity, isObject, isPlayer } from './object.js';

// Rules text with what it means here and now in place of "you", "it", "target creature" and "the chosen color".
// Words are left as they are wherever it is not certain what they stand for.

/** What a node refers to that is settled before it does anything. */
interface References {
  /** With the selector, where only some of a slot are meant. */
  things: Map<Slot, Selector | undefined>;
  words: Set<Slot>;
  self: boolean;
  /** It also refers to objects that are worked out from others: "the exiled card", "the creature that it blocks". */
  derived: boolean;
}

/** Under these keys are things that happen later, which fill the slots of an event anew. */
const LATER = new Set(['effect', 'body', 'while', 'condition', 'onStack', 'onCast']);
/** What is only counted is not what the sentence is about. */
const NUMBERS = new Set(['amount', 'count', 'times', 'terms', 'power', 'toughness', 'shield']);

const isAmongSlot = (node: object): node is Extract<Selector, { kind: 'among' }> & { of: { kind: 'slot' } } =>
  'kind' in node && node.kind === 'among' && 'of' in node && Reflect.get(Object(node.of), 'kind') === 'slot';

const OF_PLAYERS = new Set<unknown>(['controller', 'owner', 'opponents', 'teammates', 'defendingPlayer']);

const isDerived = (node: object): boolean =>
  'kind' in node &&
  (node.kind === 'top' ||
    node.kind === 'past' ||
    ('of' in node && 'relation' in node && !OF_PLAYERS.has(node.relation)));

/** The beginning of a step has no objects, so those of the event before it are still meant. */
const awaitsStep = (node: object): boolean =>
  'on' in node && Array.isArray(node.on) && node.on.every(({ type }) => type === 'stepBegan');

const referencesOf = perNode((root: object): References => {
  const found: References = { things: new Map(), words: new Set(), self: false, derived: false };
  const ownTargets: Slot[] = [];
  const isRebound = (slot: Slot): boolean => slot.startsWith(awaitsStep(root) ? 'event.player' : 'event.');
  const visit = (node: unknown, key: string, isLater: boolean, isApart: boolean): void => {
    if (typeof node !== 'object' || node === null) return;
    const kind = 'kind' in node ? node.kind : undefined;
    found.derived ||= !isApart && isDerived(node);
    const some = isAmongSlot(node) ? node : undefined;
    const slot = 'slot' in node && typeof node.slot === 'string' ? node.slot : some?.of.slot;
    if (key === 'words' && (slot || kind === 'chosen')) found.words.add(slot ?? CHOSEN);
    else if (slot && key === 'targets') ownTargets.push(slot);
    else if (kind === 'self') found.self ||= !isApart;
    else if (slot && (some || kind === 'slot') && !isApart && !(isLater && isRebound(slot)))
      found.things.set(slot, some ?? found.things.get(slot));
    for (const [name, child] of Object.entries(node)) {
      // The sentence names those that are modified as its subject.
      if ((kind === 'modify' && name === 'affected') || (kind === 'among' && name === 'of')) continue;
      visit(
        child,
        Array.isArray(node) ? key : name,
        isLater || LATER.has(name),
        isApart || name === 'abilities' || NUMBERS.has(name),
      );
    }
  };
  visit(root, '', false, false);
  for (const slot of ownTargets) found.things.delete(slot);
  return found;
});

const NOUN =
  '(?:creature or planeswalker|card|creature|permanent|spell|token|land|artifact|enchantment|planeswalker|source|copy)';
const SELF = new RegExp(`~|\\b[Tt]his (?:${NOUN}|[A-Z][a-z]+)\\b`, 'g');
const HOST = new RegExp(`\\b(?:[Ee]nchanted|[Ee]quipped) ${NOUN}\\b`, 'g');
const DEFINITE = `\\b(?:[Tt]hat|[Tt]hose|[Tt]he(?: exiled| chosen| revealed)?) ${NOUN}s?\\b(?! (?:card|spell|token|type)s?\\b)(?: an opponent controls| you (?:don't )?control\\b)?`;
const DESCRIBED = `\\b[Aa]n? (?:[a-z]+ ){0,3}${NOUN} of your choice(?: with [a-z]+)?|\\b(?:[Aa] creature|[Cc]reatures) dealt damage this way`;
/** After targets, this says how they were to be chosen, which is over once they are named. */
const HOW_CHOSEN = /^ (?:of an opponent's choice|that share an? (?:color|(?:\w+ )?type))/;
const OWNER = new RegExp(`\\b[Tt]hat ${NOUN}'s owner\\b`);
const THING = new RegExp(`${DEFINITE}|${DESCRIBED}`);
const THING_OR_PRONOUN = new RegExp(
  `${DEFINITE}|${DESCRIBED}|\\b(?:[Ii]t|[Tt]hem|[Tt]hey(?! (?:control|own)\\b)|[Hh]e|[Ss]he|him)\\b(?!'[sr])|^Its\\b`,
);
/** After something new has been mentioned, "it" and "that creature" may mean that. */
const SOMETHING_NEW =
  /\b(?:an?(?! copy of )|each|any|another|next(?! (?:time|end|turn|upkeep|untap|combat|\d|X))) (?![^,]*among)/i;
const PLURAL = /^(?:th(?:em|ey|ose)\b|the .*s$)/i;
const PLAYER = /\b(?:[Tt]hat|[Tt]he) (?:player|opponent)\b|^They\b/g;
const KIND_OF_WORD = '(?:color|(?:creature |basic land |land |card )?type)';
const WORD = new RegExp(
  `\\b(?:the ${KIND_OF_WORD} of your choice|(?:the chosen|that) ${KIND_OF_WORD}|with the chosen name)`,
  'g',
);
const DEED =
  '(?:control|own|cast|play|activate|gain|lose|skip|draw|exile|put|create|pay|return|sacrifice|discard|choose|attack|tap|destroy|remove|have|do)';
const YOU = new RegExp(`\\b[Yy]ou(?:(r)|( next)? (${DEED})(n't)?(?: (or|and) (${DEED}))?)?\\b(?!')`, 'g');

const thirdPerson = (verb: string): string => (verb === 'have' ? 'has' : verb === 'do' ? 'does' : `${verb}s`);

const VERB_FORMS: [singular: string, plural: string][] = [
  ["doesn't", "don't"],
  ['is', 'are'],
  ['has', 'have'],
  ...['attack', 'block', 'enter', 'gain', 'assign', 'remain', 'phase'].map((verb): [string, string] => [
    `${verb}s`,
    verb,
  ]),
];

/** Names are kept out of the text, each as one private character, so that no word of a name is taken for the text's. */
const FIRST_MARK = 0xe000;
const MARK = /[\ue000-\ue0ff]/g;
const ONE_OF = /\b(?:one|either) of ([\ue000-\ue0ff])(?!'s)/;
/** "It", later in the sentence, is any one of several. */
const IF_EACH = /(?<=^[Ii]f )[\ue000-\ue0ff](?= would .*, it )/;
const MARKED_SUBJECT = /(?<=^|, |\bas )([\ue000-\ue0ff]) ([a-z']+)/g;

/** What a creature blocks or attacks is not that creature. */
const AFTER_FIGHTER = /^(?:[Yy]ou |may have )*[\ue000-\ue0ff] (?:block|attack)s? $/;

/** What was said of "those cards", once they have turned out to be one. */
const ofJustOne = (said: string): string =>
  said
    .replace(/\bthey remain\b/g, 'it remains')
    .replace(/\b(cast|play) them\b/g, '$1 it')
    .replace(/\btheir owner(?:'s|s') (control|hand|graveyard)s?\b/g, "its owner's $1");

/** A pronoun may also mean whatever has been named before it. */
const isUnclear = (words: string, before: string): boolean =>
  SOMETHING_NEW.test(before) || (!words.includes(' ') && before.search(MARK) >= 0 && !AFTER_FIGHTER.test(before));

/** What the spell whose frame this is was told to do, as it resolves or afterwards. */
export function instructionsOfSpell({ run }: Game, { source }: Frame): Instruction[] {
  const parts =
    source.item?.parts ?? (run.resolving?.item?.frame.source === source ? run.resolving.item.parts : undefined);
  if (parts) return parts.map(({ instruction }) => instruction);
  const asked = run.whatIfTexts?.get(source);
  if (asked) return [asked];
  const abilities = source.card?.faces.flatMap((face) => face.abilities) ?? [];
  return abilities.flatMap((ability) => (ability.kind === 'spell' ? instructionsOf(ability.body) : []));
}

/** The longest first, as "target creature" is also a part of "up to one other target creature". */
function targetsOf(game: Game, frame: Frame): TargetSpec[] {
  const { ability } = frame;
  const own = ability && 'body' in ability ? instructionsOf(ability.body) : instructionsOfSpell(game, frame);
  return own.flatMap((it) => it.targets).sort((first, second) => second.text.length - first.text.length);
}

/** A card in a hand or a library is not to be named. */
export const isHidden = (entity: Entity): boolean => entity.is === 'object' && isHiddenZone(entity.zone);

/** What has gone to a hand or a library is still known as what everyone saw. */
function lastSeen(frame: Frame, entity: Entity): Entity {
  const now = followed(frame, entity);
  return isHidden(now) ? entity : now;
}

/** What each slot holds now. */
function heldIn(game: Game, frame: Frame, { things }: References): Map<Slot, Entity[]> {
  const held = new Map<Slot, Entity[]>();
  for (const [slot, some] of things) {
    const all = frame.slots.get(slot)?.entities ?? [];
    const meant = some && !all.some(isHidden) ? select(game, some, frame) : all;
    if (frame.slots.get(slot)?.entities)
      held.set(
        slot,
        meant.map((entity) => lastSeen(frame, entity)),
      );
  }
  return held;
}

/** The group, if all are the same one. */
function onlyGroup(groups: readonly Entity[][]): Entity[] | undefined {
  const [first] = groups;
  const isSame = (group: Entity[]): boolean =>
    group.length === first?.length && group.every((it, at) => it === first[at]);
  return first?.length && groups.every(isSame) && !first.some(isHidden) ? first : undefined;
}

/** A token that is a copy is not to be taken for its original. */
function tokenOrName(game: Game, entity: Entity): string {
  const name = nameOf(game, entity);
  return entity.is === 'object' && entity.kind === 'token' && !/^an? | Token$/.test(name) ? `${name} Token` : name;
}

/** The value of X, if it is settled. */
function valueOfX({ slots, x, ability }: Frame): number | undefined {
  const [defined, another] = [...slots].filter(([slot]) => slot.startsWith(definedSlot('')));
  if (defined) return another ? undefined : defined[1].amount;
  return ability && !ability.text.includes('here X is') ? x : undefined;
}

/** "red", "Goblin". */
export const wordsInPlain = (words: readonly string[]): string =>
  listWords(words.map((word) => (isColor(word) ? COLOR_NAMES[word] : word)));

/** "an artifact", "a Goblin". */
export const withArticle = (noun: string): string => `${/^[AEIOUaeiou]/.test(noun) ? 'an' : 'a'} ${noun}`;

export interface Keeping {
  /** It stays a quotation, which speaks to its controller. */
  you?: true;
  /** "It" and "they" mean a subject that is not a part of this text. */
  pronouns?: true;
}

/** `text` is the words of `node`. An ability that it quotes is left as it is, but for its card's name. */
export function inPlainWords(game: Game, text: string, node: object, frame: Frame, keeping: Keeping = {}): string {
  const { source, controller } = frame;
  const kept: { words: string; count?: number }[] = [];
  const mark = (words: string, count?: number): string =>
    String.fromCharCode(FIRST_MARK + kept.push({ words, count }) - 1);
  const mentioned = new Set<Entity>();
  const named = (entities: readonly Entity[]): string => {
    for (const entity of entities) mentioned.add(entity);
    return mark(
      listCounted(entities.map((entity) => (entity === source ? nameOf(game, source) : tokenOrName(game, entity)))),
      entities.length,
    );
  };
  const references = referencesOf(node);
  const held = heldIn(game, frame, references);

  let said = text.replace(/"[^"]*"/g, (quoted) => mark(quoted.replaceAll('~', () => nameOf(game, source))));
  const targets = held.size > 0 && /target/i.test(said) ? targetsOf(game, frame) : [];
  for (const { slot, text: words } of targets) {
    const entities = held.get(slot);
    const at = said.toLowerCase().indexOf(words.toLowerCase());
    if (!entities || at < 0 || entities.some(isHidden)) continue;
    const rest = said.slice(at + words.length).replace(HOW_CHOSEN, '');
    said = said.slice(0, at) + (entities.length > 0 ? named(entities) : mark('nothing', 1)) + rest;
    // "That player" may follow, and mean the target again.
    if (!entities.every(isPlayer)) held.delete(slot);
  }

  said = said.replace(SELF, () => named([source]));
  const { attachedTo } = source;
  if (attachedTo) said = said.replace(HOST, () => named([attachedTo]));
  const groups = [...held.values()];
  const others = groups.filter(
    (group) => group.every(isObject) && !(group[0] && group.every((it) => mentioned.has(it))),
  );
  const isOfSelf = references.self && !mentioned.has(source);
  const things = onlyGroup(others.length === 0 && isOfSelf ? [[source]] : others);
  const arePronounsClear = !keeping.pronouns && !(isOfSelf && others.length > 0);
  const [only, second] = things ?? [];
  if (only?.is === 'object' && !second && !references.derived)
    said = said.replace(OWNER, (words, at: number, all: string) =>
      isUnclear(words, all.slice(0, at)) ? words : mark(only.owner.id, 1),
    );
  const thing = things && !references.derived && (arePronounsClear ? THING_OR_PRONOUN : THING).exec(said);
  if (things && thing) {
    const [words] = thing;
    const before = said.slice(0, thing.index);
    const after = said.slice(thing.index + words.length);
    const isPlural = PLURAL.test(words);
    if (!isUnclear(words, before) && !(others.length === 0 && isPlural))
      said = before + named(things) + (words === 'Its' ? "'s" : '') + (isPlural && !second ? ofJustOne(after) : after);
  }
  const players = onlyGroup(groups.filter((group) => group.length > 0 && group.every(isPlayer)));
  if (players) said = said.replace(PLAYER, () => named(players));
  if (players?.length === 1)
    said = said.replace(/\bthey (control|own)\b/, (words, verb: string, at: number, all: string) =>
      /\b(?:each|an?|another) (?:player|opponent)\b/i.test(all.slice(0, at)) ? words : `${named(players)} ${verb}s`,
    );

  const x = /\bX\b/.test(said) && !said.includes('here X is') ? valueOfX(frame) : undefined;
  if (x !== undefined) said = said.replace(/\bX\b/g, String(x));

  const [chosen, another] = references.words;
  const words = chosen && !another ? frame.slots.get(chosen)?.words : undefined;
  if (words?.length)
    said = said.replace(WORD, (phrase, at: number, all: string) => {
      if (phrase.endsWith('name')) return `named ${mark(listWords(words))}`;
      const isNoun = phrase.includes('type') && /(?:becomes?|is) $/.test(all.slice(0, at));
      if (all.endsWith('of ', at))
        return mark(`the ${phrase.includes('type') ? 'type' : 'color'} ${wordsInPlain(words)}`);
      return mark(isNoun ? withArticle(listWords(words)) : wordsInPlain(words));
    });

  if (!keeping.you)
    said = said
      .replace(/(?<=\b[Yy]ou skip )your/, 'their')
      .replace(/\b([Yy]ou)'ve\b/g, '$1 have')
      .replace(YOU, (_, isOwner, next = '', verb, not = '', joint, second, at: number, all: string) => {
        // "Have you draw" keeps the bare verb.
        const form = /\bha(?:ve|s) $/.test(all.slice(0, at)) ? String : thirdPerson;
        const deeds = verb ? `${next} ${form(verb)}${not}${second ? ` ${joint} ${form(second)}` : ''}` : '';
        return mark(controller.id) + (isOwner ? "'s" : deeds);
      });

  const keptAs = (sign: string): (typeof kept)[number] | undefined => kept[sign.charCodeAt(0) - FIRST_MARK];
  const isSeveral = (sign: string): boolean => (keptAs(sign)?.count ?? 1) > 1;
  return said
    .replace(ONE_OF, (words, sign: string) => (isSeveral(sign) ? words : sign))
    .replace(IF_EACH, (sign) => (isSeveral(sign) ? `any of ${sign}` : sign))
    .replace(MARKED_SUBJECT, (words, sign: string, verb: string) => {
      const count = keptAs(sign)?.count;
      const forms = count === undefined ? undefined : VERB_FORMS.find((pair) => pair.includes(verb));
      return forms ? `${sign} ${forms[count === 1 ? 0 : 1]}` : words;
    })
    .replace(MARK, (sign) => keptAs(sign)?.words ?? sign);
}
