import type { Ability } from '../../model/ability.js';
import { flatMap } from '../../model/lists.js';
import { evasionOf } from '../combat/evasion.js';
import type { Proposal } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { Entity, GameObject } from '../game/object.js';
import { opponentsOf } from '../game/players.js';
import type { Attack } from '../game/turn.js';
import { boardOf } from '../layers/board.js';
import { withAbilities } from '../layers/change.js';
import { controllerOf, current } from '../layers/index.js';
import { matches } from '../query/filter.js';
import { eventMatches } from '../query/pattern.js';
import { attackOf, targetsOf } from '../query/relations.js';
import { select } from '../query/select.js';
import { hasKeyword } from '../query/traits.js';
import { MOST_READ } from './hindsight.js';
import { abilitiesLostBy, lostAbilities, ruleOfLoss } from './lost-abilities.js';
import { remark } from './remark.js';

// Something is legal, or comes out as it does, only because an ability is at work no more.

/** A static ability that has stopped working. `fate` is what became of its permanent, and `rule` says what follows. */
interface Ended {
  frame: Frame;
  ability: Ability & { kind: 'static' };
  fate: string;
  rule: string;
}

const isUnconditional = (ability: Ability): ability is Ended['ability'] =>
  ability.kind === 'static' && !ability.condition && ability.zones.includes('battlefield');

const NONE: readonly never[] = [];

/** Those of the permanents that have left lately, and have not come back. */
function departed(game: Game): readonly Ended[] {
  const { thisTurn } = game.history;
  let found: readonly Ended[] = NONE;
  for (let at = Math.max(0, thisTurn.length - MOST_READ); at < thisTurn.length; at++) {
    const source = thisTurn[at]?.from === 'battlefield' ? thisTurn[at]?.subject : undefined;
    if (source?.is !== 'object' || !source.gone || game.battlefield.some(({ id }) => id === source.id)) continue;
    const { copiable, controller } = source.gone.was;
    found = found.concat(
      copiable.abilities.filter(isUnconditional).map((ability) => ({
        frame: newFrame(source, controller, ability),
        ability,
        fate: 'has left the battlefield',
        rule: '611.3b',
      })),
    );
  }
  return found;
}

const silenced = (game: Game): Ended[] =>
  flatMap(lostAbilities(game) ?? NONE, ({ object, ability, by }) =>
    isUnconditional(ability) && object.zone === 'battlefield'
      ? [
          {
            frame: newFrame(object, controllerOf(game, object), ability),
            ability,
            fate: 'has lost its ability',
            rule: ruleOfLoss(by),
          },
        ]
      : [],
  );

/** An ability that a creature is without, with the words and the rule for why. */
interface Lack {
  ability: Ability;
  why: string;
  rule: string;
}

function grantedBy(game: Game, { frame, ability: { effects } }: Ended, creature: GameObject): Ability[] {
  return flatMap(effects, (effect) => {
    if (effect.kind !== 'modify') return [];
    const gained = flatMap(effect.changes, (change) => (change.kind === 'gain' ? change.abilities : []));
    return gained.length > 0 && select(game, effect.affected, frame).includes(creature) ? gained : [];
  });
}

function keywordsLacked(game: Game, creature: GameObject, gone: readonly Ended[]): readonly Lack[] {
  if (gone.length === 0 && !boardOf(game).removesAbilities) return NONE;
  const name = nameOf(game, creature);
  const lost = abilitiesLostBy(game, creature).map(({ ability, by }) => ({
    ability,
    why: `${name} has lost ${ability.keyword} because of ${nameOf(game, by.effect.frame.source)}`,
    rule: ruleOfLoss(by),
  }));
  const ungranted = flatMap(gone.concat(silenced(game)), (ended) =>
    grantedBy(game, ended, creature).map((ability) => ({
      ability,
      why: `${nameOf(game, ended.frame.source)} ${ended.fate} and gives ${name} no ${ability.keyword}`,
      rule: ended.rule,
    })),
  );
  return lost.concat(ungranted).filter(({ ability }) => ability.kind === 'keyword');
}

/** The rule by which the block would be illegal if the attacker had this ability too. */
function ruleAgainst(game: Game, blocker: GameObject, attack: Attack, ability: Ability): string | undefined {
  const { attacker, blockers } = attack;
  if (ability.keyword === 'menace') return blockers.length === 1 ? '702.111b' : undefined;
  const now = current(game, attacker);
  const supposed = { ...attacker, gone: { was: withAbilities(now, [...now.abilities, { ability }]) } };
  return evasionOf(game, blocker, { ...attack, attacker: supposed })?.rule;
}

/** A prohibition that is lost, rather than gone with its permanent, is a near miss in the log. */
function onLiftedBan(game: Game, event: Proposal, gone: readonly Ended[], rule: string, can: () => string): void {
  const ban = gone.find(({ ability, frame }) =>
    ability.effects.some((it) => it.kind === 'forbid' && eventMatches(game, event, it.event, frame)),
  );
  if (ban) remark(game, [ban.rule, rule], `${can()}, as ${nameOf(game, ban.frame.source)} ${ban.fate}`);
}

