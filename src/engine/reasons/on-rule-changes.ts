import type { RuleName } from '../../model/rule-change.js';
import type { Frame } from '../game/frame.js';
import type { Game, Player } from '../game/game.js';
import { counted, inQuotes, nameOf, spelt } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { aside, remark } from './remark.js';

/** For each change to the rules that the log does not tell: the rule that a judge would quote, and what comes of it. */
const CHANGES: Partial<Record<RuleName, [rules: string | string[], result: string]>> = {
  noHexproof: [['609.4', '702.11e'], 'can be targeted as though it had no hexproof'],
  noHexproofFromYou: [['609.4', '702.11e'], 'can be targeted as though it had no hexproof'],
  takesAsInfect: ['609.4', 'is dealt damage as though by infect'],
  takesAsWither: ['609.4', 'is dealt damage as though by wither'],
  keepsDamage: ['514.2', 'keeps the damage that would otherwise wear off in the cleanup step'],
  noLegendRule: ['704.5j', 'is exempt from the legend rule'],
  lethalByPower: [['704.5g', '120.6'], 'has lethal damage measured by its power'],
  attackDespiteDefender: [['609.4', '702.3b'], 'can attack as though it had no defender'],
  attackAsThoughHaste: [['609.4', '302.6'], 'can attack as though it had haste, which it does not gain'],
  blockWhileTapped: ['609.4', 'can block as though it were untapped'],
  assignToughness: ['510.1a', 'assigns combat damage by its toughness, though its power is unchanged'],
  blockShadow: [['609.4', '702.28b'], 'can block creatures with shadow'],
  assignAsUnblocked: [['609.4', '510.1c'], "is blocked, but may assign its combat damage as though it weren't"],
  assignNoDamage: ['510.1a', 'assigns no combat damage'],
};

/** Called with how many cards of a library an effect lets a player search. */
export function remarkOnShallowSearch(game: Game, { id }: Player, depth: number, { source }: Frame): void {
  const cards = `the top ${counted(depth, 'card')} of the library`;
  remark(game, ['614.1a', '701.23f'], `${id} searches only ${cards}, because of ${nameOf(game, source)}`);
}

const AS_LONG_AS = /\bas long as ([^,.]+)/i;

/** Called when an effect is found to change a rule for an object or a player. */
export function remarkOnRuleChange(game: Game, rule: RuleName, entity: Entity, { source, ability }: Frame): void {
  const change = CHANGES[rule];
  if (!change || game.run.board?.busy) return;
  const [rules, result] = change;
  aside(game, rules, () => {
    // A state may say that an effect is in force, and not what made it.
    const name = nameOf(game, source).replace(/^the effect$/, 'an effect in force');
    const condition = ability?.kind === 'static' && ability.condition && AS_LONG_AS.exec(ability.text)?.[1];
    const causes = [
      source === entity ? '' : `of ${name}`,
      condition ? `${inQuotes(spelt(game, condition, source))} is true` : '',
    ].filter(Boolean);
    return `${nameOf(game, entity)} ${result}${causes.map((it, at) => `${at > 0 ? ' and' : ','} because ${it}`).join('')}`;
  });
}
