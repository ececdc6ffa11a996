import type { StaticAbility } from '../../model/ability.js';
import type { EventPattern } from '../../model/event.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { Condition } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import { eventOf } from '../combat/constraints.js';
import type { Pairing } from '../combat/declaration.js';
import { BLOCKING, type Side } from '../combat/declare.js';
import { creaturesInCombat } from '../combat/index.js';
import { chosenFor, effectWords } from '../game/blame.js';
import type { GameEvent } from '../game/event.js';
import { copyFrame, type Frame, newFrame } from '../game/frame.js';
import type { Game, Lasting } from '../game/game.js';
import { inQuotes, listNames, listWords, nameOf, plural } from '../game/names.js';
import { isObject } from '../game/object.js';
import { abilitiesInForce, activeEffects, controllerOf, permanentsWhere } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { matches } from '../query/filter.js';
import { bindEvents, eventMatches } from '../query/pattern.js';
import { select } from '../query/select.js';
import { factsOfCondition } from './facts.js';
import { cameAfter, isSimpleQuestion } from './hindsight.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { narrowMiss } from './narrow-miss.js';
import { remarkOnEvasionMet } from './on-evasion.js';
import { remarkOnQuietInCombat } from './on-quiet-combat.js';
import { aside, remark, takesAsides } from './remark.js';

// Why an attack or a block is legal, though a text restricts it (508.1c, 509.1b).

/** Among more, no one of them is what the question is about. */
const MOST_DECLARED = 4;
const LONGEST_QUOTE = 170;

/** A "can't", whether or not its condition holds. */
interface Ban {
  pattern: EventPattern;
  condition?: Condition;
  frame: Frame;
  lasting?: Lasting;
}

const bansIn = perNode(({ effects }: StaticAbility) =>
  mapDefined(effects, (it) =>
    it.kind === 'forbid' && (it.event.type === 'attacked' || it.event.type === 'blocked') ? it.event : undefined,
  ),
);

function bansOn(game: Game, { event }: Side): Ban[] {
  const bans: Ban[] = [];
  for (const { object, ability, grant } of abilitiesInForce(game, 'static'))
    for (const pattern of bansIn(ability))
      if (pattern.type === event)
        bans.push({
          pattern,
          condition: ability.condition,
          frame: newFrame(object, controllerOf(game, object), ability, grant),
        });
  for (const { effect, frame, lasting } of activeEffects(game, 'forbid'))
    if (lasting && effect.event.type === event) bans.push({ pattern: effect.event, frame, lasting });
  return bans;
}

/** What makes the "unless" of a ban true, or its "if" false. */
function conditionWords(game: Game, condition: Condition, frame: Frame, text: string): string {
  const needed = condition.kind === 'not' ? condition.condition : undefined;
  const witness =
    needed?.kind === 'matches' && needed.what.kind === 'all'
      ? select(game, needed.what, frame)
          .filter(isObject)
          .find((it) => it.zone === 'battlefield' && matches(game, it, needed.filter, frame))
      : undefined;
  if (witness) return `${controllerOf(game, witness).id} controls ${nameOf(game, witness)}`;
  const facts = listWords(factsOfCondition(game, condition, frame).map((it) => it.text));
  if (facts.startsWith(nameOf(game, frame.source))) return facts;
  const isMet = /\b(?:unless|only (?:if|during|as long as)|otherwise)\b/i.test(text);
  return `that condition is ${isMet ? 'met' : 'not met'}${facts && ` (${facts})`}`;
}

function whyUnbanned(game: Game, event: GameEvent, { pattern, condition, frame }: Ban): string | undefined {
  const miss = narrowMiss(game, event, pattern, frame);
  if (!miss) return undefined;
  if (miss.unfit) return miss.fact ?? `that does not cover ${nameOf(game, miss.unfit)}`;
  const bound = copyFrame(frame);
  bindEvents(bound, [event]);
  const unmet = [condition, pattern.while].find((it) => it && !holds(game, it, bound));
  return unmet && conditionWords(game, unmet, bound, frame.ability?.text ?? '');
}

