import type { Ability } from '../../model/ability.js';
import { abilitiesStartingWith } from '../game/ability-reference.js';
import { newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { inQuotes, nameOf, quotation, spelt, withoutStop } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { keywordRule } from '../reasons/keyword-rules.js';
import { whoTook } from '../reasons/lost-abilities.js';
import type { Obstacle } from './proposal.js';
import { factsAgainst } from './unmet-condition.js';

// Why an object lacks the activated ability that an action asks for.

const isActivated = ({ kind }: Ability): boolean => kind === 'activated';

/** The activated abilities that a static ability gives to its own object. */
function givenBy(ability: Ability): Ability[] {
  if (ability.kind !== 'static') return [];
  return ability.effects
    .flatMap((effect) => (effect.kind === 'modify' && effect.affected.kind === 'self' ? effect.changes : []))
    .flatMap((change) => (change.kind === 'gain' ? change.abilities.filter(isActivated) : []));
}

/** It has the ability only as long as something is so: at max speed, at a level, with threshold. */
function dormant(game: Game, object: GameObject, isMeant: (ability: Ability) => boolean): Obstacle | undefined {
  const { abilities, controller } = current(game, object);
  for (const { ability, grant } of abilities) {
    if (ability.kind !== 'static' || !ability.condition || !givenBy(ability).some(isMeant)) continue;
    const frame = newFrame(object, controller, ability, grant);
    if (holds(game, ability.condition, frame)) continue;
    const text = inQuotes(withoutStop(spelt(game, ability.text, object).replaceAll('\n', ' ')));
    const speed = ability.text.startsWith('Max speed') ? ' (rule 702.178a)' : '';
    const facts = factsAgainst(game, ability.condition, frame);
    return {
      rule: '611.3a',
      detail: `${nameOf(game, object)} says ${text}, and that condition is not met${facts}${speed}.`,
    };
  }
  return undefined;
}

/** `asked` is the action's `ability`. A number is read as a player would count on the card. */
export function whyNoAbility(game: Game, object: GameObject, asked: string | number | undefined): Obstacle | undefined {
  if (object.faceDown) {
    const turning =
      object.zone === 'battlefield'
        ? ' Where it can be turned face up, that is the special action "turnFaceUp" (rule 116.2b).'
        : '';
    return { rule: '708.2', detail: `It is face down.${turning}` };
  }
  const printed = current(game, object).copiable.abilities.flatMap((it) => (isActivated(it) ? [it] : givenBy(it)));
  const held = printed.map((ability) => ({ ability }));
  const meant =
    asked === undefined
      ? held
      : typeof asked === 'number'
        ? held.slice(asked - 1, asked)
        : abilitiesStartingWith(game, object, held, asked);
  const isMeant = (ability: Ability): boolean => meant.some((it) => it.ability === ability);
  const lost = whoTook(game, object, isMeant) ?? dormant(game, object, isMeant) ?? whoTook(game, object, isActivated);
  return lost ?? copiedOver(game, object) ?? onOtherFace(game, object, asked) ?? notActivated(game, object, asked);
}

function onOtherFace(game: Game, object: GameObject, asked: string | number | undefined): Obstacle | undefined {
  if (object.card?.layout !== 'transform' && object.card?.layout !== 'modal') return undefined;
  const other = object.card.faces[object.face ? 0 : 1];
  const held = other?.abilities.filter(isActivated).map((ability) => ({ ability })) ?? [];
  const meant = typeof asked === 'string' ? abilitiesStartingWith(game, object, held, asked) : asked ? [] : held;
  const rule = object.zone !== 'battlefield' ? '712.8a' : object.face ? '712.8e' : '712.8d';
  return meant.length > 0 ? { rule, detail: `Its other face, ${other?.name}, has one, but is not up.` } : undefined;
}

/** Only "cost: effect" is activated. */
function notActivated(game: Game, object: GameObject, asked: string | number | undefined): Obstacle | undefined {
  const [named] =
    typeof asked === 'string' ? abilitiesStartingWith(game, object, current(game, object).abilities, asked) : [];
  if (named?.ability.kind === 'static') {
    const rule = keywordRule(named.ability) ?? '604.1';
    const text = quotation(game, named.ability.text, object);
    return { rule: '602.1', detail: `${text} is a static ability, which has no cost to activate (rule ${rule}).` };
  }
  const abilities = current(game, object).abilities.map(({ ability }) => ability);
  const trigger = abilities.some(isActivated) ? undefined : abilities.find(({ kind }) => kind === 'triggered');
  const text = trigger && quotation(game, trigger.text, object);
  return text ? { rule: '602.1', detail: `${text} triggers by itself, and is not activated (rule 603.2).` } : undefined;
}

/** A copy has the abilities of its original, and not those that are printed on its own card. */
function copiedOver(game: Game, object: GameObject): Obstacle | undefined {
  const own = object.kind === 'card' ? object.card?.faces[object.face ?? 0] : undefined;
  const { name } = current(game, object).copiable;
  if (!own || own.name === name || !own.abilities.some(isActivated)) return undefined;
  return { rule: '707.2', detail: `${own.name} is a copy of ${name}, and has none of its own abilities.` };
}
