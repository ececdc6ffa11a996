import type { Game } from '../../engine/game/game.js';
import { listWords, nameOf, spelt, speltAbility, withoutStop } from '../../engine/game/names.js';
import type { Current, GameObject } from '../../engine/game/object.js';
import { withArticle } from '../../engine/game/plain-words.js';
import { passOf } from '../../engine/layers/board.js';
import type { Why } from '../../engine/layers/explain.js';
import { current, explainLayers } from '../../engine/layers/index.js';
import { isAppliedTo } from '../../engine/layers/pass.js';
import { counterCount } from '../../engine/query/traits.js';
import { wordsOf } from '../../engine/query/words.js';
import { layerReasons } from '../../engine/reasons/on-layers.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { Words } from '../../model/query.js';
import type { WireEvent } from '../../state/schema/index.js';
import { alteredWords, colorWords, isNoLongerCreature, kindOf, sized } from './kinds.js';
import { distinctName } from './namesakes.js';
import { newPoint, type Point } from './points.js';
import { definingCount, keptColor, unlikeCopy } from './portrait-notes.js';
import { isEmptyBonus } from './unreached.js';
import { RESULT, RULING } from './weights.js';

// One permanent as it ends up, in a sentence, with what makes it so.

/** A sentence on what effects have made of a permanent, with the parts of it that the story may have told. */
export interface Portrait extends Point {
  name: string;
  power: number | undefined;
  /** The words for what is not as printed. */
  facts: readonly string[];
  /** The other objects whose effects apply to it. */
  sources: readonly string[];
  /** The order of those effects decides what it is, so that no one of them tells it. */
  isContested: boolean;
  /** It has only one bonus, which the story has told, and has gone on to deal combat damage with it. */
  isPumped: boolean;
  /** Of one that was dealt damage: the sentence without those facts. */
  survival: string | undefined;
}

export const isPortrait = (point: Point): point is Portrait => 'facts' in point;

const LONGEST_QUOTE = 80;

const isAnimated = ({ types, copiable }: Current): boolean =>
  types.includes('Creature') && !copiable.types.includes('Creature');

const isOfCounters = ({ source, layer }: Why): boolean => !source && layer === '7c';

/** Whether the log or the card itself has said all that these effects do. */
const isEvident = (reasons: readonly Why[], name: string, { keywords, copiable }: Current): boolean =>
  // Dash and blitz do not say that they give haste.
  keywords.every(
    (it) =>
      copiable.abilities.some(({ keyword }) => keyword === it) ||
      reasons.some(({ layer, text }) => layer !== '6' || text.toLowerCase().includes(it)),
  ) &&
  reasons.every(
    ({ layer, source, text }) =>
      layer === '1' ||
      layer === '1b' ||
      (layer === '7c' && !source) ||
      ((layer === '5' || layer === '6') && source === name && !/\bas long as\b/i.test(text)),
  );

/** They have done their work by the time that it is a permanent. */
const CASTING_KEYWORDS: ReadonlySet<string> = new Set([
  ...'enchant kicker multikicker flash dash evoke morph megamorph disguise madness convoke delve cycling'.split(' '),
  ...'bestow suspend disturb escape foretell blitz emerge ninjutsu unearth embalm eternalize scavenge'.split(' '),
  ...'encore affinity improvise plot warp offspring squad prototype mutate'.split(' '),
  'to solve',
]);

const CHOSEN_COLOR: Words = { kind: 'chosen', set: 'color' };

