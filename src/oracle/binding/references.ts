import { ANYTHING, has, is, related, role, SELF, slot, whose, within } from '../../model/build.js';
import type { Filter, Selector } from '../../model/query.js';
import { someNode } from '../../model/walk.js';
import { refuse } from '../parse/refusal.js';
import { ANYWHERE, isStable, type Kind, type Noun, nounsOf } from './noun.js';
import type { Mention, Outcome, Scope } from './scope.js';

/** Records a noun phrase, so that later words can refer to it. */
export function mention(scope: Scope, noun: Noun, by: Mention['by'] = 'other', weak = false): Noun {
  const { sort, plural, filter, selector, each } = noun;
  const refer = referenceTo(scope, selector);
  if (sort === 'object' && !plural && !each) mentionHolder(scope, filter, refer);
  scope.addMention({ sort, plural: plural || !!each, filter, by, weak, refer, selector });
  if (each) mentionEach(scope, noun, by, weak);
  return noun;
}

/** After "each", "it" has a meaning only where the words are bound for every one by itself. */
export function mentionEach(
  scope: Scope,
  { sort, filter, selector }: Noun,
  by: Mention['by'] = 'other',
  weak = false,
): void {
  scope.addMention({
    sort,
    plural: false,
    filter,
    by,
    weak,
    selector,
    refer: () => refuse('It refers to each of several.'),
  });
}

function referenceTo(scope: Scope, selector: Selector): () => Selector {
  // A static ability asks afresh all the time.
  if (isStable(selector) || !scope.context.resolving) return () => selector;
  if (someNode(selector, (node) => 'kind' in node && node.kind === 'choose'))
    return () => refuse('It refers to a choice that is not remembered.');
  const memo = scope.memo();
  if (memo.as) scope.first({ kind: 'note', what: selector, as: memo.as });
  // A static ability's set is the same whenever it is asked for.
  const isStatic = !scope.context.resolving;
  return () => (isStatic && !scope.context.resolving ? selector : slot(memo.use()));
}

/** "A creature an opponent controls" also brings up that opponent. */
export function mentionHolder(scope: Scope, filter: Filter, refer: () => Selector): void {
  for (const part of filter.kind === 'and' ? filter.filters : [filter]) {
    if (part.kind !== 'related' || (part.relation !== 'controller' && part.relation !== 'owner')) continue;
    if (!nounsOf(part.filter).includes('player')) continue;
    const holder = (): Selector => related(part.relation, refer());
    scope.addMention({ sort: 'player', plural: false, filter: part.filter, by: 'other', refer: holder });
  }
}

export function self(scope: Scope): Noun {
  const { types } = scope.bearer;
  const filter = types.length > 0 ? has('type', ...types) : ANYTHING;
  return mention(scope, { selector: SELF, sort: 'object', plural: false, filter }, 'self', scope.isSpell);
}

/** The mention as a noun again. It is now the latest thing spoken of. */
export function recall(scope: Scope, found: Mention, again = true): Noun {
  const selector = found.refer();
  scope.state.referred = [...scope.state.referred, found];
  if (again) scope.addMention({ ...found, said: selector, weak: found.by === 'self' && scope.isSpell });
  return { selector, sort: found.sort, plural: found.plural, filter: found.filter };
}

export function latest(scope: Scope, fits: (mention: Mention) => boolean): Mention | undefined {
  const { mentions } = scope.state;
  return mentions.findLast((one) => !one.weak && fits(one)) ?? mentions.findLast(fits);
}

export const isSame = (first: Selector | undefined, second: Selector | undefined): boolean =>
  first !== undefined && JSON.stringify(first) === JSON.stringify(second);

/** A pronoun is never another noun of its own clause: that would be "itself". */
export function isInThisClause(scope: Scope, { selector }: Mention): boolean {
  const { context, state } = scope;
  // Within another noun it may be: "gets +1/+1 for each counter on it".
  if (context.aside && !scope.follows(/\b(?:blocks?|attacks?|fights?|copy of)$/)) return false;
  const own = state.mentions.filter((one) => one.clause === state.clause && !one.weak);
  return isSame(context.subject?.selector, selector) || own.some((one) => isSame(one.selector, selector));
}

export function them(scope: Scope): Noun {
  const found = latest(scope, (one) => one.sort !== 'player' && one.plural);
  return recall(scope, found ?? refuse('“Them” refers to nothing.'));
}

/** "That player", "they", "their". */
export function thatPlayer(scope: Scope, plural = false): Noun {
  const isThat = /^th(?:at|e) /i.test(scope.text);
  const fits = (one: Mention): boolean => one.sort === 'player' && one.plural === plural && !(isThat && one.onlyThey);
  const isOpponent = (one: Mention): boolean =>
    someNode(one.filter, (node) => 'relation' in node && node.relation === 'opponents');
  const opponent = /^that opponent$/i.test(scope.text)
    ? latest(scope, (one) => fits(one) && isOpponent(one))
    : undefined;
  const found = opponent ?? latest(scope, fits);
  return recall(scope, found ?? refuse('“That player” refers to nobody.'));
}

