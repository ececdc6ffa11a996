import { newFrame } from '../../engine/game/frame.js';
import type { Game } from '../../engine/game/game.js';
import { listWords, nameOf, spelt } from '../../engine/game/names.js';
import type { GameObject } from '../../engine/game/object.js';
import { passOf } from '../../engine/layers/board.js';
import { current, explainLayers } from '../../engine/layers/index.js';
import { holds } from '../../engine/query/condition.js';
import { factsOfCondition, factsOfMana } from '../../engine/reasons/facts.js';
import { layerReasons, type Reason } from '../../engine/reasons/on-layers.js';
import { reprieves } from '../../engine/state-based/players.js';
import { BASIC_LAND_TYPES } from '../../model/card-types.js';
import { flatMap, mapDefined } from '../../model/lists.js';
import { COLOR_NAMES, isColor } from '../../model/mana.js';
import type { WireEvent } from '../../state/schema/index.js';

const MOST_TOLD = { afterEvents: 2, alone: 4 };
const MOST_LOOKED_AT = 40;

/** With no events the question is what the permanents are. Otherwise only those that the events touched are news. */
function inQuestion(game: Game, events: readonly WireEvent[]): readonly GameObject[] {
  if (events.length === 0) return game.battlefield;
  const touched = new Set<unknown>();
  const sources = new Set<unknown>();
  for (const { type, source, target, object, other, to } of events) {
    if (type === 'damageDealt') touched.add(target);
    else if (type === 'effectBegan') sources.add(source);
    else if (type === 'attached') touched.add(other);
    else if (type === 'zoneChanged' && to === 'battlefield') touched.add(object);
  }
  for (const { frame, affected = [] } of sources.size > 0 ? game.lasting : []) {
    if (sources.has(frame.source.id)) for (const { id } of affected) touched.add(id);
  }
  if (touched.size === 0) return [];
  const asked = game.battlefield.filter(({ id }) => touched.has(id));
  const hosts = mapDefined(asked, ({ attachedTo: host }) =>
    host?.is === 'object' && !touched.has(host.id) ? host : undefined,
  );
  return hosts.length > 0 ? [...asked, ...hosts] : asked;
}

function describe(game: Game, permanent: GameObject, isAlone: boolean): Reason | undefined {
  if (!permanent.damage && !permanent.faceDown && passOf(game, permanent).steps.length === 0) return undefined;
  // A changeling is as it always is.
  const reasons = explainLayers(game, permanent).filter(
    ({ layer, text }) => layer !== '2' && !/^changeling$/i.test(text),
  );
  const { damage, copyOf } = permanent;
  // Counters alone need no explaining, and the log has told of a copy.
  if (!damage && reasons.every(({ layer, source }) => !source && (layer === '7c' || (layer === '1' && copyOf))))
    return undefined;
  // The log has told of one effect that only gives abilities.
  if (
    !isAlone &&
    !damage &&
    reasons.length === 1 &&
    reasons[0]?.layer === '6' &&
    game.lasting.some(({ affected }) => affected?.includes(permanent))
  )
    return undefined;
  const { name, colors, supertypes, types, subtypes, power, toughness, abilities, keywords } = current(game, permanent);
  const isChangedIn = (layer: string): boolean => reasons.some((reason) => reason.layer === layer);
  const isCreature = types.includes('Creature');
  const kind = [
    ...(isCreature ? [`${power}/${toughness}`] : []),
    ...(isChangedIn('5') ? [listWords(colors.filter(isColor).map((color) => COLOR_NAMES[color])) || 'colorless'] : []),
    ...(isChangedIn('4') || !isCreature ? supertypes.map((type) => type.toLowerCase()) : []),
    // A changeling's subtypes would fill a page.
    ...(isChangedIn('4') && subtypes.length < 5 ? subtypes : []),
    ...(isChangedIn('4') || isChangedIn('5') || !isCreature ? types.map((type) => type.toLowerCase()) : []),
  ].join(' ');
  const notes = [
    ...(isChangedIn('6') && abilities.length === 0 ? ['no abilities'] : []),
    ...(isChangedIn('6') ? keywords.filter((keyword) => keyword !== 'enchant') : []),
    ...new Set(
      abilities.flatMap(({ ability, grant }) =>
        grant && !ability.keyword ? `"${spelt(game, ability.text, permanent).replace(/\.$/, '')}"` : [],
      ),
    ),
    ...(damage ? [`${damage} damage`] : []),
  ];
  const sources = [...new Set(reasons.flatMap(({ source }) => (source && source !== name ? source : [])))];
  const rules = [...new Set(reasons.map(({ rule }) => (rule === '613.4a' && isAlone ? '604.3' : rule)))];
  const text = [
    `${name || 'A face-down permanent'} ${damage && isCreature ? 'survives as' : 'is'} `,
    `${/^(?:[aeio]|8|1[18]\/)/i.test(kind) ? 'an' : 'a'} ${kind}`,
    notes.length > 0 ? ` with ${listWords(notes)}` : '',
  ].join('');
  if (isCreature && keywords.includes('indestructible') && damage >= (toughness ?? 0)) {
    return { text: `${text}, because it is indestructible`, rules: ['702.12b'] };
  }
  const because = sources.length > 0 ? `${damage ? ', counting' : ', because of'} ${listWords(sources)}` : '';
  return { text: text + because, rules: rules.length > 2 ? ['613.1'] : rules };
}

