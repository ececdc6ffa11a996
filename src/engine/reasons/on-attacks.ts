import type { EventPattern } from '../../model/event.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import { formatManaCost } from '../../model/mana.js';
import { blockChoices, whyNoBlock } from '../combat/blockers.js';
import { type Bill, eventOf, tollsOn } from '../combat/constraints.js';
import type { Pairing } from '../combat/declaration.js';
import { BLOCKING, type Side } from '../combat/declare.js';
import { blameOn } from '../game/blame.js';
import type { Game, Player } from '../game/game.js';
import { listNames, nameOf, withoutStop } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { Attack } from '../game/turn.js';
import { activeEffects, current, permanentsWhere } from '../layers/index.js';
import { countOf } from '../query/amount.js';
import { eventMatches } from '../query/pattern.js';
import { rulesFor } from '../query/rules.js';
import { hasKeyword } from '../query/traits.js';
import { isSimpleQuestion } from './hindsight.js';
import { hasLayeredEffects } from './on-alterations.js';
import { remarkOnExcusedBlockers } from './on-demands.js';
import { aside, remark, takesAsides } from './remark.js';

// What an attack costs, why it is not blocked, and why it deals nothing.

/** Called when these bills for a declaration have been paid. */
export function remarkOnTolls(game: Game, side: Side, pairings: readonly Pairing[], bills: readonly Bill[]): void {
  const [bill, another] = bills;
  if (!bill) return;
  const tolled = pairings.filter((it) => it.tolled);
  const sources = distinct(flatMap(tolled, (it) => tollsOn(game, side, it).map(({ frame }) => frame.source)));
  const { mana, manaTimes = 1, actions } = bill.cost;
  const price = mana && !another && !actions && manaTimes === 1 ? formatManaCost(mana) : 'a cost';
  const creatures = listNames(game, distinct(tolled.map(({ creature }) => creature)));
  const pays = `${bill.payer.id} pays ${price} to ${side.verb} with ${creatures}`;
  if (sources.length === 0) return;
  const [rule, because] = [side.verb === 'attack' ? '508.1h' : '509.1d', `because of ${listNames(game, sources)}`];
  // The log tells of life that is paid, so "pays" would read as a second payment.
  if (price !== 'a cost' && mana?.symbols.some(({ phyrexian }) => phyrexian))
    remark(
      game,
      [rule, '107.4f'],
      `To ${side.verb} with ${creatures} costs ${price}, ${because}, and 2 life can pay for a Phyrexian symbol`,
    );
  else remark(game, rule, `${pays}, ${because}`);
}

const MOST_LOOKED_AT = 4;

/** The card that gives the attacker the keyword which the reason names. */
function giverIn(game: Game, attacker: GameObject, why: string): string {
  const named = current(game, attacker).abilities.filter(({ ability }) => why.includes(` has ${ability.keyword}`));
  const [giver] = named.every(({ grant }) => grant) ? mapDefined(named, ({ grant }) => grant?.frame.source) : [];
  return giver && giver !== attacker ? `; it gets that from ${nameOf(game, giver)}` : '';
}

/** A flyer is blocked by a creature that is not printed to reach it. */
function onBlockedFlyer(game: Game, attacker: GameObject, blocker: GameObject): void {
  const means = current(game, blocker).abilities.filter(
    ({ ability: { keyword } }) => keyword === 'flying' || keyword === 'reach',
  );
  const [first] = means;
  if (!first?.grant || !means.every(({ grant }) => grant) || !hasKeyword(game, attacker, 'flying')) return;
  const { source } = first.grant.frame;
  const from = source === blocker ? 'its own ability' : nameOf(game, source);
  const can = `${nameOf(game, blocker)} can block ${nameOf(game, attacker)}`;
  remark(game, ['702.9b', '613.1f'], `${can} despite flying, as it gets ${first.ability.keyword} from ${from}`);
}

