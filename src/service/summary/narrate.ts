import { mapDefined } from '../../model/lists.js';
import type { FullState, WireEvent } from '../../state/schema/index.js';
import { withAbilityKnown } from './anaphora.js';
import { namedSpellOf, spellOf } from './casts.js';
import type { Passage } from './passages.js';
import type { Point } from './points.js';
import { sentence, uncapitalised, withRules } from './prose.js';
import { type Scene, tellerOf } from './scenes.js';
import { type Sentence, sentencesOf, withThey } from './sentences.js';
import { abilityIn, hasSameCauses, isSameAbility, withOccasion } from './triggers.js';

// The chosen scenes as one story, with the words that say when each happens.

const RESPONSE = 'in response';

function turnWords(scene: Scene, before: Scene, players: number): string {
  const passed = scene.turn - before.turn;
  if (passed > players) return `on a later turn of ${scene.active}'s`;
  return `on ${scene.active}'s ${scene.active === before.active ? 'next ' : ''}turn`;
}

const lastEventful = (passages: readonly Passage[]): Passage | undefined =>
  passages.findLast(({ points }) => points.length > 0);

/** What ties a scene to those before it, of which the last may be only remarks. Nothing, if it is the story's first event. */
function linkOf(passage: Passage, earlier: readonly Passage[], saysWhen: boolean, players: number): string | undefined {
  const { scene, points, followsGap, isRepeat } = passage;
  const [before, previous] = [lastEventful(earlier), earlier.at(-1)];
  if (isRepeat) return '';
  if (!before || !previous) return points.length > 0 ? undefined : '';
  // A turn that is skipped is no part of the turn before it.
  if (points[0]?.text.includes("'s turn does not begin")) return `after ${scene.active}'s turn`;
  if (scene.turn !== previous.scene.turn) return saysWhen ? 'later' : turnWords(scene, previous.scene, players);
  if (points.length === 0) return '';
  if (scene.answers && tellerOf(scene.answers) === before.scene) return RESPONSE;
  return followsGap ? 'after more has happened' : '';
}

const DEPARTURE = /^(.+ has left the battlefield, )(?:so|but) /s;

/** Two remarks in a row on a permanent that has left need say that only once. */
function withoutKnownLead(text: string, before = ''): string {
  const [all, lead] = DEPARTURE.exec(text) ?? [];
  return all && lead && before.startsWith(lead) ? text.slice(all.length) : text;
}

/** The remarks that were made by the end of a sentence follow it. */
function sentencesIn({ points, remarks, topic, scene }: Passage, closing: readonly Point[]): string[] {
  const waiting = remarks.toSorted((first, second) => first.at - second.at);
  const told: string[] = [];
  const tell = ({ text, rules }: Point): number => told.push(withRules(withoutKnownLead(text, told.at(-1)), rules));
  const own = sentencesOf(waiting.length > 0 ? points : points.concat(closing), topic);
  // The order of replacement effects is chosen before any of them applies.
  const isOrderNext = (): boolean => waiting[0]?.rules[0] === '616.1';
  const start = points.find(({ isOpening }) => !isOpening)?.at ?? 0;
  if (isOrderNext() && !scene.announcement && (waiting[0]?.at ?? 0) < start) waiting.splice(0, 1).forEach(tell);
  let previous: { sentence: Sentence; told: number } | undefined;
  own.forEach((sentence, at) => {
    const words = previous?.told === told.length ? withThey(sentence, previous.sentence) : sentence.words;
    previous = { sentence, told: told.push(withRules(words, sentence.rules)) };
    const following = own[at + 1]?.first;
    // A remark does not break into the instructions of one spell or ability.
    if (own[at + 1]?.words.startsWith('instead, ') || (following?.first?.isInstructed && !isOrderNext())) return;
    const next = following?.at ?? Number.POSITIVE_INFINITY;
    while (waiting[0] && waiting[0].at < next - 1) waiting.splice(0, 1).forEach(tell);
  });
  waiting.forEach(tell);
  if (remarks.length > 0)
    for (const { words, rules } of sentencesOf(closing, undefined)) told.push(withRules(words, rules));
  return told;
}

/** What the log and the story call the ability that a passage is about. */
function abilityNames({ scene: { kind, heads, origins }, trigger }: Passage): string[] {
  const entry = (kind === 'resolution' ? origins : heads)[0];
  if (entry?.type !== 'triggered' && entry?.type !== 'abilityActivated') return [];
  if (trigger?.name.startsWith('each ')) return [];
  const name = abilityIn(entry);
  return [
    name,
    name.replace(/ability$/, 'earlier ability'),
    name.replace(/ability$/, 'activated ability'),
    name.replace(/'s (?!.*'s ).* ability$/, "'s ability"),
  ];
}

const isMiss = ({ first }: Point): boolean => first?.event.type === 'notTriggered';