/** What it has gained, or all that it has left if it has lost any. */
function abilityWords(
  game: Game,
  permanent: GameObject,
  { abilities, keywords, copiable }: Current,
  reasons: readonly Why[],
): string[] {
  if (abilities.length === 0) return reasons.some(({ text }) => LOSES.test(text)) ? [] : ['no abilities'];
  const hasLost = copiable.abilities.some((printed) => !abilities.some(({ ability }) => ability === printed));
  const isNews = (keyword: string): boolean =>
    hasLost ||
    !copiable.abilities.some((it) => it.keyword === keyword) ||
    abilities.some(({ ability, grant }) => grant && ability.keyword === keyword);
  const quoted = flatMap(abilities, ({ ability, grant }) => {
    const text =
      grant && !ability.keyword && (ability.kind !== 'static' || grant.frame.source !== permanent)
        ? withoutStop(speltAbility(game, ability, permanent, grant))
        : '';
    if (text.length > LONGEST_QUOTE)
      return grant?.frame.source === permanent && grant.frame.ability?.keyword
        ? []
        : [withArticle(`${ability.kind} ability`)];
    return text ? [`"${text}"`] : [];
  });
  const inFull = (keyword: string): string => {
    const held = abilities.findLast(
      ({ ability }) => ability.keyword === keyword && ability.text.startsWith(`${keyword} from `),
    );
    const alike = abilities.filter(({ ability }) => ability.keyword === keyword);
    const [printed, given] = [alike.find(({ grant }) => !grant), alike.findLast(({ grant }) => grant)];
    // The bare keyword would seem to be all the effect's doing.
    if (!held && printed && given) {
      const [own, added] = [printed, given].map(({ ability }) =>
        withoutStop(ability.text).replace(/^./, (it) => it.toLowerCase()),
      );
      if (own !== added && added?.startsWith(`${keyword} `)) return `${added} besides its own ${own}`;
    }
    const colors = held?.grant ? wordsOf(game, CHOSEN_COLOR, held.grant.frame) : [];
    const text = held?.ability.text ?? keyword;
    return colors.length > 0 ? text.replace('the chosen color', colorWords({ colors })) : text;
  };
  return distinct(
    keywords
      .filter((keyword) => !CASTING_KEYWORDS.has(keyword) && isNews(keyword))
      .map(inFull)
      .concat(quoted),
  );
}

