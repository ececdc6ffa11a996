import type { Ability } from '../../model/ability.js';
import type { Characteristics } from '../../model/characteristics.js';
import type { Change } from '../../model/continuous.js';
import type { LastingEffect } from '../../model/effect.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import { isSelf, perNode, someNode } from '../../model/walk.js';
import { isDoubleFaced } from '../effects/verbs/permanents.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import { type Entity, type GameObject, isObject } from '../game/object.js';
import { withArticle, wordsInPlain } from '../game/plain-words.js';
import { resolver } from '../game/resolving.js';
import { passOf } from '../layers/board.js';
import { current } from '../layers/index.js';
import { isAppliedTo } from '../layers/pass.js';
import { layerBit, PT_LAYERS } from '../layers/plan.js';
import { faceOf } from '../layers/printed.js';
import { select } from '../query/select.js';
import { counterCount } from '../query/traits.js';
import { resolvingSays } from './gloss.js';
import { howItWorks, isSimpleQuestion, loggedAfter } from './hindsight.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { clause, omit } from './omission.js';
import { remarkOnUntargeted } from './on-stack.js';
import { aside, footnote, remark } from './remark.js';
import { ownName } from './words.js';

const costsAskedBy = perNode((ability: Ability) => {
  const names: string[] = [];
  someNode(ability, (it) => 'paid' in it && typeof it.paid === 'string' && names.push(it.paid) < 0);
  return names.filter(ruleOfKeyword);
});

/** The keywords, such as kicker, whose costs its abilities ask about. */
export const costsAskedAbout = (game: Game, object: GameObject): string[] => [
  ...new Set(flatMap(current(game, object).abilities, ({ ability }) => costsAskedBy(ability))),
];

export const costsThatCount = (game: Game, object: GameObject): string[] =>
  object.cast?.paid.size ? costsAskedAbout(game, object).filter((it) => object.cast?.paid.get(it)) : [];

/** Whether an effect changes it in that layer which a copy would not bring along, or come under as well. */
function isChangedAlone(game: Game, original: GameObject, layers: number): boolean {
  if (original.gone) return true;
  // Its own abilities may go by its counters or its designations.
  const isOwnToo = original.counters.size > 0 || Boolean(original.marks?.size);
  const isAlone = (kind: string): boolean => kind === 'related' || (kind === 'self' && isOwnToo);
  return passOf(game, original).effects.some(
    (it) =>
      (it.plan.writes & layers) !== 0 &&
      isAppliedTo(it, original) &&
      (it.origin === undefined || isAlone(it.modification.affected.kind)),
  );
}

/** What a permanent has beyond its copiable values. */
function extrasOf(game: Game, original: GameObject): string[] {
  const { copiable, power, toughness, abilities, types, subtypes } = current(game, original);
  const net = counterCount(original, '+1/+1') - counterCount(original, '-1/-1');
  const isResized =
    copiable.power !== undefined &&
    !copiable.abilities.some((ability) => ability.kind === 'static' && ability.defining) &&
    (power !== copiable.power + net || toughness !== (copiable.toughness ?? 0) + net);
  const extras: string[] = [];
  const [kind, otherKind] = original.counters.keys();
  if (kind) extras.push(otherKind ? 'counters' : `${kind} counter${counterCount(original, kind) > 1 ? 's' : ''}`);
  if (types.some((type) => !copiable.types.includes(type)) && isChangedAlone(game, original, layerBit('4')))
    extras.push('added types');
  else if (isResized && types.includes('Creature') && isChangedAlone(game, original, PT_LAYERS))
    extras.push('changed size');
  if ((original.marks?.get('level') ?? 1) > 1) extras.push('level');
  else if (abilities.some(({ grant }) => grant) && isChangedAlone(game, original, layerBit('6')))
    extras.push('gained abilities');
  if (original.attachedTo && subtypes.includes('Equipment'))
    extras.push(`attachment to ${nameOf(game, original.attachedTo)}`);
  return extras;
}

const actsOnEntering = perNode((ability: Ability) =>
  ability.kind === 'triggered'
    ? !ability.keyword && ability.on.some(({ to, result }) => to?.includes('battlefield') && isSelf(result))
    : ability.kind === 'static' && ability.effects.some((it) => it.kind === 'replace' && isSelf(it.event.result)),
);

