import type { GameObject } from '../../engine/game/object.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { CardFinder } from './cards.js';
import type { Script } from './scenes.js';

// Cards of one name that a story tells of one at a time.

export interface Namesake {
  name: string;
  /** "bob's Memnite" or "the second Memnite". */
  label: string;
  /** The entry from which the label is needed. */
  from: number;
}

export const ORDINALS: readonly string[] = ['first', 'second', 'third'];
const NEW_AND_OLD = ['new', 'older'];
const OF_A_PERMANENT: ReadonlySet<string> = new Set('damageDealt destroyed countersAdded attacked blocked'.split(' '));

export const isOfPermanent = ({ type, from }: WireEvent): boolean => OF_A_PERMANENT.has(type) || from === 'battlefield';

interface Debuts {
  cards: GameObject[];
  /** For each, the first entry that tells of it. */
  seqs: number[];
}

/** By name. */
function debutsIn(events: readonly WireEvent[], cardOf: CardFinder): Map<string, Debuts> {
  const debuts = new Map<string, Debuts>();
  const seen = new Set<unknown>();
  const note = (id: unknown, seq: number): void => {
    const object = seen.has(id) ? undefined : cardOf(id);
    const name = object?.kind === 'card' && object.card?.faces[0]?.name;
    seen.add(id);
    if (!name) return;
    const own = debuts.get(name);
    own?.cards.push(object);
    own?.seqs.push(seq);
    if (!own) debuts.set(name, { cards: [object], seqs: [seq] });
  };
  for (const event of events) {
    if (event.type === 'damageDealt') {
      note(event.source, event.seq);
      note(event.target, event.seq);
    } else if (isOfPermanent(event) || event.to === 'battlefield') note(event.object, event.seq);
  }
  return debuts;
}

/** Whether one player has all that the story tells of, and another has one of that name that it does not. */
function isOnOneSide(cards: readonly GameObject[], battlefield: readonly GameObject[]): boolean {
  const [first] = cards;
  const isRival = ({ card, owner, kind, faceDown }: GameObject): boolean =>
    card === first?.card && owner !== first?.owner && kind === 'card' && !faceDown;
  return battlefield.some(isRival) && cards.every((it) => it.owner === first?.owner && it.baseController === it.owner);
}

/** By id. Those that come into the story together have no order, and get no label. */
export function namesakesIn(
  script: Script,
  cardOf: CardFinder,
  battlefield: readonly GameObject[],
): Map<unknown, Namesake> {
  const namesakes = new Map<unknown, Namesake>();
  for (const [name, { cards, seqs }] of debutsIn(script.events, cardOf)) {
    if (isOnOneSide(cards, battlefield))
      for (const { id, owner } of cards) namesakes.set(id, { name, label: `${owner.id}'s ${name}`, from: 0 });
    if (cards.length < 2 || cards.length > ORDINALS.length || namesakes.has(cards[0]?.id)) continue;
    const byOwner = new Set(cards.map(({ owner }) => owner)).size === cards.length;
    if (!byOwner && new Set(seqs.map(script.sceneAt)).size < cards.length) continue;
    // One that was there all along is not "the second" for being named after a newcomer.
    const arrives = seqs.map((seq) => script.events[seq - 1]?.to === 'battlefield');
    const isInOrder = arrives.every((it, at) => it || !arrives[at - 1]);
    if (!byOwner && !isInOrder && cards.length > 2) continue;
    cards.forEach(({ id, owner }, at) => {
      const label = `${byOwner ? `${owner.id}'s` : `the ${(isInOrder ? ORDINALS : NEW_AND_OLD)[at]}`} ${name}`;
      namesakes.set(id, { name, label, from: byOwner ? 0 : (seqs[1] ?? 0) });
    });
  }
  return namesakes;
}

/** It is "another Memnite" until the reader has met it. */
function withDebut(text: string, label: string, name: string): string {
  const at = text.indexOf(label.slice(1)) - 1;
  const isMet = at < 0 || [`nother ${name}`, `${name} ×`].some((it) => text.slice(0, at).includes(it));
  return isMet
    ? text
    : `${text.slice(0, at)}${text[at] === 'T' ? 'A' : 'a'}nother ${name}${text.slice(at + label.length)}`;
}

/** "The second Memnite" would puzzle a reader who has been told of no first. */
export function withoutLoneOrdinals(text: string, namesakes: ReadonlyMap<unknown, Namesake>): string {
  let told = text;
  for (const { name, label } of namesakes.values()) {
    const forms = [label, `T${label.slice(1)}`];
    const start = told.indexOf(name) + name.length - label.length;
    if (label.startsWith('the ') && forms.some((form) => start >= 0 && told.startsWith(form, start)))
      for (const form of forms) told = told.replaceAll(form, () => name);
    else if (label.startsWith('the second ')) told = withDebut(told, label, name);
  }
  return told;
}