const MOST_LOST = 2;
const LOSES = /\bloses? (?!all )([a-z ,]+?)(?= until |\.|$| and (?:can't|ha|g|is|are))/;

/** The few keywords that an effect has taken away. */
function lossWords({ keywords, copiable }: Current, reasons: readonly Why[]): string {
  const texts = mapDefined(reasons, ({ layer, text }) => (layer === '6' ? text : undefined));
  const isHad = (keyword: string): boolean =>
    copiable.abilities.some((it) => it.keyword === keyword) ||
    texts.some((text) => text.includes(keyword) && !text.includes('lose'));
  const named = distinct(flatMap(texts, (text) => LOSES.exec(text)?.[1]?.split(/,? and |, /) ?? []));
  const lost = named.filter((it) => !keywords.includes(it) && isHad(it));
  return lost.length > 0 && lost.length <= MOST_LOST ? `without ${listWords(lost, 'or')}` : '';
}

/** The effects on it leave nothing to tell of its kind or its size. */
function isAsBefore({ types, subtypes, copiable }: Current, reasons: readonly Why[]): boolean {
  const hasItsTypes =
    types.length === copiable.types.length &&
    types.every((it) => copiable.types.includes(it)) &&
    subtypes.join() === copiable.subtypes.join();
  return reasons.every(({ layer }) => layer === '6' || (layer === '4' && hasItsTypes));
}

/** The permanent's own text, if that sets its size and no event has shown it. */
function sizingWords(game: Game, permanent: GameObject, reasons: readonly Why[]): string {
  const name = nameOf(game, permanent);
  const own = reasons.filter(({ source }) => source === name);
  const sizing = own.find(({ layer }) => layer.startsWith('7'));
  // An ability that it has only on a condition is quoted with that condition.
  const text = sizing && own.find((it) => it.text.includes(sizing.text))?.text;
  if (!text || text.startsWith('LEVEL') || text.length > 3 * LONGEST_QUOTE) return '';
  if (game.run.log.some(({ type, source }) => type === 'effectBegan' && source === permanent.id)) return '';
  const lead = reasons.some(isOfCounters) ? ', counting its counters, and' : ':';
  return `${lead} it says "${withoutStop(spelt(game, text, permanent))}"`;
}

const hasTold = ({ run }: Game, source: string | undefined, lead: string): boolean =>
  run.log.some(({ type, text }) => type === 'effectBegan' && text.startsWith(lead) && text.endsWith(` of ${source}.`));

/** For one that an effect has turned face down. */
function faceDownWords(game: Game, permanent: GameObject, at: number): Point {
  const now = current(game, permanent);
  const traits = now.keywords.length > 0 ? `${listWords(now.keywords)} and no name` : 'no name or abilities';
  const text = `${distinctName(game, permanent)} is now ${kindOf(now, (layer) => layer === '4')} with ${traits}`;
  return newPoint(text, ['708.2'], RULING, at);
}

/** Why its own text makes it no creature. */
function ownRetyping(name: string, now: Current, reasons: readonly Why[]): string {
  const { text } = reasons.find(({ source, layer }) => source === name && layer === '4') ?? {};
  const keyword = now.abilities.find(({ ability }) => ability.text === text)?.ability.keyword;
  return keyword && isNoLongerCreature(now) ? `, because of its ${keyword} ability` : '';
}

/** An effect from a source of its name may be another permanent's, such as that of the one that it has become a copy of. */
function causesOfItsName(game: Game, permanent: GameObject): string[] {
  const name = nameOf(game, permanent);
  const causes = mapDefined(passOf(game, permanent).steps, ({ effect, layer }) => {
    const { source } = effect.frame;
    if (effect.counter || effect.sticker || layer === '2' || !isAppliedTo(effect, permanent)) return undefined;
    if (nameOf(game, source) !== name) return undefined;
    if (source.id === permanent.id) return 'its own ability';
    return layer === '1' ? 'the copy effect' : `another ${name}`;
  });
  return distinct(causes);
}

/** `touch` is the latest event that changed it. Nothing is said if the story has said it all. */
export function describe(game: Game, permanent: GameObject, touch: WireEvent | undefined): Point | undefined {
  const { damage, faceDown } = permanent;
  // What counters do needs no telling.
  if (touch?.type === 'countersAdded' && touch.counter !== 'level' && !damage && !isAnimated(current(game, permanent)))
    return undefined;
  const isHit = damage > 0 || touch?.type === 'damageDealt';
  const isAsPrinted = !faceDown && !passOf(game, permanent).steps.some(({ effect }) => isAppliedTo(effect, permanent));
  if (!isHit && isAsPrinted && (touch || (permanent.counters.size === 0 && !permanent.copyOf))) return undefined;
  const now = current(game, permanent);
  const name = nameOf(game, permanent);
  const at = touch?.seq ?? 0;
  const isCreature = now.types.includes('Creature');
  if (isHit && now.types.includes('Planeswalker'))
    return newPoint(`${name} ends with ${counterCount(permanent, 'loyalty')} loyalty`, [], RESULT, at);
  // A changeling is as it always is.
  const reasons = (isAsPrinted && touch ? [] : explainLayers(game, permanent)).filter(
    (it) =>
      it.layer !== '2' &&
      !(touch && it.layer === '3') &&
      !/^changeling$/i.test(it.text) &&
      !isEmptyBonus(game, permanent, it),
  );
  if (faceDown && touch?.type === 'turnedFaceDown' && !isHit && reasons.every(({ layer }) => layer === '1b'))
    return faceDownWords(game, permanent, at);
  // The story tells what it copies, but not what that comes to with the counters that it had.
  const isRecast =
    reasons.some(isOfCounters) &&
    reasons.some(({ layer }) => layer === '1') &&
    game.lasting.some(({ affected }) => affected?.includes(permanent));
  const isKnown = touch ? !isRecast && isEvident(reasons, name, now) : reasons.length === 0;
  if (!(isHit && isCreature) && isKnown) return undefined;
  // The story has told of an effect that only gives abilities.
  const isGiven = ({ layer, source }: Why): boolean =>
    layer === '6' && (touch?.type === 'effectBegan' || hasTold(game, source, `${name} gains `));
  if (touch && !isHit && reasons.every(isGiven)) return undefined;
  const isSpared = isCreature && now.keywords.includes('indestructible') && damage >= (now.toughness ?? 0);
  const notes =
    !isSpared && reasons.some(({ layer }) => layer === '6') ? abilityWords(game, permanent, now, reasons) : [];
  if (now.everyCreatureType && !now.keywords.includes('changeling')) notes.unshift('every creature type');
  const loss = lossWords(now, reasons);
  if (!isHit && touch && notes.length === 0 && !loss && !now.everyCreatureType && isAsBefore(now, reasons))
    return undefined;
  const isResized = reasons.some(({ layer, source }) => layer.startsWith('7') && (source || !isHit));
  const facts = alteredWords(
    now,
    isResized,
    reasons.some(({ layer }) => layer === '4'),
  ).concat(notes, loss || []);
  // Damage does not belong in a list of abilities.
  const isApart = damage > 0 && isCreature && notes.length > 0;
  if (damage && !isApart) notes.push(`${damage} damage`);
  const verb = isApart ? `survives ${damage} damage as` : isHit && isCreature ? 'survives as' : touch ? 'is now' : 'is';
  const subject = unlikeCopy(game, permanent) ? `the original ${name}` : distinctName(game, permanent);
  const traits = [notes.length > 0 ? `with ${listWords(notes)}` : '', loss].filter(Boolean).join(' but ');
  const kind = kindOf(now, (layer) => reasons.some((reason) => reason.layer === layer));
  // What its own "as long as" comes to is told apart.
  const isDemoted = isNoLongerCreature(now) && !reasons.some(({ text }) => text.includes("isn't a creature"));
  // Its own "isn't a creature" has ceased to apply, which no effect on it shows.
  const isAwake =
    isCreature &&
    /\d$/.test(kind) &&
    game.run.opening?.get(permanent)?.types.includes('Creature') === false &&
    !isAnimated(now) &&
    !faceDown &&
    now.copiable === game.run.opening?.get(permanent)?.copiable;
  const what = isDemoted && traits ? kind.replace(/^an?/, 'a noncreature') : kind;
  const text = `${subject} ${verb} ${what}${isAwake ? ' creature' : ''}${traits ? ` ${traits}` : isDemoted ? ' and not a creature' : ''}`;
  if (isSpared) return newPoint(`${text}, because it is indestructible`, ['702.12b'], RULING, at);
  // The story tells of a bonus that began in this request.
  const isTold = (source: string): boolean =>
    game.run.log.some(
      ({ type, text }) =>
        type === 'effectBegan' && text.endsWith(`, because of ${source}.`) && / gets? [+-]/.test(text),
    );
  const others = distinct(mapDefined(reasons, ({ source }) => source)).filter((it) => it !== name);
  const sources = others.every(isTold) ? [] : others;
  const rules = distinct(reasons.map(({ rule }) => (rule === '613.4a' && !touch ? '604.3' : rule)));
  // An effect that takes abilities away, or that a later one overrides, is not why it is what it is.
  const isContested = others.length > 1 && layerReasons(game, [permanent]).some(({ rules }) => rules[0] === '613.7');
  const isDespite =
    isHit ||
    isAwake ||
    isContested ||
    reasons.some(({ source, layer }) => source === name && layer === '4') ||
    (now.abilities.length > 0 && reasons.some(({ text }) => /\bloses? (?!all )/.test(text)));
  const own = reasons.some(({ source }) => source === name) && !isDespite ? causesOfItsName(game, permanent) : [];
  const counters = reasons.some(isOfCounters) ? ['its counters'] : [];
  const causes = listWords(own.concat(counters, sources));
  const because = sources.length > 0 ? (isDespite ? `, taking ${causes} into account` : `, because of ${causes}`) : '';
  const quote = because || isTold(name) ? '' : sizingWords(game, permanent, reasons) || ownRetyping(name, now, reasons);
  const isPlain = touch && !quote && rules.every((rule) => rule === '613.4c' || rule === '613.1f');
  const count =
    quote && rules.some((it) => it === '613.4a' || it === '604.3') ? definingCount(game, permanent) : undefined;
  const cited = (rules.length > 3 ? ['613.1'] : rules).concat(count?.rule ?? []);
  const kept = keptColor(game, permanent, reasons);
  const point = newPoint(
    text + because + quote + (count?.words ?? '') + kept + unlikeCopy(game, permanent),
    kept ? [...cited, '613.1e'] : cited,
    isPlain ? RESULT : RULING,
    at,
  );
  const survival =
    isHit && isCreature ? `${subject} survives as ${sized(now)}${damage ? ` with ${damage} damage` : ''}` : undefined;
  const [only, another] = reasons;
  const isPumped =
    !another &&
    only?.layer === '7c' &&
    touch?.type === 'effectBegan' &&
    !because &&
    !quote &&
    !traits &&
    game.run.log.some(({ seq, combat, source }) => combat && source === permanent.id && seq > at);
  const portrait: Portrait = {
    ...point,
    name,
    power: now.power,
    facts,
    sources: others,
    isContested,
    isPumped,
    survival,
  };
  return portrait;
}