/** Called for each block that is declared. */
export function remarkOnFreedBlock(game: Game, event: Proposal, blocker: GameObject, attacker: GameObject): void {
  const attack = attackOf(game, attacker);
  if (!attack || attack.band !== undefined) return;
  const gone = departed(game);
  const can = (): string => `${nameOf(game, blocker)} can block ${nameOf(game, attacker)}`;
  for (const { ability, why, rule } of keywordsLacked(game, attacker, gone)) {
    const evasion = ruleAgainst(game, blocker, attack, ability);
    if (!evasion) continue;
    remark(game, [evasion, rule], `${why}, so ${nameOf(game, blocker)} can block it`);
    return;
  }
  if (gone.length > 0) onLiftedBan(game, event, gone, '509.1b', can);
}

/** Called for each creature that is declared as an attacker. */
export function remarkOnFreedAttacker(game: Game, event: Proposal, attacker: GameObject): void {
  const gone = departed(game);
  const lack = keywordsLacked(game, attacker, gone).find(({ ability }) => ability.keyword === 'defender');
  if (lack && !hasKeyword(game, attacker, 'defender'))
    remark(game, ['702.3b', lack.rule], `${lack.why}, so ${nameOf(game, attacker)} can attack`);
  else if (gone.length > 0) onLiftedBan(game, event, gone, '508.1c', () => `${nameOf(game, attacker)} can attack`);
}

/** For each keyword: its rule, and what follows from being without it. */
type Effects = Readonly<Record<string, [rule: string, result: string] | undefined | false>>;

/** `against` is the source that hexproof or protection would have had to cover. */
function tellLost(game: Game, holder: Entity | undefined, effects: Effects, against?: GameObject): void {
  if (holder?.is !== 'object' || holder.gone || holder.zone !== 'battlefield') return;
  for (const { ability, by } of abilitiesLostBy(game, holder)) {
    const { keyword = '' } = ability;
    const effect = effects[keyword];
    if (!effect || hasKeyword(game, holder, keyword)) continue;
    const quality = against && ability.kind === 'keyword' && ability.quality;
    if (quality && !matches(game, against, quality, newFrame(holder, controllerOf(game, holder), ability))) continue;
    const lost = `${nameOf(game, holder)} has lost ${keyword} because of ${nameOf(game, by.effect.frame.source)}`;
    remark(game, [effect[0], ruleOfLoss(by)], `${lost}, so ${effect[1]}`);
    return;
  }
}

function onDamage(game: Game, { source, subject, combat }: Proposal): void {
  if (!source || !subject) return;
  const toughness = subject.is === 'object' ? current(game, subject).toughness : undefined;
  const isSpared = subject.is === 'object' && subject.damage < (toughness ?? 0);
  const isMarked =
    toughness !== undefined && !hasKeyword(game, source, 'wither') && !hasKeyword(game, source, 'infect');
  const isOverkill = subject.is === 'object' && toughness !== undefined && subject.damage > toughness;
  const isTrade =
    combat === true && toughness !== undefined && !isSpared && source.damage >= (current(game, source).toughness ?? 1);
  const isRegular = game.turn.step === 'combatDamage' && !game.combat?.firstStrikers?.length;
  tellLost(game, source, {
    trample: combat === true &&
      isOverkill &&
      attackOf(game, source)?.blockers.length === 1 && ['702.19b', 'none of its damage goes past the blocker'],
    'first strike': isTrade && isRegular && ['702.7b', 'both deal their damage at the same time'],
    infect:
      subject.is === 'player'
        ? ['702.90b', 'its damage is ordinary damage']
        : isMarked && ['702.90c', 'its damage is ordinary damage'],
    wither: isMarked && ['702.80a', 'its damage is ordinary damage'],
    toxic: combat === true &&
      subject.is === 'player' &&
      !hasKeyword(game, source, 'infect') && ['702.164c', 'it gives no poison counters'],
    lifelink: ['702.15b', 'its damage gains no life'],
    deathtouch: isSpared && ['702.2b', 'that damage is not lethal by itself'],
  });
}

const MOST_TARGETS = 4;

function onTargeting(game: Game, item: GameObject): void {
  for (const target of targetsOf(item).slice(0, MOST_TARGETS)) {
    const isOpposing =
      target.is === 'object' && opponentsOf(game, item.baseController).includes(controllerOf(game, target));
    tellLost(
      game,
      target,
      {
        shroud: ['702.18a', 'it can be targeted'],
        hexproof: isOpposing && ['702.11b', 'it can be targeted'],
        protection: ['702.16b', 'it can be targeted'],
      },
      item.item?.frame.source ?? item,
    );
  }
}

/** Called before a permanent is destroyed, on a board on which abilities are lost. */
export const remarkOnDestructible = (game: Game, { subject }: Proposal): void =>
  tellLost(game, subject, { indestructible: ['702.12b', 'it can be destroyed'] });

/** Called for each event, once it is logged. */
export function remarkOnLostKeywords(game: Game, event: Proposal): void {
  const { type, subject } = event;
  const isAimed = type === 'spellCast' || (type === 'abilityActivated' && event.how !== 'mana');
  if ((!isAimed && type !== 'damageDealt') || !boardOf(game).removesAbilities) return;
  if (type === 'damageDealt') onDamage(game, event);
  else if (subject?.is === 'object') onTargeting(game, subject);
}
