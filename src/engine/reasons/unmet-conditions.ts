import type { StaticAbility } from '../../model/ability.js';
import type { EventPattern } from '../../model/event.js';
import { mapDefined } from '../../model/lists.js';
import type { Condition } from '../../model/query.js';
import { perNode } from '../../model/walk.js';
import { factsAgainst } from '../casting/unmet-condition.js';
import type { Proposal } from '../game/event.js';
import { type Frame, newFrame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { nameOf, quotation, spelt } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import type { LogEntry } from '../game/run.js';
import { abilitiesInForce, controllerOf, current, permanentsWhere } from '../layers/index.js';
import { holds } from '../query/condition.js';
import { eventMatches } from '../query/pattern.js';
import { natureOf } from '../replacement/nature.js';
import { isShortRequest, isSmallBoard } from './changed-fit.js';
import { factsOfCondition } from './facts.js';
import { MOST_READ } from './hindsight.js';
import { aloof, footnote, remark } from './remark.js';

// A static ability would have changed an event or a cost, but its "if" or "as long as" is false.

/** In quotation marks. */
export function conditionIn(game: Game, { text }: StaticAbility, source: GameObject): string | undefined {
  // What it does "otherwise" has the opposite condition.
  if (text.includes('. Otherwise, ')) return undefined;
  // It is cut before the name is put in, which may have a comma.
  const clause = spelt(game, /\b(?:as long as|during|while|if) [^,.]+/i.exec(text)?.[0], source);
  return clause ? `"${clause.charAt(0).toLowerCase()}${clause.slice(1)}"` : undefined;
}

interface Why {
  /** Empty, or a colon and the facts. */
  facts: string;
  rules: string[];
}

function whyNoFullParty(game: Game, player: Player): Why {
  const [changeling] = permanentsWhere(game, (it) => it.controller === player && !!it.everyCreatureType);
  return changeling
    ? { facts: `: ${nameOf(game, changeling)} fills only one role in it`, rules: ['700.8b', '700.8c'] }
    : { facts: '', rules: ['700.8c'] };
}

function whyUnmet(game: Game, condition: Condition, clause: string, frame: Frame): Why {
  if (clause.includes('full party')) return whyNoFullParty(game, frame.controller);
  const facts = factsAgainst(game, condition, frame);
  const rules = mapDefined(factsOfCondition(game, condition, frame), ({ rule }) => rule);
  // A list of all that does not count is no reason.
  return { facts: facts.includes(') and ') ? '' : facts, rules };
}

/** With more joints, the words up to the first comma may not be the whole condition, or not the one that fails. */
const hasOneCondition = ({ text }: StaticAbility): boolean =>
  text.match(/\b(?:as long as|during|while|if|unless)\b/gi)?.length === 1 && !/\bif [^,.]*\bwould\b/i.test(text);

/** `"if …" is not met`, with any facts and their rules. Nothing if it is met, or cannot be quoted. */
export function unmetWords(
  game: Game,
  ability: StaticAbility,
  frame: Frame,
): { words: string; rules: string[] } | undefined {
  const { condition } = ability;
  if (!condition || !hasOneCondition(ability) || holds(game, condition, frame)) return undefined;
  const clause = conditionIn(game, ability, frame.source);
  if (!clause) return undefined;
  const { facts, rules } = whyUnmet(game, condition, clause, frame);
  return { words: `${clause} is not met${facts}`, rules };
}

interface Watch {
  pattern: EventPattern;
  /** What follows the name of its source. */
  failure: string;
  rule: string;
}

/** Bans on attacks and blocks are told with the declaration. */
const watchesOf = perNode(({ effects }: StaticAbility) =>
  mapDefined(effects, (effect): Watch | undefined => {
    if (effect.kind === 'replace')
      return natureOf(effect).prevents
        ? { pattern: effect.event, failure: ' does not prevent the damage', rule: '615.1' }
        : { pattern: effect.event, failure: "'s replacement effect does not apply", rule: '614.1' };
    const isBan = effect.kind === 'forbid' && effect.event.type !== 'attacked' && effect.event.type !== 'blocked';
    return isBan ? { pattern: effect.event, failure: "'s ban does not apply", rule: '611.3a' } : undefined;
  }),
);

/** Called with an event that is about to happen. */
export function remarkOnDormant(game: Game, event: Proposal): void {
  for (const { object, ability, grant } of abilitiesInForce(game, 'static')) {
    if (!ability.condition || object.zone !== 'battlefield' || object.faceDown) continue;
    const watch = watchesOf(ability).find(({ pattern }) => pattern.type === event.type);
    if (!watch || !isSmallBoard(game)) continue;
    const frame = newFrame(object, controllerOf(game, object), ability, grant);
    const unmet = aloof(
      game,
      () => eventMatches(game, event, watch.pattern, frame) && unmetWords(game, ability, frame),
    );
    if (!unmet) continue;
    const words = `${nameOf(game, object)}${watch.failure}, because ${unmet.words}`;
    // Another of its abilities may be for just this case.
    const isAtWork = (): boolean =>
      game.run.log.some(({ type, source }) => type === 'replaced' && source === object.id);
    remark(game, [...unmet.rules, watch.rule], () => (isShortRequest(game) && !isAtWork() ? words : undefined));
  }
}

const lowersOwnCost = perNode(
  ({ effects, zones, keyword }: StaticAbility) =>
    !keyword && zones.includes('stack') && effects.some((it) => it.kind === 'costChange' && it.direction === 'less'),
);

const LONGEST_QUOTE = 140;

/** Called when a spell has been paid for. The log tells of any reduction, which the payment may have undone since. */
export function remarkOnFullPrice(game: Game, spell: GameObject, caster: Player): void {
  for (const { ability, grant } of current(game, spell).abilities) {
    // Whoever does not bargain knows that.
    if (ability.kind !== 'static' || !lowersOwnCost(ability) || /\bbargained\b/.test(ability.text)) continue;
    const isPriced = ({ type, object }: LogEntry): boolean => type === 'costDetermined' && object === spell.id;
    if (!isSmallBoard(game) || game.run.log.slice(-MOST_READ).some(isPriced)) return;
    const unmet = aloof(game, () => unmetWords(game, ability, newFrame(spell, caster, ability, grant)));
    if (!unmet && ability.text.length > LONGEST_QUOTE) continue;
    const why = unmet ? `, because ${unmet.words}` : `: it says ${quotation(game, ability.text, spell)}`;
    const words = `${nameOf(game, spell)} costs no less here${why}`;
    const tell = unmet?.rules.length ? remark : footnote;
    tell(game, [...(unmet?.rules ?? []), '601.2f'], () => (isShortRequest(game) ? words : undefined));
  }
}
