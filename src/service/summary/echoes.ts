import { distinct, flatMap } from '../../model/lists.js';
import { isPortrait, type Portrait } from './description.js';
import type { Passage } from './passages.js';
import { citeAsRuling, type Point } from './points.js';
import { RULING } from './weights.js';

// A fact is told once: as the reason for a step, or as how things end.

/** A remark by which an effect on a permanent explains a step. */
const isOfLayers = ({ rules: [rule = ''] }: Point): boolean => /^613\.(?:1[d-f]|4[bc])$/.test(rule);

const A_GIFT = / gets (?:that|the) ability /;
const UNNAMED = /^"|^an? \w+ ability$/;

/** The remarks on a granted ability do not quote it. */
const tells = ({ text }: Point, fact: string): boolean =>
  text.includes(fact) || (UNNAMED.test(fact) && A_GIFT.test(text));

function citeAlso(point: Point, { rules, weight }: Point): void {
  if (weight >= RULING && rules.length > 0) citeAsRuling(point, rules);
}

/** "With the effect of X, it has power 4" is a part of "it ends up as a 4/4, because of X". */
function absorbPower(portrait: Portrait, passages: readonly Passage[]): void {
  const { name, power, sources, text } = portrait;
  const words = ` ${name} has power ${power}`;
  const isPart = (remark: Point): boolean =>
    isOfLayers(remark) &&
    remark.text.endsWith(words) &&
    sources.length > 0 &&
    sources.every((it) => remark.text.includes(it) && text.includes(it));
  const lastTurn = passages.at(-1)?.scene.turn;
  for (const passage of passages) {
    const part = passage.scene.turn === lastTurn && passage.remarks.find(isPart);
    if (!part) continue;
    passage.remarks = passage.remarks.filter((it) => it !== part);
    citeAlso(portrait, part);
  }
}

/** Of one whose size is news, the ability that the story has seen it use need not be named again. */
function withoutGift(portrait: Portrait): void {
  const [gift, another] = portrait.facts.filter((fact) => UNNAMED.test(fact));
  // Of several causes, one may have given nothing but that ability.
  const [source] = portrait.sources;
  const isSoleCause =
    portrait.text.endsWith(`because of ${source}`) || portrait.text.endsWith(`taking ${source} into account`);
  if (!gift || another || !isSoleCause || !portrait.facts.some((fact) => /^ -?\d/.test(fact))) return;
  portrait.text = portrait.text.replace(` with ${gift},`, ',').replace(` and ${gift},`, ',');
}

/** What is left to say of a permanent, given what the story says of it. */
function remainderOf(portrait: Portrait, passages: readonly Passage[]): Point[] {
  const { name, facts, sources, survival } = portrait;
  const about = flatMap(passages, ({ points, remarks }) =>
    points.filter(({ first }) => first?.event.type === 'effectBegan').concat(remarks.filter(isOfLayers)),
  ).filter(({ text }) => text.includes(name));
  const isCredited = (source: string): boolean =>
    about.some(({ text, first }) => text.includes(source) || first?.event.text.includes(source));
  const isTold = facts.length > 0 && facts.every((fact) => about.some((it) => tells(it, fact)));
  const teller = about.findLast((it) => facts.some((fact) => tells(it, fact)));
  if (portrait.isContested || !isTold || !teller || !sources.every(isCredited)) {
    absorbPower(portrait, passages);
    if (about.some(({ text }) => A_GIFT.test(text))) withoutGift(portrait);
    return [portrait];
  }
  // A remark has the rule for what it says, and the order of effects has a remark of its own.
  if (teller.first) citeAlso(teller, { ...portrait, rules: portrait.rules.filter((rule) => rule !== '613.8b') });
  return survival ? [{ ...portrait, text: survival, rules: [] }] : [];
}

const NO_CREATURE = ' is no longer a creature';
const COUNTERS = /\d+ \S+ counters$/;

/** A sum of counters that a clause or a remark has given. */
function isSummed({ text, subject }: Point, told: readonly Point[]): boolean {
  const counters = / ends (?:up as .* )?with /.test(text) && COUNTERS.exec(text)?.[0];
  if (!counters || !subject) return false;
  const sums = [`${subject.words} has ${counters}`, `${subject.words} gets ${counters} in all`];
  return told.some((it) => sums.some((sum) => it.text.includes(sum)));
}