const copyIn = perNode(({ effects }: LastingEffect) =>
  flatMap(effects, (it) => (it.kind === 'modify' ? it.changes : [])).find((it) => it.kind === 'copy'),
);

function exceptionWords(change: Change): string | undefined {
  if (change.kind === 'gain')
    return change.abilities.every(({ keyword }) => keyword)
      ? `has ${listWords(distinct(mapDefined(change.abilities, ({ keyword }) => keyword)))}`
      : 'has an added ability';
  if (change.kind === 'gainThis') return 'has an added ability';
  if (change.kind === 'basePT')
    return typeof change.power === 'number' && typeof change.toughness === 'number'
      ? `is ${change.power}/${change.toughness}`
      : 'has its own size';
  if (change.kind === 'loseManaCost') return 'has no mana cost';
  if (!('quality' in change)) return undefined;
  if ('kind' in change.words) return change.quality === 'name' ? 'keeps its own name' : undefined;
  const { kind, quality, words } = change;
  if (quality === 'name') return `is named ${words.join(' ')}`;
  const said =
    quality === 'subtype' ? words.join(' ') : quality === 'color' ? wordsInPlain(words) : words.join(' ').toLowerCase();
  const what = quality === 'type' || quality === 'subtype' ? withArticle(said) : said;
  return said
    ? `is ${kind === 'remove' ? 'not ' : kind === 'add' && quality !== 'supertype' ? 'also ' : ''}${what}`
    : undefined;
}

/** The exceptions of a copy effect in words, with the rule that makes them copiable. */
function exceptionsOf(except: readonly Change[]): [words: string, rule: string] {
  const said = distinct(mapDefined(except, exceptionWords));
  const rule = except.every(({ kind }) => kind.startsWith('gain')) ? '707.9a' : '707.9b';
  const isAllSaid = except.every(exceptionWords);
  const after = (verb: string): string[] =>
    mapDefined(said, (it) => (it.startsWith(verb) ? it.slice(verb.length) : undefined));
  const clauses = mapDefined(['is ', 'keeps ', 'has '], (verb) =>
    after(verb).length > 0 ? verb + listWords(after(verb)) : undefined,
  );
  const listed =
    clauses.length > 2 ? `${clauses.slice(0, -1).join(', ')}, and ${clauses.at(-1)}` : clauses.join(' and ');
  return [isAllSaid ? `except that it ${listed}` : 'with the exceptions that the effect makes', rule];
}

/** Of two with one name, one is legendary and the other is not. */
function onLegendRule(game: Game, original: GameObject, except: readonly Change[]): void {
  if (except.some((it) => 'quality' in it && it.quality === 'name')) return;
  const change = except.find((it) => 'quality' in it && !('kind' in it.words) && it.words.includes('Legendary'));
  const isLegendary = current(game, original).supertypes.includes('Legendary');
  if (change && isLegendary === (change.kind === 'remove') && original.zone === 'battlefield')
    aside(game, '704.5j', `The legend rule does not apply, as only one ${nameOf(game, original)} is legendary`);
}

const isCopying = (game: Game, permanent: GameObject): boolean =>
  game.lasting.some(({ node, affected }) => affected?.includes(permanent) && copyIn(node));

function onFaceDownOriginal(
  game: Game,
  original: GameObject,
  { power, toughness, types, subtypes }: Characteristics,
): void {
  const size = types.includes('Creature') ? [`${power}/${toughness}`] : [];
  const kinds = types.filter((it) => it !== 'Creature').concat(size.length > 0 ? 'Creature' : []);
  const kind = [...size, ...subtypes, ...kinds.map((it) => it.toLowerCase())].join(' ');
  const words = `The original is face down, so what is copied is ${withArticle(kind)} with no name, and not the face of the card`;
  remark(game, ['708.2', '707.2'], () =>
    original.faceDown || original.gone ? words : `${words}; turning the original face up does not change the copy`,
  );
}

const NEW_TOKEN = 'The new token';

