import type { TargetSpec } from '../../../model/ability.js';
import { all, compare, count, related, slot } from '../../../model/build.js';
import type { Effect } from '../../../model/effect.js';
import type { Filter, Relation, Selector } from '../../../model/query.js';
import { someEffect, someNode } from '../../../model/walk.js';
import { isSame } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import { refuse, type Unbound } from '../../parse/combinators.js';

function tieOf(spec: TargetSpec | undefined, players: Filter): Relation {
  const tie =
    spec?.filter.kind === 'and'
      ? spec.filter.filters.find((part) => part.kind === 'related' && part.filter === players)
      : undefined;
  return tie?.kind === 'related' ? tie.relation : refuse('Its targets depend on the game.');
}

/** "For each opponent, exile up to one target creature that player controls": any number, no two of one player. */
export function targetForEach(filter: Filter, bind: Unbound<Effect>, scope: Scope): Effect {
  const anyOfThem = all(filter);
  const isForAll = !/^for any number/i.test(scope.text);
  const before = scope.state.targets.length;
  // Once the target is named, "that player" is the one who has it.
  const refer = (): Selector => {
    if (scope.context.targeting) return anyOfThem;
    const spec = scope.state.targets[before];
    return related(tieOf(spec, filter), slot(spec?.slot ?? ''));
  };
  scope.addMention({ sort: 'player', plural: false, filter, by: 'other', refer });
  const effect = bind(scope);
  const [spec, ...more] = scope.state.targets.slice(before);
  if (!spec || more.length > 0 || spec.max !== 1) refuse('Its targets depend on the game.');
  const tie = tieOf(spec, filter);
  const chosen = slot(spec.slot);
  scope.amendTarget(chosen, {
    min: 0,
    max: count(anyOfThem),
    together: compare(count(related(tie, chosen)), '=', count(chosen)),
    perPlayer: { tie, ...(spec.min !== 0 && isForAll && { required: true }) },
  });
  scope.state.mentions = scope.state.mentions.flatMap((one) =>
    one.sort === 'player' ? [] : isSame(one.selector, chosen) ? { ...one, plural: true } : one,
  );
  const dependsOnEach = (node: object): boolean =>
    'stat' in node || 'relation' in node || ('condition' in node && !('kind' in node && node.kind === 'while'));
  const isSimple = !someNode(effect, dependsOnEach) && !someEffect(effect, ({ kind }) => kind === 'may');
  // Inside the loop, the target's slot holds one of them.
  return isSimple ? effect : { kind: 'forEach', of: chosen, slot: spec.slot, effect };
}