/** The creatures that could block the attacker are too few for that (509.1b). */
function onLoneBlocker(game: Game, attacker: GameObject, defender: Player): void {
  const quotas = activeEffects(game, 'quota').filter(({ effect }) => effect.event.type === 'blocked' && effect.min);
  if (quotas.length === 0) return;
  const { pairings } = blockChoices(game, defender);
  const blocks = pairings.filter(({ against }) => against === attacker);
  const [block, another] = blocks;
  if (!block) return;
  const unmet = quotas.find(({ effect: { event, among = event, min = 0 }, frame }) => {
    const fits = (it: Pairing, pattern: EventPattern): boolean =>
      eventMatches(game, eventOf(game, BLOCKING, it), pattern, frame);
    const company = distinct(pairings.filter((it) => fits(it, among)).map(({ creature }) => creature));
    return blocks.every((it) => fits(it, event)) && company.length < countOf(game, min, frame);
  });
  const able = listNames(
    game,
    blocks.map(({ creature }) => creature),
  );
  const cannot = `${able} ${another ? 'are too few to' : "can't"} block ${nameOf(game, attacker)}${another ? '' : ' alone'}`;
  if (unmet) aside(game, '509.1b', `${cannot}, ${blameOn(game, unmet, block.creature)}`);
}

const isBlockDemanded = (game: Game, pairing: Pairing): boolean =>
  activeEffects(game, 'require').some(({ effect, frame }) =>
    eventMatches(game, eventOf(game, BLOCKING, pairing), effect.event, frame),
  );

/** Called once blockers are declared. Says why, if no untapped creature could have blocked an attacker. */
export function remarkOnBlocks(game: Game, attacks: readonly Attack[]): void {
  if (!takesAsides(game)) return;
  remarkOnExcusedBlockers(game, attacks);
  for (const { attacker, blocked, blockers, defendingPlayer, band } of attacks.slice(0, MOST_LOOKED_AT)) {
    if (blocked && band !== undefined) remark(game, '702.22h', 'To block one member of a band is to block them all');
    if (blockers[0] && hasLayeredEffects(game)) onBlockedFlyer(game, attacker, blockers[0]);
    if (blocked) continue;
    const ready = permanentsWhere(
      game,
      ({ types, controller }, { tapped }) => controller === defendingPlayer && !tapped && types.includes('Creature'),
    );
    const objectionTo = (creature: GameObject) => whyNoBlock(game, { creature, against: attacker });
    const objection = ready[0] && ready.length <= MOST_LOOKED_AT && ready.every(objectionTo) && objectionTo(ready[0]);
    if (!objection) {
      if (ready[0] && ready.length === 1 && hasKeyword(game, attacker, 'menace')) {
        const why = `${nameOf(game, ready[0])} can't block alone, as ${nameOf(game, attacker)} has menace`;
        const isAsked = isBlockDemanded(game, { creature: ready[0], against: attacker });
        const rest = giverIn(game, attacker, why) + (isAsked ? ', and a block is required only where it is legal' : '');
        aside(game, isAsked ? ['702.111b', '509.1c'] : '702.111b', why + rest);
      } else if (ready[0] && ready.length <= MOST_LOOKED_AT) onLoneBlocker(game, attacker, defendingPlayer);
      continue;
    }
    const why = withoutStop(objection.text);
    const giver = giverIn(game, attacker, why);
    // Nobody who casts several spells is asking why a creature that prints flying goes unblocked.
    const isEveryday = objection.rule === '702.9b' && !giver && why.endsWith(' can block it');
    aside(game, objection.rule, () => (isEveryday && !isSimpleQuestion(game) ? undefined : why + giver));
    return;
  }
}

/** Called for a creature in combat that would assign its damage now, and may have been left with none. */
export function remarkOnPowerless(game: Game, creature: GameObject, isAttacking: boolean): void {
  const { power = 0, base } = current(game, creature);
  if (power > 0 || (base?.power ?? power) <= power || rulesFor(game, 'assignToughness', creature).length > 0) return;
  if (game.turn.step === 'combatDamage' && game.combat?.firstStrikers?.includes(creature)) return;
  const who = `${nameOf(game, creature)} is ${isAttacking ? 'attacking' : 'blocking'} but has power ${power}`;
  remark(game, '510.1a', `${who}, so it deals no combat damage`);
}

/** Called for a blocker that would assign its damage now, and whose attackers have all left combat. */
export function remarkOnIdleBlocker(game: Game, blocker: GameObject): void {
  // That the first-strike damage has settled the fight needs no telling.
  if (game.combat?.firstStrikers && game.turn.step === 'combatDamage') return;
  // What is asked of a tapped one is whether it still blocks (506.4b).
  if (blocker.tapped) return;
  aside(game, ['510.1d', '506.4'], `${nameOf(game, blocker)} blocks nothing now, so it deals no combat damage`);
}