/** "That opponent" passes over a player who was not called so. */
export function thatOpponent(scope: Scope): Noun {
  const isOpponent = (node: object): boolean => 'relation' in node && node.relation === 'opponents';
  const found = latest(scope, (one) => one.sort === 'player' && !one.plural && someNode(one.filter, isOpponent));
  return found ? recall(scope, found) : thatPlayer(scope);
}

/** "They" as players: the latest spoken of, but after "A looks at B's library and exiles it.", A. */
export function thosePlayers(scope: Scope): Noun {
  const players = scope.state.mentions.filter((one) => one.sort === 'player');
  const actor = scope.follows(/'s (?:library|hand|graveyard)[^.]*\.\s*$/) && scope.state.outcomes.at(-1)?.actor;
  const found = players.findLast((one) => actor && isSame(actor, one.said ?? one.selector)) ?? players.at(-1);
  return recall(scope, found ?? refuse('“They” refers to nobody.'));
}

/** "The creature you control": the one earlier noun that said at least as much. */
export function theOne(scope: Scope, kind: Kind): Noun {
  const partsOf = (filter: Filter): string[] =>
    (filter.kind === 'and' ? filter.filters : [filter]).map((part) => JSON.stringify(part));
  const wanted = partsOf(kind.filter);
  const fits = scope.state.mentions.filter(
    (one) =>
      one.by === 'target' && one.plural === kind.plural && wanted.every((part) => partsOf(one.filter).includes(part)),
  );
  const [found] = fits;
  return found && fits.every((one) => one.selector === found.selector)
    ? recall(scope, found)
    : refuse('It does not say which.');
}

/** Whether "they" or "them" is more likely a player than some objects. */
export function theyArePlayer(scope: Scope): boolean {
  const found = latest(scope, (one) => (one.sort === 'player' ? !one.plural : one.plural));
  return found?.sort === 'player';
}

/** A "nonland permanent card" is not "that land". */
const isSaidNotToBe = ({ filter }: Mention, nouns: readonly string[]): boolean =>
  filter.kind === 'and' &&
  filter.filters.some(
    (part) =>
      part.kind === 'not' && part.filter.kind === 'has' && nouns.length === 1 && nounsOf(part.filter)[0] === nouns[0],
  );

/** "That creature", "those cards": the latest thing that can be called so, and never the ability's own object. */
export function that(scope: Scope, kind: Kind): Noun {
  const wanted = nounsOf(kind.filter).filter((noun) => noun !== 'permanent type' && noun !== 'stack');
  const specific = wanted.filter((noun) => noun !== 'permanent');
  const everyone = scope.state.mentions.filter(
    (one) =>
      one.by !== 'self' &&
      one.plural === kind.plural &&
      (one.sort !== 'player' || kind.sort === 'either') &&
      !(wanted.includes('card') && isNewToken(one)) &&
      !isSaidNotToBe(one, specific),
  );
  // "That creature's controller" may well be of a creature in the same clause.
  const elsewhere = everyone.filter(
    (one) =>
      !isSame(scope.context.subject?.selector, one.selector) &&
      (kind.sort === 'either' ? one.sort === 'either' : scope.precedes(/^'s/) || !isInThisClause(scope, one)),
  );
  const isCalled = (one: Mention, nouns: string[]): boolean =>
    nounsOf(one.filter).some((noun) => nouns.includes(noun)) ||
    (nouns.includes('card') && one.movedTo !== undefined && one.movedTo !== 'battlefield');
  const subtypes = kind.filter.kind === 'has' && kind.filter.quality === 'subtype' ? specific.slice(0, 1) : [];
  const canBe = (one: Mention): boolean =>
    (kind.sort === 'either' || one.sort === 'object' || specific.length === 0) &&
    !(wanted.includes('card') && isCalled(one, ['token']));
  // A target that has just been exiled is a card, and a nearer one than that of the trigger event.
  const isNowACard = (one: Mention): boolean =>
    specific.includes('card') &&
    one.by === 'target' &&
    scope.state.outcomes.some(
      ({ verb, effect }) => verb === 'exiled' && effect.kind === 'move' && isSame(effect.what, one.selector),
    );
  // "The source" is what deals the damage, and no target.
  if (/\bsource$/.test(scope.text)) {
    const dealer = everyone.findLast(({ selector }) => isSame(selector, role('source')));
    return recall(scope, dealer ?? everyone.findLast(({ by }) => by !== 'target') ?? refuse('There is no source.'));
  }
  const among = (candidates: Mention[]): Mention | undefined =>
    candidates.findLast((one) => isCalled(one, subtypes)) ??
    candidates.findLast(
      (one) =>
        canBe(one) &&
        (isCalled(one, specific.length > 0 ? specific : ['permanent', 'permanent type']) || isNowACard(one)),
    ) ??
    // What was a permanent or a spell is "that card" once it has moved, and a source is anything.
    (wanted.every((noun) => noun === 'card') ? candidates.findLast(canBe) : undefined);
  // A token that was just created is "that token", if anything else can be meant.
  const older = wanted.includes('token')
    ? undefined
    : among(elsewhere.filter((one) => !isNewToken(one) && one.by === 'target'));
  const nearest = among(elsewhere);
  // Of an event's two objects, "it" is the first and "that creature" the second.
  const second =
    nearest?.by === 'event' &&
    subtypes.length === 0 &&
    among(elsewhere.filter((one) => one.by === 'event' && one.weak && one.sort === 'object'));
  const found = second || nearest;
  if (older && found && isNewToken(found) && scope.follows(/\ba copy of$/)) return recall(scope, older);
  // "For each Spirit sacrificed this way, that creature gets +3/+0" is not about the Spirit.
  if (found && scope.precedes(/^gets/) && someNode(found.filter, (node) => node === ANYWHERE))
    return recall(scope, older ?? found);
  return recall(scope, found ?? among(everyone) ?? refuse(`“${scope.text}” refers to nothing.`));
}

export const isNewToken = ({ by, filter }: Mention): boolean => by === 'outcome' && nounsOf(filter).includes('token');

/** The latest thing done with this verb, given as a past participle. */
export const outcomeOf = (scope: Scope, verb: string): Outcome | undefined =>
  scope.state.outcomes.findLast((outcome) => outcome.verb === verb) ??
  scope.state.outcomes.findLast((outcome) => outcome.verb !== undefined && SAME_DEED[verb]?.includes(outcome.verb));

/** Other verbs that a participle can stand for, where its own was not used. */
const SAME_DEED: Record<string, string[] | undefined> = {
  put: ['returned'],
  returned: ['put'],
  drew: ['drawn'],
  chose: ['chosen'],
  chosen: ['found'],
  lost: ['paid'],
};

/** The slot of what was done with this verb. */
export function doneSlot(scope: Scope, verb: string): { kind: 'slot'; slot: string } {
  return slot((outcomeOf(scope, verb) ?? refuse(`Nothing was ${verb}.`)).memo.use());
}

export function slotsOf(outcomes: readonly Outcome[]): Selector {
  const slots = outcomes.map(({ memo }) => slot(memo.use()));
  return slots.length === 1 && slots[0] ? slots[0] : { kind: 'union', of: slots };
}

/** After "discard a card or sacrifice a permanent", "this way" is either way. */
export function withAlternatives(outcome: Outcome, { state: { outcomes } }: Scope): readonly Outcome[] {
  const options = outcomes
    .map(({ effect }) => (effect.kind === 'either' ? effect.options.map((option) => option.effect) : []))
    .find((effects) => effects.includes(outcome.effect));
  return options ? outcomes.filter(({ effect }) => options.includes(effect)) : [outcome];
}

/** "Each card exiled this way" takes in the ability's own card, where that was exiled first. */
export function allDone(scope: Scope, verb: string): Selector {
  const latestDone = doneSlot(scope, verb);
  const [first, second] = scope.state.outcomes.filter((one) => one.verb === verb);
  const move = second && first?.effect.kind === 'move' ? first.effect : undefined;
  return move?.what.kind === 'self' && scope.follows(/\beach card$/i)
    ? { kind: 'union', of: [{ kind: 'among', of: SELF, filter: within(move.to.zone) }, latestDone] }
    : latestDone;
}

export function theyAreCards(scope: Scope): boolean {
  const found = latest(scope, (one) => one.sort !== 'player' && one.plural);
  return (
    found !== undefined && !nounsOf(found.filter).some((noun) => noun === 'permanent' || noun === 'permanent type')
  );
}

/** The latest thing that each of several players was told or allowed to do. */
export function lastOfEach(scope: Scope, verb?: string): Outcome {
  return (
    scope.state.outcomes.findLast((one) => isLoop(one.actor) && (!verb || one.verb === verb)) ??
    refuse('Nothing was for each to do.')
  );
}

export const isLoop = (actor: Selector): boolean => actor.kind === 'slot' && /^e\d/.test(actor.slot);

/** Of what several players each did to their own cards or permanents, the tests that leave one player's share. */
export function shareOf(outcome: Outcome | undefined, player: Selector): Filter[] {
  if (!outcome || !isLoop(outcome.actor) || isSame(outcome.actor, player)) return [];
  return [whose(outcome.verb === 'sacrificed' ? 'controller' : 'owner', is(player))];
}