/** Gives whether there was something to say. */
function tell(
  game: Game,
  { verb, rules }: Side,
  by: Pick<Ban, 'frame' | 'lasting'>,
  facts: readonly string[],
): boolean {
  const words = facts.length > 0 ? effectWords(game, by) : '';
  if (!words || words.length > LONGEST_QUOTE) return false;
  const { source, ability } = by.frame;
  const name = nameOf(game, source);
  const verdict = `${listWords(facts)}, so the ${verb} is legal`;
  const keyword = by.lasting ? undefined : ability?.keyword;
  const restriction = keyword ? `has ${keyword}` : `says ${inQuotes(words)}${chosenFor(game, by.frame, words)}`;
  const ofItself = verdict.startsWith(`${name} `) ? `it${verdict.slice(name.length)}` : verdict;
  // The summary has given the words of an effect that began in this request.
  const isTold = by.lasting && game.run.log.some(({ text }) => text.includes(words));
  const rule = ruleOfKeyword(keyword);
  // A creature's own restriction is what a short request is about, however long its combat is to tell.
  const isAsked = !by.lasting && creaturesInCombat(game).includes(source) && isSimpleQuestion(game);
  (isAsked ? remark : aside)(
    game,
    rule ? [rule, rules.restriction] : rules.restriction,
    isTold ? verdict : `${name} ${restriction}, and ${ofItself}`,
  );
  return true;
}

/** A ban that changes no characteristics is not fixed on the creatures that were there as it began (611.2c). */
function onLatecomer(game: Game, { pattern, frame, lasting }: Ban, { against }: Pairing): void {
  if (!lasting) return;
  const late = permanentsWhere(game, ({ types }) => types.includes('Creature')).find(
    (creature) =>
      !creature.tapped &&
      cameAfter(game, creature, lasting.timestamp) &&
      game.combat?.attacks.some(({ defendingPlayer }) => defendingPlayer === controllerOf(game, creature)) &&
      eventMatches(game, eventOf(game, BLOCKING, { creature, against }), pattern, frame),
  );
  if (late)
    aside(
      game,
      '611.2c',
      `${nameOf(game, late)} can't block ${nameOf(game, against)} though it came later, as the effect changes no characteristics`,
    );
}

/** A limit on the attackers of a player does not count those of a planeswalker or a battle (506.3). */
function onOtherDefender(
  game: Game,
  side: Side,
  quota: Pick<Ban, 'frame'> & { effect: { event: EventPattern } },
  declared: readonly Pairing[],
): void {
  const { effect, frame } = quota;
  const spared = declared.find(
    ({ creature, against }) =>
      against.is === 'object' &&
      eventMatches(game, eventOf(game, side, { creature, against: frame.controller }), effect.event, frame),
  );
  if (spared)
    tell(game, side, quota, [`to attack ${nameOf(game, spared.against)} is not to attack ${frame.controller.id}`]);
}

function onQuotas(game: Game, side: Side, declared: readonly Pairing[]): void {
  for (const quota of activeEffects(game, 'quota')) {
    const { event, among = event, each, min } = quota.effect;
    const fitting = (pattern: EventPattern): Pairing[] =>
      declared.filter((it) => eventMatches(game, eventOf(game, side, it), pattern, quota.frame));
    const [bound] = fitting(event);
    if (!bound) {
      if (side !== BLOCKING && quota.effect.max !== undefined) onOtherDefender(game, side, quota, declared);
      continue;
    }
    const counted = fitting(among).filter(({ against }) => !each || against === bound.against);
    const all = distinct(counted.map(({ creature }) => creature));
    const named = min && !each ? all.filter((it) => it !== bound.creature) : all;
    const deed = `${side.verb}${named.length === 1 ? 's' : ''}`;
    const fact = !min
      ? `only ${listNames(game, named)} ${deed}`
      : each
        ? `${plural(named.length, 'creature')} ${deed}`
        : `${listNames(game, named)} ${deed} too`;
    if (named.length > 0) tell(game, side, quota, [fact]);
  }
}

/** Called once attackers or blockers have been declared. */
export function remarkOnDeclaration(game: Game, side: Side, declared: readonly Pairing[]): void {
  if (declared.length > MOST_DECLARED || !takesAsides(game)) return;
  remarkOnQuietInCombat(game, side, declared);
  const [first] = declared;
  if (!first) return;
  let isExplained = false;
  for (const ban of bansOn(game, side)) {
    const facts = flatMap(declared, (it) => whyUnbanned(game, eventOf(game, side, it), ban) ?? []);
    if (side === BLOCKING) onLatecomer(game, ban, first);
    if (tell(game, side, ban, distinct(facts))) isExplained = true;
  }
  onQuotas(game, side, declared);
  if (side === BLOCKING) remarkOnEvasionMet(game, isExplained);
}