/** What is the same of a copy however it is made. `who` is the subject of the sentence. */
function onCopiedValues(game: Game, who: string, original: GameObject, except: readonly Change[]): void {
  const name = nameOf(game, original);
  const { manaCost, subtypes } = current(game, original);
  const isToken = original.kind === 'token';
  // Merging, a prototype and "enters as a 5/2" also set copiable values, and make no copy.
  const isOwn = original.copyOf?.name === faceOf(original).name || original.merged !== undefined;
  const isCopy =
    (original.copyOf && !isOwn) || (isToken ? manaCost : original.zone === 'battlefield' && isCopying(game, original));
  if (isOwn && !isCopy && !original.merged && !original.faceDown)
    remark(game, '707.2', `The values that ${name} took on in place of its printed ones are copied too`);
  // A token that a spell's copy became has that spell's values, so copying it raises no question (608.3f).
  const wasSpell = isToken && original.cast !== undefined && !original.copyOf && !isCopying(game, original);
  if (isCopy && !original.faceDown && !wasSpell)
    remark(
      game,
      ['707.3', '707.2'],
      `A copy of a copy gets the copied values, here those of ${name}, with any exceptions`,
    );
  // Embalm and eternalize make a copy with no mana cost, and leave its card in exile.
  const isStripped =
    isToken &&
    !manaCost &&
    original.owner.exile.some(
      ({ card }) =>
        card?.name === name &&
        card.whole.abilities.some(({ keyword }) => keyword === 'embalm' || keyword === 'eternalize'),
    );
  if (isStripped && except.length === 0) {
    const { power, toughness } = current(game, original).copiable;
    const too = `${who} is ${withArticle(`${power}/${toughness}`)} with no mana cost too`;
    remark(game, ['707.9b', '707.3'], `${too}, as the exceptions that ${name} Token was made with are copied`);
  }
  if (manaCost?.x)
    remark(game, ['107.3g', '107.3m'], `Only a copy of a spell keeps its X, so X is 0 for this copy of ${name}`);
  if (original.faceDown) {
    onFaceDownOriginal(game, original, original.faceDown);
    return;
  }
  const extras = original.zone === 'battlefield' ? listWords(extrasOf(game, original), 'or') : '';
  const costs = original.zone === 'battlefield' ? listWords(costsThatCount(game, original), 'or') : '';
  const unpaid = costs && `; no ${costs} cost was paid for ${who === NEW_TOKEN ? 'that token' : 'the copy'}`;
  // A card of the same name may be there too.
  const its = `${name}${isToken && !name.endsWith(' Token') ? ' Token' : ''}'s`;
  const basis =
    isCopy || isOwn
      ? `${its} copiable values`
      : isToken
        ? `the characteristics that ${name} was created with`
        : `what is printed on ${name}`;
  const status = original.tapped && !resolvingSays(game, /\btapped\b/) ? ', and not its being tapped' : '';
  const [exceptions, rule] = exceptionsOf(except);
  if (extras && except.length > 0)
    remark(
      game,
      ['707.2', rule],
      `${who} does not get ${its} ${extras}, only its copiable values, ${exceptions}${unpaid}`,
    );
  else if (extras) remark(game, '707.2', `${who} gets ${basis}, but not its ${extras}${unpaid}`);
  else if (costs && except.length > 0) remark(game, ['707.2', rule], `${who} gets ${basis}, ${exceptions}${unpaid}`);
  else if (costs) remark(game, '707.2', `${who} gets only ${basis}${unpaid}`);
  else if (except.length > 0 && !isCopy) howItWorks(game, ['707.2', rule], `${who} gets ${basis}, ${exceptions}`);
  // An Aura with nothing to enchant is never created (303.4g).
  else if (!isCopy && !isOwn && !subtypes.includes('Aura'))
    footnote(game, '707.2', () => (isSimpleQuestion(game) ? `${who} gets only ${basis}${status}` : undefined));
  onLegendRule(game, original, except);
  if (original.commanderCasts !== undefined) aside(game, '903.3', `${name} is a commander, but that is not copied`);
}

function onTwoFacedToken(game: Game): void {
  const start = game.run.log.length;
  aside(game, '707.8a', () => {
    const token = loggedAfter(game, start).find(({ how }) => how === 'create')?.object;
    const hasTurned = game.run.log.some(({ type, object }) => type === 'transformed' && object === token);
    return hasTurned ? 'The token has both faces of the card, so it can transform' : undefined;
  });
}

