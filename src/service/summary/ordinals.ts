import type { GameObject } from '../../engine/game/object.js';
import type { WireEvent } from '../../state/schema/index.js';
import type { Script } from './scenes.js';

// Cards of one name that a story tells of one at a time.

export interface Namesake {
  name: string;
  /** "bob's Memnite" or "the second Memnite". */
  label: string;
  /** The entry from which the label is needed. */
  from: number;
}

const ORDINALS = ['first', 'second', 'third'];
const NEW_AND_OLD = ['new', 'older'];
const OF_A_PERMANENT: ReadonlySet<string> = new Set('damageDealt destroyed countersAdded attacked blocked'.split(' '));

export const isOfPermanent = ({ type, from }: WireEvent): boolean => OF_A_PERMANENT.has(type) || from === 'battlefield';

/** For each name, the first entry that tells of each of its cards. */
function debutsIn(
  events: readonly WireEvent[],
  cardOf: (id: unknown) => GameObject | undefined,
): Map<string, Map<GameObject, number>> {
  const debuts = new Map<string, Map<GameObject, number>>();
  for (const event of events) {
    if (!isOfPermanent(event) && event.to !== 'battlefield') continue;
    for (const id of event.type === 'damageDealt' ? [event.source, event.target] : [event.object]) {
      const object = cardOf(id);
      const name = object?.kind === 'card' && object.card?.faces[0]?.name;
      if (!name) continue;
      const own = debuts.get(name) ?? new Map<GameObject, number>();
      if (!own.has(object)) debuts.set(name, own.set(object, event.seq));
    }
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
  cardOf: (id: unknown) => GameObject | undefined,
  battlefield: readonly GameObject[],
): Map<unknown, Namesake> {
  const namesakes = new Map<unknown, Namesake>();
  for (const [name, debuts] of debutsIn(script.events, cardOf)) {
    const [cards, seqs] = [[...debuts.keys()], [...debuts.values()]];
    if (isOnOneSide(cards, battlefield))
      for (const { id, owner } of cards) namesakes.set(id, { name, label: `${owner.id}'s ${name}`, from: 0 });
    if (debuts.size < 2 || debuts.size > ORDINALS.length || namesakes.has(cards[0]?.id)) continue;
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

/** "The second Memnite" would puzzle a reader who has been told of no first. */
export function withoutLoneOrdinals(text: string, namesakes: ReadonlyMap<unknown, Namesake>): string {
  let told = text;
  for (const { name, label } of namesakes.values()) {
    const forms = [label, `T${label.slice(1)}`];
    const start = told.indexOf(name) + name.length - label.length;
    if (label.startsWith('the ') && forms.some((form) => start >= 0 && told.startsWith(form, start)))
      for (const form of forms) told = told.replaceAll(form, () => name);
  }
  return told;
}