/** "The earlier Shock" would puzzle a reader who has not been told of a later one. */
const withoutEarlier = (words: string, story: readonly string[]): string =>
  story.length === 0
    ? words.replace(/^(\S+ casts )another /, '$1')
    : words.includes('the earlier ')
      ? words.replace(/\bthe earlier (\S+)/g, (all, name) =>
          story.some((it) => it.includes(`another ${name}`)) ? all : name,
        )
      : words;

/** The first sentence on a spell, if it must say that this is not the one of its name that was told before. */
function asAnother(
  { scene, trigger, isRepeat }: Passage,
  earlier: readonly Passage[],
  words: string,
): string | undefined {
  const cast = trigger ? trigger.causes[0] : (scene.announcement?.heads[0] ?? scene.heads[0]);
  const name = isRepeat || earlier.length === 0 ? undefined : namedSpellOf(cast);
  if (!name) return undefined;
  const namesakes = mapDefined(earlier, ({ scene: { origins, heads }, trigger }) =>
    [origins[0], heads[0], ...(trigger?.causes ?? [])].find(
      (it) => spellOf(it) === name || (it?.type === 'targeted' && it.text.startsWith(`${name} targets `)),
    ),
  );
  const isSameCard = ({ type, object, source }: WireEvent): boolean =>
    (type === 'targeted' ? source : object) === cast?.object;
  if (namesakes.length === 0 || namesakes.some(isSameCard)) return undefined;
  if (words.startsWith(`${name} `) && !trigger) return `another ${words}`;
  if (!namesakes.some(({ player }) => player === cast?.player)) return undefined;
  const told = words.replace(` casts ${name}`, () => ` casts another ${name}`);
  return told === words ? undefined : told;
}

/** For one whose twin triggered on the same event and was told a while ago: that event would seem to happen again. */
function asSecondOfTwins(
  { trigger, scene }: Passage,
  earlier: readonly Passage[],
  before: Passage | undefined,
): string | undefined {
  if (typeof trigger?.occasion !== 'object' || scene.kind !== 'resolution') return undefined;
  const twin = earlier.findLast((it) => it.trigger?.name === trigger.name && hasSameCauses(it.trigger, trigger));
  const { name, entries } = trigger;
  if (!twin?.trigger || twin === before || !isSameAbility(twin.trigger, trigger)) return undefined;
  if (entries.length > 1) return `${name} resolves ${entries.length} more times`;
  return twin.trigger.entries[0]?.source === entries[0]?.source
    ? `${name.replace(/'s (?!.*'s )/, "'s next ")} resolves`
    : `the other ${name} resolves`;
}

const linked = (link: string, words: string): string => (link ? `${link}, ${uncapitalised(words)}` : words);

/** `closing` says how things stand at the end, and `firstLink` comes before it all. */
export function narrate(
  passages: readonly Passage[],
  closing: readonly Point[],
  state: FullState,
  firstLink: string,
): string[] {
  if (passages.length === 0)
    return sentencesOf(closing, undefined).map(({ words, rules }) => sentence(withRules(words, rules), state));
  const story: string[] = [];
  const said = new Set<string>();
  passages.forEach((passage, at) => {
    const { trigger, points, scene } = passage;
    const earlier = passages.slice(0, at);
    const before = lastEventful(earlier);
    const justTold =
      before?.remarks.length === 0 && before === passages[at - 1] && before.scene.turn === scene.turn
        ? before.points.at(-1)
        : undefined;
    const [first] = points;
    const asTwin = asSecondOfTwins(passage, earlier, before);
    if (first && asTwin) first.text = asTwin;
    const saysWhen =
      trigger && first && !asTwin
        ? withOccasion(first, trigger, justTold, before?.points.some(isMiss) ? undefined : before?.trigger)
        : !!first?.when?.includes("'s ");
    const link = linkOf(passage, earlier, saysWhen, state.players.length) ?? firstLink;
    // What is said of a response's cost comes before the response itself.
    const late = link === RESPONSE && !first?.isOpening && points.find(({ isOpening }) => isOpening);
    if (late) late.when = link;
    const key = passages.length > 1 ? points.map(({ text }) => text).join() : '';
    // What resolves long after it was announced is not the earlier one over again.
    const isAwaited = scene.kind === 'resolution' && !scene.announcement && scene.origins.length > 0;
    const isRetold =
      !link && !trigger && !isAwaited && !first?.when && !passage.isRepeat && key !== '' && said.has(key);
    said.add(key);
    const sentences = withAbilityKnown(
      sentencesIn(passage, passage === passages.at(-1) ? closing : []),
      abilityNames(passage),
    );
    // What is paid for a spell may be told before it is cast.
    const castAt = first?.isOpening ? 0 : sentences.findIndex((it) => it.includes(' casts '));
    const casting = Math.max(0, castAt);
    const another = asAnother(passage, earlier, sentences[casting] ?? '');
    if (another) sentences[casting] = another;
    const again = isRetold && !another ? 'once more' : late ? '' : link;
    for (const [place, words] of sentences.entries())
      story.push(sentence(withoutEarlier(place === 0 ? linked(again, words) : words, story), state));
  });
  return story;
}