/** What the permanent's "as long as" and its mana abilities come to. */
function readings(game: Game, permanent: GameObject, isAlone: boolean): Reason[] {
  const { abilities, controller } = current(game, permanent);
  return flatMap(abilities, ({ ability, grant }) => {
    if (ability.kind !== 'static' || !ability.condition || !ability.zones.includes('battlefield')) return [];
    const frame = newFrame(permanent, controller, ability, grant);
    const facts = factsOfCondition(game, ability.condition, frame);
    const rules = [...new Set(facts.flatMap(({ rule }) => rule ?? []))];
    if (!isAlone && rules.length === 0) return [];
    const clause = /\b(?:as long as|during|while|if) [^,.]+/i.exec(spelt(game, ability.text, permanent))?.[0];
    const condition = clause ? `"${clause.charAt(0).toLowerCase()}${clause.slice(1)}"` : 'the condition';
    const isMet = holds(game, ability.condition, frame);
    const verdict = `For ${nameOf(game, permanent)}, ${condition} is ${isMet ? 'met' : 'not met'}`;
    const values = facts.length > 0 ? `: ${listWords(facts.map(({ text }) => text))}` : '';
    return [{ text: verdict + values, rules: rules.length > 0 ? rules : ['611.3a'] }];
  });
}

/** What its being no creature, or another's commander, means for a permanent. */
function oddities(game: Game, permanent: GameObject): Reason[] {
  const { name, types, subtypes, copiable, controller } = current(game, permanent);
  if (copiable.types.includes('Creature') && !types.includes('Creature') && !permanent.attachedTo)
    return [
      {
        text: `While ${name} is no creature, it has no creature types, power or toughness`,
        rules: ['205.1a', '208.3'],
      },
    ];
  if (
    types.includes('Land') &&
    subtypes !== copiable.subtypes &&
    copiable.subtypes.every((it) => subtypes.includes(it)) &&
    subtypes.some((it) => BASIC_LAND_TYPES.has(it) && !copiable.subtypes.includes(it)) &&
    !permanent.attachedTo
  )
    return [{ text: 'A basic land type brings its mana ability, and does not make a land basic', rules: ['305.6'] }];
  const isLost = (type: string): boolean => !types.includes(type) && !subtypes.includes(type);
  if (
    (types !== copiable.types || subtypes !== copiable.subtypes) &&
    !permanent.attachedTo &&
    !types.includes('Land') &&
    [...copiable.types, ...copiable.subtypes].some(isLost)
  )
    return [{ text: `The new types of ${name} replace its old ones, but not its supertypes`, rules: ['205.1a'] }];
  if (permanent.commanderCasts !== undefined && controller !== permanent.owner)
    return [{ text: `${name} is a commander whoever controls it`, rules: ['903.3'] }];
  return [];
}

const isOfMana = ({ type }: WireEvent): boolean => type === 'manaAdded' || type === 'noMana';

function manaReadings(game: Game, events: readonly WireEvent[]): Reason[] {
  if (events.some(({ type }) => type === 'manaPaid') || (events.length > 0 && !events.some(isOfMana))) return [];
  const tapped = new Set(events.filter(isOfMana).map((it) => it.source));
  const asked = game.battlefield.filter(({ id }) => events.length === 0 || tapped.has(id)).slice(0, MOST_LOOKED_AT);
  return asked.flatMap((permanent) => {
    const { abilities, controller } = current(game, permanent);
    return abilities
      .flatMap(({ ability, grant }) => factsOfMana(game, ability, newFrame(permanent, controller, ability, grant)))
      .map(({ text, rule }) => ({ text, rules: rule ? [rule] : [] }));
  });
}

const distinct = (reasons: readonly Reason[], most: number): Reason[] =>
  reasons.filter((reason, at) => reasons.findIndex(({ text }) => text === reason.text) === at).slice(0, most);

/** What a few permanents are at the end, if not as printed, and why; and why a player is still in the game. */
export function standing(game: Game, events: readonly WireEvent[]): Reason[] {
  const isAlone = events.length === 0;
  const most = isAlone ? MOST_TOLD.alone : MOST_TOLD.afterEvents;
  const asked = inQuestion(game, events).slice(0, MOST_LOOKED_AT);
  if (asked.length === 0) return distinct(manaReadings(game, events), most).concat(reprieves(game));
  const described: Reason[] = [];
  for (const permanent of asked) {
    const reason = describe(game, permanent, isAlone);
    if (reason && !described.some(({ text }) => text === reason.text)) described.push(reason);
    if (described.length === most) break;
  }
  const why = [
    ...layerReasons(game, asked),
    ...flatMap(asked, (permanent) => readings(game, permanent, isAlone)),
    ...flatMap(asked, (permanent) => oddities(game, permanent)),
    ...manaReadings(game, events),
  ];
  return [...described, ...distinct(why, most), ...reprieves(game)];
}
