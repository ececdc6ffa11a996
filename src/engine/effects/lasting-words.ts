import type { Game, Lasting } from '../game/game.js';
import { listNames, nameOf, spelt } from '../game/names.js';
import type { Entity } from '../game/object.js';

const PREDICATE = /^(?:(?:get|gain|lose|become)s?|has|have|can't|isn't) /;
const VERB = /(?<=^|, | and )(?:(get|gain|lose|become)s?|has|have)(?= )/g;

/** The card's predicate was written for its own subject, which may differ in number from what it affects now. */
function agreeing(predicate: string, isPlural: boolean): string {
  const [own = '', ...quoted] = predicate.split('"');
  const agreed = own.replace(VERB, (_, stem) => (stem ? stem + (isPlural ? '' : 's') : isPlural ? 'have' : 'has'));
  return [isPlural ? agreed.replace(/^isn't /, "aren't ") : agreed, ...quoted].join('"');
}

/** The text is a part of the card's sentence, which may have left its verb behind. */
const asPredicate = (words: string): string =>
  words
    .replace(/\.$/, '')
    .replace(/^(?:They|It) (?=(?:get|gain|lose|become)s? )/, '')
    .replace(/^with (?!base |power |toughness )/, 'gains ')
    .replace(/^as (?=an? .* in addition to)/, 'is ')
    .replace(/^from /, 'gains protection from ')
    .replace(/^(gains? [^".]+)\. (The [^".]+)$/, (_, gain, terms) => `${gain} (t${terms.slice(1)})`);

/** What the log says as a continuous effect with this text begins. */
export function beginningWords(game: Game, source: Entity, affected: readonly Entity[], words: string): string {
  const text = asPredicate(words);
  const name = nameOf(game, source);
  if (affected.length === 0) {
    // A predicate says too little without its subject.
    const { frame, parts = [] } = game.run.resolving?.item ?? {};
    const whole = /^[a-z]/.test(text) && frame?.source === source && parts[0]?.instruction.text;
    const isShort = whole && parts.length === 1 && whole.length < 200;
    return `${name} creates an effect: "${isShort ? spelt(game, whole, source).replace(/\.$/, '') : text}".`;
  }
  const subject = listNames(game, affected);
  const isOfOne = affected.length === 1 && /^(?:is an?|enters with) /.test(text);
  if ((!isOfOne && !PREDICATE.test(text)) || /^gains? control/.test(text))
    return `${name} affects ${affected.length === 1 && affected[0] === source ? 'itself' : subject}: "${text}".`;
  return `${subject} ${agreeing(text, affected.length > 1)}${subject === name ? '' : `, because of ${name}`}.`;
}

/** Puts in what the text leaves to be worked out: the size of a bonus (611.2d), or what is copied. */
export function withValues(text: string, begun: readonly Lasting[]): string {
  const copied = text.includes(' of ') && begun[0]?.fixed?.find((it) => it?.copied)?.copied?.name;
  // With a name of its own, the copy no longer says what it copies.
  if (copied && !text.includes(' name is '))
    return text.replace(
      /\b(a copy|copies) of (?:that|this|target|the|an?|any) .+?(?= until |, except|$)/,
      (_, copy) => `${copy} of ${copied}`,
    );
  if (!/[+-]X|for each/.test(text)) return text;
  const [{ node, index, fixed } = {}] = begun;
  const effect = node?.effects[index ?? 0];
  const at = effect?.kind === 'modify' ? effect.changes.findIndex(({ kind }) => kind === 'boost') : -1;
  const { power, toughness } = fixed?.[at] ?? {};
  if (power === undefined || toughness === undefined) return text;
  const sign = power < 0 || toughness < 0 ? '-' : '+';
  const size = [power, toughness]
    .map((value) => `${value > 0 ? '+' : value < 0 ? '-' : sign}${Math.abs(value)}`)
    .join('/');
  return text.includes('for each')
    ? `${text} (${size} in all)`
    : text.replace(/[+-][X\d]+\/[+-][X\d]+/, size).replace(/, where X is .*/, '');
}
