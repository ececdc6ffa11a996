import type { TriggeredAbility } from '../../model/ability.js';
import type { Change } from '../../model/continuous.js';
import type { LastingEffect } from '../../model/effect.js';
import { distinct } from '../../model/lists.js';
import { perNode, someNode } from '../../model/walk.js';
import type { Frame } from '../game/frame.js';
import type { Delayed, Game, Lasting } from '../game/game.js';
import { capitalised, inQuotes, listNames, listWords, nameOf, spelt, withoutStop } from '../game/names.js';
import type { Entity } from '../game/object.js';
import { inPlainWords } from '../game/plain-words.js';
import type { Fixed } from '../layers/fixed.js';
import { selectPlayers } from '../query/select.js';
import { isPresent } from '../query/traits.js';
import { STEP_NAMES } from '../turn/schedule.js';
import { abilityWords, bonusWords, changesInWords } from './change-words.js';
import { asHappening, ownWords, settingOf } from './lasting-clause.js';

const CHANGE = /^(?:(?:get|gain|lose|become)s?|has|have|can't|isn't|is|are|enters) (?!control |it )/;
const PREDICATE =
  /^(?:may|must|can|can't|doesn't|don't|is|are|has|have|(?:attack|block|enter|assign|skip|gain|control|play)s?) /;
/** The words with which a whole clause begins, or a word that shows that it has a verb. */
const CLAUSE =
  /\b(?:would|will|can|can't|may|must|is|are|doesn't|costs?|has|gains?|attacks|enters|whenever|do so|produces|next time)\b/;
const VERB = /(?<=^|, | and )(?:(get|gain|lose|become|enter)s?|has|have)(?= )/g;
const DURATION = /\b(?:until|for as long as|for the rest of|during|this turn|this combat)\b/i;
/** In "for each card you've drawn this turn", the turn is what is counted, not how long the effect lasts. */
const COUNTED_TURN = /(?<=\bfor each (?:(?! and )[^,;])*) this turn\b/;

const PLURAL_KIND = /^(becomes|is) (?!an? |all )((?:[\w/-]+ )*?(?:creature|artifact|land|enchantment))s\b/;

/** "Becomes an artifact creature" for one, and "each become a Swamp" for several. */
function withNounAgreeing(predicate: string, isPlural: boolean): string {
  if (isPlural) return predicate.replace(/(?<=^| and )become an? /, 'each $&').replace(/^are (an? )/, 'are each $1');
  return predicate
    .replace(/that are still lands/, "that's still a land")
    .replace(PLURAL_KIND, (_, verb, kind) => `${verb} ${/^(?:[aeio]|8)/i.test(kind) ? 'an' : 'a'} ${kind}`);
}

/** The card's predicate was written for its own subject, which may differ in number from what it affects now. */
function agreeing(predicate: string, isPlural: boolean): string {
  const [own = '', ...quoted] = predicate.split('"');
  const agreed = own.replace(VERB, (_, stem) => (stem ? stem + (isPlural ? '' : 's') : isPlural ? 'have' : 'has'));
  const linked = agreed.replace(/^(?:is|are)(?=n't | )/, isPlural ? 'are' : 'is');
  return [withNounAgreeing(linked, isPlural), ...quoted].join('"');
}

/** What one kind of change came to as the effect began. */
function fixedFor(begun: readonly Lasting[], kind: Change['kind']): Fixed | undefined {
  for (const { node, index, fixed } of begun) {
    const effect = node.effects[index];
    const at = effect?.kind === 'modify' ? effect.changes.findIndex((change) => change.kind === kind) : -1;
    if (at >= 0) return fixed?.[at];
  }
  return undefined;
}

const withoutDefinition = (text: string): string =>
  /\bX\b.*, where X is /.test(text) ? text : text.replace(/, where X is .*/, '');

/** "Gains hexproof" gives the variants that were found, such as hexproof from blue (702.1c). */
function withVariants(text: string, begun: readonly Lasting[]): string {
  const variants = begun.length === 1 ? begun[0]?.fixed?.[0]?.abilities : undefined;
  const effect = variants?.length ? begun[0]?.node.effects[0] : undefined;
  const [change] = effect?.kind === 'modify' ? effect.changes : [];
  if (change?.kind !== 'gainFrom' || !change.keyword || !variants) return text;
  return text.replace(change.keyword, () => listWords(distinct(variants.map(abilityWords))));
}

/** Puts in what the text leaves to be worked out: a size (611.2d), a shield's amount, or what is copied. */
function withValues(text: string, begun: readonly Lasting[]): string {
  const copied = text.includes(' of ') && fixedFor(begun, 'copy')?.copied?.name;
  // With a name of its own, the copy no longer says what it copies.
  if (copied && !text.includes(' name is '))
    return text.replace(
      /\b(a copy|copies) of (?:that|this|target|the|an?|another|any|it|up to)\b.*?(?= until | for as long |, except|$)/,
      (_, copy) => `${copy} of ${copied}`,
    );
  if (!/\bX\b|for each|equal to/.test(text)) return withVariants(text, begun);
  const shield = begun.length === 1 ? begun[0]?.shield : undefined;
  if (shield !== undefined) return withoutDefinition(text.replace('next X damage', `next ${shield} damage`));
  const base = fixedFor(begun, 'basePT');
  if (base?.power !== undefined && base.toughness !== undefined) {
    const size = `${base.power}/${base.toughness}`;
    const sized = text.replace(/\b(an )?X\/X\b/, (_, article) =>
      article ? `${/^(?:8|1[18]\/)/.test(size) ? 'an' : 'a'} ${size}` : size,
    );
    return withoutDefinition(
      sized.replace(/power and toughness each equal to .+?(?= until | and gains? |$)/, `power and toughness ${size}`),
    );
  }
  const { power, toughness } = fixedFor(begun, 'boost') ?? {};
  if (power === undefined || toughness === undefined) return text;
  const size = power === 0 && toughness === 0 && /-[X\d]+\/-/.test(text) ? '-0/-0' : bonusWords(power, toughness);
  return text.includes('for each')
    ? `${text} (${size} in all)`
    : withoutDefinition(text.replace(/[+-][X\d]+\/[+-][XY\d]+/, size));
}

/** After another player's name, "as long as they're" would seem to be said of that one. */
function withWatchedPlayer(words: string, { duration }: LastingEffect, { slots }: Frame): string {
  const what = duration.kind === 'while' && duration.condition.kind === 'matches' && duration.condition.what;
  const [watched, another] = (what && what.kind === 'slot' && slots.get(what.slot)?.entities) || [];
  return watched?.is === 'player' && !another ? words.replace("they're", () => `${watched.id} is`) : words;
}

/** The words, with the effect's duration if they leave it out. */
function withDuration(game: Game, words: string, node: LastingEffect, frame: Frame): string {
  const { kind } = node.duration;
  if (kind === 'forever' || DURATION.test(words.replace(/"[^"]*"/g, '').replace(COUNTED_TURN, ''))) return words;
  const own = node.text.replace(/"[^"]*"/g, '');
  const duration =
    kind === 'endOfTurn' && node.effects.some((effect) => effect.kind === 'modify')
      ? 'until end of turn'
      : (settingOf(game, node, frame).duration ?? /\b(?:until|for as long as) [^,.]*/.exec(own)?.[0]);
  if (!duration) return words;
  return words.includes('"')
    ? `${words} ${duration}`
    : words.replace(/(?<=^gets? \S+)(?= for each (?!.* and ))|(?=, except |, where |; | \(|$)/, ` ${duration}`);
}

/** What an effect does to the objects that it has fixed (611.2c), with no subject. */
function changeOf(game: Game, node: LastingEffect, begun: readonly Lasting[], frame: Frame): string | undefined {
  const own = ownWords(node);
  const [effect, another] = node.effects;
  const worked = (): string | undefined =>
    effect?.kind === 'modify' && !another ? changesInWords(effect.changes, begun[0]?.fixed) : undefined;
  // The plural of a creature type does not always show its singular.
  const isOfOthers = begun[0]?.affected?.length === 1 && own.includes(' in addition to their ');
  const words = CHANGE.test(own) ? (isOfOthers && worked()) || withValues(own, begun) : worked();
  if (!words) return undefined;
  return inPlainWords(game, withDuration(game, words, node, frame), node, frame, { pronouns: true });
}

/** An X whose value is not put in keeps the words that define it. */
function withDefinition(game: Game, words: string, node: LastingEffect, frame: Frame): string {
  if (!/\bX\b/.test(words) || words.includes('where X is')) return words;
  return words + (settingOf(game, node, frame).definition ?? '');
}

/** The effect with the objects that it modifies, which its clauses name as their subjects. */
const withSubjects = perNode((node: LastingEffect) => [
  node,
  node.effects.map((effect) => effect.kind === 'modify' && effect.affected),
]);

/** An effect that joins clauses with subjects of their own, as a sentence. */
function clausesOf(game: Game, node: LastingEffect, frame: Frame): string | undefined {
  const clauses = node.effects.length > 1 && settingOf(game, node, frame).clauses;
  if (!clauses || node.effects.some((it) => it.kind === 'modify' && it.changes.some(({ kind }) => kind === 'control')))
    return undefined;
  return inPlainWords(
    game,
    withDefinition(game, capitalised(asHappening(clauses)), node, frame),
    withSubjects(node),
    frame,
  );
}

/** An effect that fixes no objects, as a sentence. */
function ruleChangeOf(game: Game, node: LastingEffect, begun: readonly Lasting[], frame: Frame): string | undefined {
  const words = withValues(ownWords(node), begun);
  const plain = (text: string): string =>
    inPlainWords(game, withDefinition(game, withDuration(game, text, node, frame), node, frame), node, frame).replace(
      /(?<=doesn't untap during )their controller(?:'s|s')( next)? untap steps?/,
      "its controller's$1 untap step",
    );
  if (!PREDICATE.test(words)) return CLAUSE.test(words) ? plain(capitalised(words)) : undefined;
  const permission = node.effects.find((effect) => effect.kind === 'mayPlay');
  if (permission && ['you', 'slot', 'related'].includes(permission.players.kind)) {
    const players = selectPlayers(game, permission.players, frame);
    if (players.length > 0) return `${listNames(game, players)} ${plain(words)}`;
  }
  const { subject } = settingOf(game, node, frame);
  // The player has said yes by now, so what is left is the requirement.
  const bound = words.endsWith(' if able') && /^you may have (.+)/i.exec(subject ?? '')?.[1];
  const sentence = plain(bound ? `${capitalised(bound)} must ${words}` : `${capitalised(subject ?? 'it')} ${words}`);
  return subject || !sentence.startsWith('It ') ? sentence : undefined;
}

/** ", and it gains haste". */
function besidesControl({ node, index, fixed = [] }: Lasting, isPlural: boolean): string {
  const effect = node.effects[index];
  const [first, ...others] = effect?.kind === 'modify' ? effect.changes : [];
  const words = first?.kind === 'control' && others.length > 0 && changesInWords(others, fixed.slice(1));
  return words ? `, and ${isPlural ? 'they' : 'it'} ${agreeing(words, isPlural)}` : '';
}

function sentenceFor(
  game: Game,
  begun: readonly Lasting[],
  affected: readonly Entity[],
  lasting: Lasting,
): string | undefined {
  const { node, frame } = lasting;
  const clauses = clausesOf(game, node, frame);
  if (clauses) return clauses;
  if (!affected.some(({ is }) => is === 'object')) return ruleChangeOf(game, node, begun, frame);
  const controller = fixedFor(begun, 'control')?.player;
  if (controller) {
    const duration = inPlainWords(
      game,
      withWatchedPlayer(withDuration(game, '', node, frame), node, frame),
      node,
      frame,
      { pronouns: true },
    );
    return `${controller.id} controls ${listNames(game, affected)}${duration || ' from now on'}${besidesControl(lasting, affected.length > 1)}`;
  }
  const predicate = changeOf(game, node, begun, frame);
  if (predicate) return `${listNames(game, affected)} ${agreeing(predicate, affected.length > 1)}`;
  return node.effects.length > 1 ? ruleChangeOf(game, node, begun, frame) : undefined;
}

/** "You may play that card", where no card was found or chosen. */
function permitsNothing({ text, effects: [effect, another] }: LastingEffect, { slots }: Frame): boolean {
  if (
    effect?.kind !== 'mayPlay' ||
    another ||
    !/\b(?:that card|those cards|the exiled cards?|(?:play|cast) (?:it|them))\b/.test(text)
  )
    return false;
  return someNode(effect.cards, (node) => 'slot' in node && slots.get(String(node.slot))?.entities?.length === 0);
}

/** "They don't untap", where there were none. */
function forbidsNothing({ effects: [effect, another] }: LastingEffect, { slots }: Frame): boolean {
  const subject = effect?.kind === 'forbid' && !another ? effect.event.subject : undefined;
  return subject?.kind === 'is' && subject.what.kind === 'slot' && slots.get(subject.what.slot)?.entities?.length === 0;
}

function copiesNothing([first, another]: readonly Lasting[]): boolean {
  const effect = first && !another ? first.node.effects[first.index] : undefined;
  return (
    effect?.kind === 'modify' && effect.changes.every(({ kind }, at) => kind === 'copy' && !first?.fixed?.[at]?.copied)
  );
}

/** What the log says as these parts of one continuous effect begin. `affected` is what they have fixed. */
export function beginningWords(
  game: Game,
  first: Lasting,
  begun: readonly Lasting[],
  affected: readonly Entity[],
): string {
  const { node, frame } = first;
  const name = nameOf(game, frame.source);
  if (permitsNothing(node, frame)) return `The effect of ${name} applies to no card.`;
  if (forbidsNothing(node, frame)) return `The effect of ${name} applies to nothing.`;
  if (copiesNothing(begun)) return `The effect of ${name} has nothing to copy.`;
  const sentence = sentenceFor(game, begun, affected, first);
  if (sentence === undefined) {
    const quoted = withoutStop(spelt(game, settingOf(game, node, frame).sentence, frame.source));
    return `${name} creates an effect${affected.length > 0 ? ` on ${listNames(game, affected)}` : ''}: ${inQuotes(quoted)}.`;
  }
  const isOwn =
    affected.length > 0
      ? listNames(game, affected) === name && sentence.startsWith(name)
      : sentence.startsWith(`${name} `);
  // A card that has gone face down from a hand is not to be named.
  const isSecret = frame.source.zone === 'hand' && frame.source.gone?.became?.faceDown !== undefined;
  return `${sentence}${isOwn || isSecret ? '' : `, because of ${name}`}.`;
}

/** What the log says as a continuous effect ends. */
export function endingWords(game: Game, lasting: Lasting): string {
  const { node, frame, affected = [], fixed } = lasting;
  const present = affected.filter((entity) => entity.is === 'object' && entity !== frame.source && isPresent(entity));
  const own = ownWords(node);
  const [effect] = node.effects;
  const isTold = effect?.kind !== 'modify' || CHANGE.test(own);
  const clauses = clausesOf(game, node, frame);
  // An Aura or an Equipment may have moved since.
  const isOfRules = effect?.kind !== 'modify' && !/\b(?:enchanted|equipped) /i.test(frame.ability?.text ?? '');
  const words =
    clauses ??
    (isOfRules ? ruleChangeOf(game, node, [lasting], frame) : undefined) ??
    (isTold ? withValues(own, [lasting]) : (changesInWords(effect.changes, fixed) ?? own));
  const isOnThem = present.length > 0 && !clauses && !fixedFor([lasting], 'control');
  const on = isOnThem ? ` on ${listNames(game, present)}` : '';
  return `The effect of ${nameOf(game, frame.source)}${on} ends: ${inQuotes(spelt(game, words, frame.source))}.`;
}

/** A keyword's delayed ability has no words for when it triggers. */
function timingOf({ text, on: [event, another] }: TriggeredAbility): string {
  const [step, other] = event?.steps ?? [];
  if (!step || other || another || /\b(?:when|whenever|at the|at end of|at this)\b/i.test(text)) return '';
  const isYours = event?.player?.kind === 'is' && event.player.what.kind === 'you';
  if (event?.player && !isYours) return '';
  return step === 'endCombat'
    ? ' at end of combat'
    : ` at the beginning of ${isYours ? 'your' : 'the'} next ${STEP_NAMES[step]}`;
}

const EXPIRIES: Partial<Record<NonNullable<Delayed['expires']>, string>> = {
  endOfTurn: 'Until end of turn',
  endOfCombat: 'Until end of combat',
  nextTurn: 'Until your next turn',
  endOfNextTurn: 'Until the end of your next turn',
};

/** What the log says as a delayed triggered ability is created (603.7a). */
export function delayedWords(game: Game, ability: TriggeredAbility, frame: Frame): string {
  const timed = capitalised(ability.text).replace(/(?=\. |\.?$)/, timingOf(ability));
  const expires = game.delayed.findLast((delayed) => delayed.ability === ability)?.expires ?? 'never';
  // Its duration may have stood before its own words.
  const lead = /^Whenever /.test(timed) && !/\bthis (?:turn|combat)\b/.test(timed) && EXPIRIES[expires];
  const text = lead ? `${lead}, w${timed.slice(1)}` : timed;
  const words = inPlainWords(game, text, ability, frame, { you: true });
  return `${nameOf(game, frame.source)} creates a delayed triggered ability: ${inQuotes(/[."]$/.test(words) ? words : `${words}.`)}`;
}