/** "X is an enchantment" is a part of "X is now an enchantment and not a creature". */
function absorbBareKind({ name, text }: Portrait, passages: readonly Passage[]): void {
  const isPart = (it: Point): boolean =>
    it.first?.event.type === 'effectBegan' &&
    it.text.startsWith(`${name} is a`) &&
    text.replace(/ (?:is now|ends up as) /, ' is ').startsWith(`${it.text} `);
  for (const passage of passages)
    if (passage.points.length > 1) passage.points = passage.points.filter((it) => !isPart(it));
}

const NOT_A_CREATURE = ' and not a creature';
const DEVOTION = /\bdevotion (?:to [a-z ]+? )?is (\d+)/;

/** That a permanent is no creature, and why, may stand in several closing sentences, of which one is left. */
function withOneDemotion(closing: readonly Point[], told: readonly Point[]): readonly Point[] {
  const dropped = new Set<Point>();
  for (const portrait of closing.filter(isPortrait)) {
    const { name, text, sources } = portrait;
    const meaning = closing.find((it) => it.text.startsWith(`While ${name} is no creature, `));
    if (meaning && text.includes(NOT_A_CREATURE)) {
      portrait.text = text.replace(NOT_A_CREATURE, '$&, with no creature types');
      citeAsRuling(portrait, meaning.rules);
      dropped.add(meaning);
    }
    const reading = closing.find(
      (it) => it.text.startsWith(`For ${name}, `) && it.text.endsWith(', so it is not a creature'),
    );
    if (!reading || sources.length > 0 || !text.endsWith(' enchantment')) continue;
    dropped.add(portrait);
    citeAsRuling(reading, portrait.rules);
    const devotion = DEVOTION.exec(reading.text)?.[1];
    const isCounted = devotion && told.some((it) => it.text.includes(name) && DEVOTION.exec(it.text)?.[1] === devotion);
    if (isCounted && told.some((it) => it.text.includes(name + NO_CREATURE))) dropped.add(reading);
  }
  return closing.filter((it) => !dropped.has(it));
}

/** A mana value with no reason of its own. */
const BARE_VALUE =
  /^(?:The mana value of (.+)|(.+)'s mana value) is (\d+), (?:going by its mana cost alone|which is just \w+ enough)$/;

const PARTS = /(?<=\bdevotion is \d+), with .+?(?=, (?:so|but) )/;

/** What makes up a devotion is listed once. */
function dropListedParts(closing: readonly Point[], told: readonly Point[]): void {
  for (const point of closing) {
    const parts = PARTS.exec(point.text)?.[0];
    if (parts && told.some(({ text }) => text.includes(parts))) point.text = point.text.replace(parts, '');
  }
}

/** A remark goes if another of its passage says the same, or that and more. So does a mana value that is told elsewhere. */
function dropContainedRemarks(passages: readonly Passage[]): void {
  const all = flatMap(passages, ({ remarks }) => remarks);
  for (const passage of passages)
    passage.remarks = passage.remarks.filter((remark, at, own) => {
      const { text } = remark;
      const [, named, owner, value] = BARE_VALUE.exec(text) ?? [];
      const lead = value && `The mana value of ${named ?? owner} is ${value}, `;
      const fuller =
        own.find((it, place) => (it.text === text ? place < at : it.text.startsWith(`${text}, `))) ??
        (lead ? all.find((it) => it.text.startsWith(lead) && !BARE_VALUE.test(it.text)) : undefined);
      if (fuller) fuller.rules = distinct(fuller.rules.concat(remark.rules));
      return !fuller;
    });
}

/** The closing sentences, less what the story and its remarks say. A remark that one of them covers is taken out. */
export function withoutEchoes(closing: readonly Point[], passages: readonly Passage[]): Point[] {
  dropContainedRemarks(passages);
  if (closing.length === 0) return [];
  for (const portrait of closing.filter(isPortrait))
    if (portrait.text.includes(NOT_A_CREATURE)) absorbBareKind(portrait, passages);
  const told = flatMap(passages, ({ points, remarks }) => points.concat(remarks));
  dropListedParts(closing, told);
  const isRetold = ({ when, text, rules: [rule] }: Point): boolean =>
    when !== undefined &&
    (rule === '611.2a'
      ? told.some(({ rules, first }) => !first && rules[0] === rule)
      : text.endsWith(NO_CREATURE) && !!told.at(-1)?.text.endsWith(NO_CREATURE));
  return flatMap(withOneDemotion(closing, told), (point) => {
    if (isPortrait(point)) return remainderOf(point, passages);
    return isSummed(point, told.concat(closing)) || isRetold(point) ? [] : [point];
  });
}
