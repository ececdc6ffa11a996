import type { Ability } from '../../model/ability.js';
import type { Characteristics } from '../../model/characteristics.js';
import { flatMap } from '../../model/lists.js';
import { isSelf, perNode, someNode } from '../../model/walk.js';
import type { Proposal } from '../game/event.js';
import type { Game } from '../game/game.js';
import { listWords, nameOf } from '../game/names.js';
import type { GameObject } from '../game/object.js';
import { abilitiesInForce, current } from '../layers/index.js';
import { targetsOf } from '../query/relations.js';
import { counterCount } from '../query/traits.js';
import { isAwaited } from '../triggers/match.js';
import { howItWorks, isSimpleQuestion } from './hindsight.js';
import { ruleOfKeyword } from './keyword-rules.js';
import { remarkOnUntargeted } from './on-stack.js';
import { aside, footnote, remark } from './remark.js';
import { ownName } from './words.js';

const costsAskedBy = perNode((ability: Ability) => {
  const names: string[] = [];
  someNode(ability, (it) => 'paid' in it && typeof it.paid === 'string' && names.push(it.paid) < 0);
  return names.filter(ruleOfKeyword);
});

/** The keywords, such as kicker, whose costs its abilities ask about. */
export const costsAskedAbout = (game: Game, object: GameObject): string[] => [
  ...new Set(flatMap(current(game, object).abilities, ({ ability }) => costsAskedBy(ability))),
];

const costsThatCount = (game: Game, object: GameObject): string[] =>
  object.cast?.paid.size
    ? costsAskedAbout(game, object).flatMap((it) => (object.cast?.paid.get(it) ? `paid ${it} cost` : []))
    : [];

/** What a permanent has beyond its copiable values. */
function extrasOf(game: Game, original: GameObject): string[] {
  const { copiable, power, toughness, abilities, types } = current(game, original);
  const net = counterCount(original, '+1/+1') - counterCount(original, '-1/-1');
  const isResized =
    copiable.power !== undefined &&
    !copiable.abilities.some((ability) => ability.kind === 'static' && ability.defining) &&
    (power !== copiable.power + net || toughness !== (copiable.toughness ?? 0) + net);
  const extras = costsThatCount(game, original);
  const [kind, otherKind] = original.counters.keys();
  if (kind) extras.push(otherKind ? 'counters' : `${kind} counter${counterCount(original, kind) > 1 ? 's' : ''}`);
  if (types.some((type) => !copiable.types.includes(type))) extras.push('added types');
  else if (isResized && types.includes('Creature')) extras.push('changed size');
  if (abilities.some(({ grant }) => grant)) extras.push('gained abilities');
  return extras;
}

const actsOnEntering = perNode((ability: Ability) =>
  ability.kind === 'triggered'
    ? !ability.keyword && ability.on.some(({ to, result }) => to?.includes('battlefield') && isSelf(result))
    : ability.kind === 'static' && ability.effects.some((it) => it.kind === 'replace' && isSelf(it.event.result)),
);

/** Called as something enters as a copy of a permanent or a card. */
export function remarkOnCopying(game: Game, original: GameObject, hasExceptions: boolean): void {
  const name = nameOf(game, original);
  const { copiable, manaCost } = current(game, original);
  const isCopy = original.copyOf || (original.kind === 'token' && manaCost);
  if (isCopy)
    remark(
      game,
      '707.3',
      `The original is itself a copy, so the new copy is ${name} too, with any exceptions that were made`,
    );
  if (original.zone === 'battlefield') remarkOnUntargeted(game, original);
  if (manaCost?.x)
    remark(game, ['107.3g', '107.3m'], `X is 0 for the copy of ${name}, whatever was paid for the original`);
  if (copiable.abilities.some(actsOnEntering))
    aside(game, '707.5', `The copy already has ${name}'s abilities as it enters, including those about entering`);
  const extras = original.zone === 'battlefield' ? listWords(extrasOf(game, original), 'or') : '';
  const basis = original.kind === 'token' ? `what ${name} was created as` : `what is printed on ${name}`;
  if (original.faceDown)
    remark(game, ['708.2', '707.2'], 'The original is face down, so the copy gets nothing from the face of the card');
  else if (extras)
    remark(game, '707.2', `The copy gets ${isCopy ? `${name}'s copiable values` : basis}, but not its ${extras}`);
  else if (hasExceptions && !isCopy)
    howItWorks(game, ['707.2', '707.9'], `The copy gets ${basis}, with the exceptions that the effect makes`);
  else if (!isCopy) aside(game, '707.2', () => (isSimpleQuestion(game) ? `The copy gets only ${basis}` : undefined));
}

/** Called for a token whose size an effect works out. */
export function remarkOnTokenSize(game: Game, { name, power, toughness }: Characteristics): void {
  aside(
    game,
    ['111.3', '608.2h'],
    `The size of the ${name.replace(/ Token$/, '')} Token is fixed as it is created, at ${power}/${toughness}`,
  );
}

/** Called for a permanent that is to transform and has only one face, as has a copy of one with two. */
export function remarkOnOneFace(game: Game, permanent: GameObject): void {
  if (!(game.run.resolving ?? game.run.whatIf) || permanent.faceDown) return;
  remark(game, '701.27c', `${ownName(game, permanent)} is not double-faced itself, so it does not transform`);
}

const isOfPermanent = ({ object }: { object: GameObject }): boolean => object.zone === 'battlefield';

/** Called when a spell or an ability has been copied onto the stack. */
export function remarkOnCopied(game: Game, { other }: Proposal, copy: GameObject): void {
  const { item, cast, kind } = copy;
  const name = nameOf(game, copy);
  if (!item) footnote(game, '707.12', `${name} is copied as a card, so the copy does nothing unless it is cast`);
  if (!item || other?.is !== 'object') return;
  const modes = item.parts.filter(({ mode }) => mode !== undefined).length;
  const x = item.frame.x || cast?.x;
  const kept = costsThatCount(game, copy);
  if (modes > 0) kept.push(modes > 1 ? 'modes' : 'mode');
  if (x) kept.push(`X of ${x}`);
  if (item.parts.some(({ shares }) => shares?.size)) kept.push('division');
  const targets = [...targetsOf(other)];
  if (targets.length > 0)
    footnote(game, '707.10c', () =>
      targetsOf(copy).every((it) => targets.includes(it))
        ? `No new target is chosen for the copy of ${name}, so it keeps the original's`
        : `The copy of ${name} is given a new target before it goes on the stack`,
    );
  if (kept.length > 0) remark(game, '707.10', `The copy of ${name} keeps the original's ${listWords(kept)}`);
  else if (kind !== 'ability' && isAwaited(abilitiesInForce(game, 'triggered').filter(isOfPermanent), 'spellCast'))
    aside(game, '707.10', `The copy of ${name} is put on the stack without being cast`);
}
