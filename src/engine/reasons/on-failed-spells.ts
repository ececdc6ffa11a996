import type { Ability } from '../../model/ability.js';
import { isSelf, perNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { current } from '../layers/index.js';
import { hasSubtype } from '../query/traits.js';
import { loggedAfter } from './hindsight.js';
import { aside, remark } from './remark.js';

/** Where a spell goes only as it resolves, and the rule that sends it there. */
function wayOut(game: Game, spell: GameObject): [rule: string, words: string] | undefined {
  const { subtypes, keywords } = current(game, spell);
  if (spell.cast?.paid.has('buyback')) return ['702.27a', 'Buyback returns a spell'];
  if (subtypes.includes('Omen')) return ['720.3d', 'An Omen is shuffled into the library'];
  if (subtypes.includes('Adventure')) return ['715.3d', 'An Adventure is exiled'];
  return keywords.includes('rebound') && spell.cast?.from === 'hand'
    ? ['702.88a', 'Rebound exiles a spell']
    : undefined;
}

const MOVES_ITSELF = /(?:^|\. )(?:Shuffle|Exile|Return|Put) (?:~|this (?:spell|card))(?: (?:into|to|on|with) |\.)/;

const waitsForOwnDeath = perNode(
  (ability: Ability) =>
    ability.kind === 'triggered' &&
    !ability.keyword &&
    ability.on.some(
      ({ subject, from, to }) => isSelf(subject) && from?.includes('battlefield') && to?.includes('graveyard'),
    ),
);

function onNoDeath(game: Game, spell: GameObject): void {
  const words = `${nameOf(game, spell)} goes to the graveyard from the stack, not the battlefield, so its ability does not trigger`;
  const start = game.run.log.length;
  // Another of its abilities may trigger on a move from anywhere.
  const hasTriggered = (): boolean =>
    loggedAfter(game, start).some(({ type, source }) => type === 'triggered' && source === spell.id);
  (hasSubtype(game, spell, 'Aura') ? remark : aside)(game, ['603.6c', '700.4'], () =>
    hasTriggered() ? undefined : words,
  );
}

/** Called for a spell that goes to a graveyard. One that has such a way out has then not resolved. */
export function remarkOnUnresolved(game: Game, { how }: Proposal, spell: GameObject): void {
  const [rule, words] = (spell.kind === 'card' && wayOut(game, spell)) || [];
  if (rule) remark(game, rule, `${words} only as it resolves, so ${nameOf(game, spell)} goes to the graveyard`);
  else if (
    how === 'counter' &&
    spell.kind === 'card' &&
    spell.item?.parts.some(({ instruction }) => MOVES_ITSELF.test(instruction.text))
  )
    remark(
      game,
      ['701.6a', '608.2c'],
      `${nameOf(game, spell)} goes to the graveyard, as its own text moves it only if it resolves`,
    );
  else if (current(game, spell).abilities.some(({ ability }) => waitsForOwnDeath(ability))) onNoDeath(game, spell);
}
