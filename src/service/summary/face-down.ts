import type { Game } from '../../engine/game/game.js';
import type { Current } from '../../engine/game/object.js';
import { current } from '../../engine/layers/index.js';
import { distinct, flatMap, mapDefined } from '../../model/lists.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { CardFinder } from './cards.js';
import { upTo } from './phrases.js';
import type { Retelling } from './retellings.js';

// The log keeps the name of what is face down from a view. A summary gives it where the story has shown it to all.

const cardName = (cardOf: CardFinder, id: unknown): string | undefined => {
  const { card, kind, merged } = cardOf(id) ?? {};
  return kind === 'card' && !merged ? card?.faces[0]?.name : undefined;
};

const TURNED_UP = ' is turned face up';

/** The special action names what it turns up, and so tells the turning too. */
export const ofTurningUp: Retelling = (turned, { log, retell }) => {
  const action = log[(turned.cause ?? 0) - 1];
  if (action?.type !== 'specialAction' || action.name !== 'turnFaceUp') return;
  const name = upTo(turned.text, TURNED_UP);
  retell(action, { text: `${upTo(action.text, ' to turn ')} to turn ${name} face up.`, object: turned.object });
  retell(turned, { isRetold: true });
  const counters = log[turned.seq - 2];
  if (counters?.type !== 'countersAdded' || counters.object !== turned.object || counters.cause !== action.seq) return;
  const gets = counters.text.slice(counters.text.indexOf(' gets '), -1);
  retell(counters, { text: `${name}${gets}, because its ability applies as it turns face up.`, rule: '708.11' });
};

const LISTED = /^While face down, (?:the|each) permanent is (.+), because of /s;
const ENTERS = /^.*?( enters the battlefield.*?)( under .*)$/s;
const MOST_READ = 64;

/** What an effect says that a face-down permanent is, goes with the step that makes it one (708.2). */
export const ofListedValues: Retelling = (effect, { log, retell, cardOf }) => {
  const what = effect.rule === '708.2' && LISTED.exec(effect.text)?.[1]?.replace(/\."$/, '"');
  if (!what) return;
  const near = log.slice(Math.max(0, effect.seq - MOST_READ), effect.seq + MOST_READ);
  const siblings = near.filter(({ cause }) => cause === effect.cause);
  if (siblings.some((it) => it.seq !== effect.seq && it.rule === effect.rule)) return;
  for (const step of siblings) {
    const { type, rule, from, object, text } = step;
    const [, enters, under] = (type === 'zoneChanged' && rule === '708.3' && ENTERS.exec(text)) || [];
    if (enters) {
      const name = (from === 'graveyard' && cardName(cardOf, object)) || 'a card';
      retell(step, { text: `${name}${enters} face down, as ${what},${under}`, seeAlso: '708.2' });
    } else if (type === 'turnedFaceDown') retell(step, { text: `${text.slice(0, -1)}, as ${what}.`, rule: '708.2' });
    else continue;
    retell(effect, { isRetold: true });
  }
};

/** All that has had no name in this turn, as it is or last was. */
function unnamedIn(game: Game): Current[] {
  const gone = mapDefined(game.history.thisTurn, ({ subject }) =>
    subject?.is === 'object' ? subject.gone?.was : undefined,
  );
  return game.battlefield
    .map((it) => current(game, it))
    .concat(gone)
    .filter(({ name, types }) => !name && types.length > 0);
}

const BY_OTHER_TYPE = /"[^"]*"|\b(face-down|nameless) (?:artifact|enchantment)(?! creature)/g;

/** The log goes by an object's last type, and a reader by whether it is a creature. */
function asCreatures(game: Game, text: string): string {
  if (!/(?:face-down|nameless) (?:art|ench)/.test(text)) return text;
  if (!unnamedIn(game).every(({ types }) => types.includes('Creature'))) return text;
  return text.replace(BY_OTHER_TYPE, (words, kind) => (kind ? `${kind} creature` : words));
}

/** The ids of the spells and permanents that are face down at any time in the story. */
function faceDownIds({ battlefield, stack }: Game, events: readonly WireEvent[]): unknown[] {
  const isOne = ({ type, text }: WireEvent): boolean =>
    type === 'turnedFaceDown' ||
    (type === 'turnedFaceUp' && !text.includes(' in exile')) ||
    (type === 'zoneChanged' &&
      /\b[Aa] face-down (?!card)\w+(?: (?:enters|dies|goes|is)|[.,])/.test(upTo(text, ' to ')));
  const still = flatMap(battlefield.concat(stack), ({ faceDown, id }) => (faceDown ? [id] : []));
  return distinct([...events.filter(isOne).map(({ object }) => object), ...still]);
}

/** Quotations are matched so as to be passed over. */
const MENTION =
  /"[^"]*"|\b([Aa]|[Tt]he) (face-down|nameless) (creature|spell|card|permanent|artifact|enchantment|land)\b/g;

/** What there is just one of is "the" one from its second mention on, and has its card's name once that is shown. */
export function withUnnamedKnown(told: string, game: Game, events: readonly WireEvent[], cardOf: CardFinder): string {
  if (!told.includes('face-down ') && !told.includes('nameless ')) return told;
  const text = asCreatures(game, told)
    .replace(/(?<=\bnameless \w+) Token\b/g, ' token')
    .replace(/(?<= creates a nameless )\w+(?! token)\b/g, '$& token')
    .replace(/(?<=\b[Aa] (face-down \w+) (?:blocks|fights|deals \d+ (?:combat )?damage to) )a(?= \1)/g, 'another');
  const [id, other] = faceDownIds(game, events);
  const hasOwn = (fits: (event: WireEvent) => boolean): boolean => events.some((it) => it.object === id && fits(it));
  const wasNamed = hasOwn(
    ({ type, rule, from }) => type === 'turnedFaceDown' || (rule === '708.3' && from === 'graveyard'),
  );
  const isShown = other === undefined && (wasNamed || hasOwn(({ type }) => type === 'turnedFaceUp'));
  const name = isShown ? cardName(cardOf, id) : undefined;
  const movers = (lead: RegExp): number =>
    new Set(mapDefined(events, (it) => (it.type === 'zoneChanged' && lead.test(it.text) ? it.object : undefined))).size;
  const isOnly: Readonly<Record<string, boolean>> = {
    card: movers(/^A face-down card /) === 1,
    nameless: movers(/^A nameless /) === 1,
    faceDown: other === undefined,
  };
  const seen = new Set<string>(wasNamed && name ? ['faceDown'] : []);
  return text.replace(MENTION, (words, article: string | undefined, kind: string, noun: string, at: number) => {
    if (!article) return words;
    if (other !== undefined && words === 'The face-down card' && text.startsWith(' is ', at + words.length))
      return 'One face-down card';
    const group = kind === 'nameless' ? kind : noun === 'card' ? noun : 'faceDown';
    const isKnown = isOnly[group] && seen.has(group);
    seen.add(group);
    const lead = isKnown ? (/^[AT]/.test(article) ? 'The' : 'the') : article;
    return `${lead} ${kind} ${name && group === 'faceDown' && noun !== 'spell' ? name : noun}`;
  });
}
