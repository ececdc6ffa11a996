import { all, and, PLAYER, unless } from '../../../model/build.js';
import type { LastingEffect } from '../../../model/effect.js';
import type { Condition, Selector, Slot } from '../../../model/query.js';
import { isSame, lastOfEach } from '../../binding/references.js';
import type { Scope } from '../../binding/scope.js';
import type { Phrase } from '../../parse/combinators.js';
import { phrase, refuse, rule, words } from '../../parse/combinators.js';
import { condition } from '../conditions.js';
import { players } from '../nouns/players.js';

/** "You do", "that player doesn't": about the last thing that this player was told or allowed to do. */
export const didIt: Phrase<Condition> = rule<Condition>(() => [
  phrase`${players} ${words({ 'do|does': true, "don't|doesn't|can't": false })}`((who, isDone, scope) => {
    const { outcomes } = scope.state;
    const own = outcomes.filter(({ actor, effect }) => isSame(actor, who.selector) && effect.kind !== 'delayed');
    // "If you do, …. If you don't, …" asks the same thing twice.
    const { asked } = scope.state;
    const isOtherBranch =
      !isDone &&
      asked &&
      own.includes(asked) &&
      !own.slice(own.indexOf(asked) + 1).some(({ effect }) => effect.kind === 'may');
    const outcome =
      (isOtherBranch && !scope.text.endsWith("can't") ? asked : own.at(-1)) ?? refuse('Nothing was to be done.');
    scope.state.asked = isDone ? outcome : undefined;
    if (who.each || who.plural) refuse('Several players may have.');
    if (outcome.effect.kind === 'lasting' && !givesControl(outcome.effect)) refuse('That is done later, if at all.');
    if (scope.text.endsWith("can't") && outcome.effect.kind === 'may') refuse('It was a choice.');
    const done: Condition = { kind: 'done', slot: outcome.memo.use() };
    return isDone ? done : unless(done);
  }),
  phrase`${words({ '(a player|any player|an opponent) does': true, '(no one|no player|no opponent) does': false })}`(
    (isDone, scope) => {
      const done: Condition = { kind: 'done', slot: lastOfEach(scope).memo.use() };
      if (isDone) mentionVolunteer(done.slot, scope);
      return isDone ? done : unless(done);
    },
  ),
  phrase`you pay`((scope) => {
    const offer = scope.state.outcomes.at(-1);
    return offer?.effect.kind === 'may' && offer.effect.text.startsWith('pay ')
      ? { kind: 'done', slot: offer.memo.use() }
      : refuse('Nothing was to be paid.');
  }),
]);

export const anyCondition: Phrase<Condition> = rule<Condition>(() => [
  didIt,
  condition,
  phrase`${didIt} or if ${condition}`((done, held) => ({ kind: 'or', conditions: [done, held] })),
]);

/** "Any player may" stops at the first who does, who is then "that player". */
function mentionVolunteer(slot: Slot, scope: Scope): void {
  const hasRival = scope.state.mentions.some(({ sort, plural }) => sort === 'player' && !plural);
  if (hasRival || !scope.says(/\bany (player|opponent) may (?![^.]*sacrifice)/i)) return;
  const refer = (): Selector => all(and(PLAYER, { kind: 'doer', slot }));
  scope.addMention({ sort: 'player', plural: false, filter: PLAYER, by: 'other', refer });
}

const givesControl = ({ effects }: LastingEffect): boolean =>
  effects.every((effect) => effect.kind === 'modify' && effect.changes.every(({ kind }) => kind === 'control'));