/** Called as something enters as a copy of a permanent or a card. */
export function remarkOnCopying(game: Game, originals: readonly GameObject[], except: readonly Change[] = []): void {
  const [original, second] = originals;
  if (!original) return;
  const name = nameOf(game, original);
  if (original.zone === 'battlefield') remarkOnUntargeted(game, original);
  const acting = original.faceDown ? [] : current(game, original).copiable.abilities.filter(actsOnEntering);
  // That a copy's ability triggers is plain from the story.
  // Another remark says why an ability that goes by X or by a kicker does nothing.
  const isExplained = current(game, original).manaCost?.x || costsThatCount(game, original).length > 0;
  if (acting.length > 0 && !isExplained)
    (acting.some(({ kind }) => kind === 'static') ? remark : howItWorks)(
      game,
      '707.5',
      `The copy already has ${name}'s abilities as it enters, including those about entering`,
    );
  const makesToken = !game.run.replacing;
  if (original.face && !original.faceDown && isDoubleFaced(original) && faceOf(original).name === name) {
    if (makesToken) remark(game, '707.8a', `The token has both faces, and enters with ${name} up, like the original`);
    else remark(game, '707.8', `The copy is of the face that is up, ${name}`);
  } else if (makesToken && !original.faceDown && isDoubleFaced(original)) onTwoFacedToken(game);
  if (!makesToken && original.zone === 'battlefield' && !original.faceDown && original.card?.whole.doors) {
    remark(
      game,
      ['709.5d', '709.5b'],
      'The copy has both halves of the Room, and as neither was cast, both doors are locked',
    );
    return;
  }
  // A copy of the spell keeps what was paid (707.10), so "the copy" would not do for a token that does not.
  const who = makesToken && costsThatCount(game, original).length > 0 ? NEW_TOKEN : 'The copy';
  onCopiedValues(game, second ? `The copy of ${name}` : who, original, except);
}

const makesChoice = perNode(
  (ability: Ability) => actsOnEntering(ability) && /^As [^,]* enters, choose/.test(ability.text),
);

/** Called as an effect begins, which may make permanents copies where they are. */
export function remarkOnBecomingCopy(game: Game, node: LastingEffect, affected: readonly Entity[]): void {
  const change = copyIn(node);
  const [copier] = affected;
  if (!change || copier?.is !== 'object') return;
  const frame = game.run.resolving?.item?.frame;
  const isKnown = frame && !game.run.replacing && change.of.kind === 'slot';
  const original = isKnown ? select(game, change.of, frame).find(isObject) : undefined;
  const who = affected.length === 1 ? ownName(game, copier) : 'Each of them';
  if (!original) {
    howItWorks(game, '707.2', `${who} copies no counters or other effects from the original`);
    return;
  }
  const { abilities } = current(game, original).copiable;
  if (abilities.some(makesChoice))
    remark(
      game,
      ['707.6', '607.5a'],
      `${who} does not copy what was chosen for ${nameOf(game, original)}, and makes no choice of its own`,
    );
  else if (abilities.some(actsOnEntering))
    remark(game, ['707.2', '603.6a'], `${who} does not enter the battlefield, so abilities about entering do nothing`);
  if (
    copier.counters.size > 0 ||
    game.lasting.some((it) => it.affected?.includes(copier) && it.frame.source !== copier)
  )
    aside(game, ['707.4', '613.1a'], `${who} keeps the counters and other effects that were already on it`);
  if (isCopying(game, copier))
    aside(game, ['613.7', '613.1a'], `The newer copy effect decides what ${ownName(game, copier)} is`);
  onCopiedValues(game, who, original, change.except ?? []);
}

/** Called for a permanent that is to transform and has only one face, as has a copy of one with two. */
export function remarkOnOneFace(game: Game, permanent: GameObject): void {
  if (!resolver(game) || permanent.faceDown) return;
  omit(
    game,
    'deciding',
    '701.27c',
    [clause(`${ownName(game, permanent)} does not transform`)],
    'it is not double-faced itself',
  );
}
