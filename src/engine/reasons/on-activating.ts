import type { ActivatedAbility } from '../../model/ability.js';
import type { Filter } from '../../model/query.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Proposed } from '../casting/proposal.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { activeEffects, current } from '../layers/index.js';
import { howItWorks, whileOnStack } from './hindsight.js';
import { remarkOnNamedSources } from './on-casting.js';
import { remarkOnManaText, remarkOnSlowMana } from './on-text.js';
import { aside, footnote, takesAsides } from './remark.js';

const gainsLevel = perNode(({ body }: ActivatedAbility) =>
  someNode(body, (it) => 'how' in it && it.how === 'gainLevel'),
);

const isAboutPermanents = perNode((filter: Filter) =>
  someNode(
    filter,
    (it) =>
      'relation' in it &&
      it.relation === 'source' &&
      someNode(it, (part) => Object.values(part).includes('battlefield')),
  ),
);

function onSummoningSickness(game: Game, source: GameObject, { cost }: ActivatedAbility): void {
  const { types, copiable, keywords } = current(game, source);
  const name = nameOf(game, source);
  if (!types.includes('Creature')) {
    if (cost.tap && copiable.types.includes('Creature'))
      aside(game, '302.6', `${name} is not a creature now, so summoning sickness does not stop its {T}`);
  } else if (keywords.includes('haste')) {
    if (cost.tap) howItWorks(game, ['702.10c', '302.6'], `${name} has haste, so it can pay {T} at once`);
  } else if (cost.tap)
    aside(game, ['609.4', '302.6'], `An effect lets ${name} pay {T} at once, as though it had haste`);
  else if (!cost.untap)
    footnote(game, '302.6', `Summoning sickness does not stop ${name}'s ability, whose cost has no {T}`);
}

function onGained(game: Game, { frame: { source, grant }, player }: Proposed, { text }: ActivatedAbility): void {
  if (!grant) return;
  const name = nameOf(game, source);
  if (grant.frame.source === source) {
    if (/~|\bthis (?:creature|permanent|artifact|land)\b/i.test(text))
      aside(game, '201.5b', `The ability that ${name} has gained now refers to ${name}, not to the card it came from`);
  } else if (grant.frame.controller !== player && /\byour?\b/i.test(text))
    aside(game, '109.5', `${name} has the granted ability as its own, so its "you" is ${player.id}`);
}

/** Called when an ability that an action names has been paid for. */
export function remarkOnActivating(game: Game, proposed: Proposed, isMana: boolean): void {
  const { frame, given, on } = proposed;
  const { ability, source } = frame;
  if (ability?.kind !== 'activated' || !takesAsides(game)) return;
  const name = (): string => nameOf(game, source);
  const { cost } = ability;
  if (given) remarkOnNamedSources(game, given);
  if (on && !isMana) for (const { instruction } of on.item?.parts ?? []) remarkOnSlowMana(game, on, instruction);
  if (!ability.zones.includes('battlefield')) {
    const changer = activeEffects(game, 'costChange').find(({ effect }) => isAboutPermanents(effect.of))?.frame.source;
    if (changer)
      aside(
        game,
        '109.2',
        `${nameOf(game, changer)} affects only abilities of permanents, and ${name()} is not one here`,
      );
  }
  if (isMana)
    footnote(game, '605.3b', () =>
      game.run.origins?.size === 1
        ? `${name()}'s mana ability does not use the stack, so nobody can respond`
        : undefined,
    );
  else if (cost.loyalty)
    footnote(game, '606.4', () => `${name()}'s loyalty changes as a cost, before anyone can respond`);
  else if (source.gone && !ability.keyword)
    footnote(
      game,
      '602.2b',
      () => `${name()} is given up as a cost, before anyone can respond, and its ability works without it`,
    );
  if (source.summoningSick && source.zone === 'battlefield') onSummoningSickness(game, source, ability);
  if (isMana) remarkOnManaText(game, source, ability);
  if (on && gainsLevel(ability))
    whileOnStack(game, on, '716.2a', () => `${name()} gains its level by an activated ability, which uses the stack`);
  if (!ability.keyword) onGained(game, proposed, ability);
}
