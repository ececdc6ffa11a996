import type { Beat, Setting } from './beats.js';
import { isOfPermanent } from './ordinals.js';

// Where a summary must say whose card or whose zone it means.

const FROM_ZONE = / from the (library|hand|graveyard)$/;

/** "From the library" would be taken for that of whoever controls the effect. */
function nameZones({ agent, cardOf }: Setting, beats: readonly Beat[]): void {
  const taken = agent ? beats.filter(({ event, phrase }) => event.to === 'exile' && FROM_ZONE.test(phrase.rest)) : [];
  if (taken.length === 0) return;
  const byZone = new Map<unknown, Set<string | undefined>>();
  for (const { event } of taken)
    byZone.set(
      event.from,
      (byZone.get(event.from) ?? new Set<string | undefined>()).add(cardOf(event.object)?.owner.id),
    );
  for (const { event, phrase } of taken) {
    const owners = byZone.get(event.from) ?? new Set();
    const [owner] = owners;
    const zones = event.from === 'library' ? 'libraries' : `${event.from}s`;
    if (owners.size > 1) phrase.rest = ` from the players' ${zones}`;
    else if (owner && owner !== (agent?.controller ?? event.player)) phrase.rest = ` from ${owner}'s ${event.from}`;
  }
}

/** A permanent that a beat names, and how to make it say whose that is. */
interface Mention {
  id: unknown;
  at: number;
  name: string;
  owner: string;
  rename(words: string): void;
}

function mentionsIn({ cardOf }: Setting, { event, phrase }: Beat): Mention[] {
  const mentions: Mention[] = [];
  const add = (name: string | undefined, id: unknown, rename: Mention['rename']): void => {
    const owner =
      name && name !== 'itself' && !name.startsWith('a ') && !name.endsWith(' Token') && cardOf(id)?.owner.id;
    if (owner) mentions.push({ id, at: event.seq, name, owner, rename });
  };
  // Whoever sacrifices a permanent has said whose it is.
  if (event.how === 'sacrifice') return mentions;
  if (event.type === 'damagePrevented') {
    const [, lead, name, end] = /^(.* to )(.+?)( is prevented.*)$/s.exec(phrase.party + phrase.rest) ?? [];
    add(name, event.target, (words) => Object.assign(phrase, { party: '', rest: lead + words + end }));
  } else if (isOfPermanent(event) || (event.type === 'effectBegan' && event.object)) {
    add(phrase.party, phrase.partyId, (party) => Object.assign(phrase, { party }));
    add(phrase.doer, phrase.doerId, (doer) => Object.assign(phrase, { doer }));
  }
  return mentions;
}

/** A scene with more beats than this tells of crowds, in which no one permanent is asked about. */
const MOST_BEATS = 12;

/** Permanents of one name and of different players, in one scene. */
function nameNamesakes(setting: Setting, beats: readonly Beat[]): void {
  if (beats.length < 2 || beats.length > MOST_BEATS) return;
  const isRepeated = ({ phrase, event }: Beat): boolean =>
    event.type === 'damagePrevented' ||
    beats.some((it) => it.phrase.party === phrase.party && it.phrase.partyId !== phrase.partyId);
  if (!beats.some(isRepeated)) return;
  const mentions = beats.flatMap((beat) => mentionsIn(setting, beat));
  for (const { name, owner, rename } of mentions)
    if (mentions.some((it) => it.name === name && it.owner !== owner)) rename(`${owner}'s ${name}`);
}

/** A permanent that is alone of its name in this scene, and not in the story. */
export function nameLoneNamesakes(setting: Setting, beats: readonly Beat[]): void {
  if (setting.namesakes.size === 0 || beats.length > MOST_BEATS) return;
  const mentions = beats.flatMap((beat) => mentionsIn(setting, beat));
  for (const { id, at, name, rename } of mentions) {
    const known = setting.namesakes.get(id);
    if (
      known?.name === name &&
      at >= known.from &&
      mentions.every((it) => it.name !== name || setting.namesakes.get(it.id)?.label === known.label)
    )
      rename(known.label);
  }
}

/** One player's tokens leave, where the story has given another player tokens of that name which stay. */
function nameTokenOwners({ log, cardOf }: Setting, beats: readonly Beat[]): void {
  const leaving = beats.filter(
    ({ event: { from, type, how }, phrase }) =>
      (from === 'battlefield' || type === 'destroyed') && how !== 'sacrifice' && phrase.party.endsWith(' Token'),
  );
  for (const { event, phrase } of leaving.length > MOST_BEATS ? [] : leaving) {
    const made = log.filter(({ how, text }) => how === 'create' && text.startsWith(`${phrase.party} enters `));
    const maker = made.find(({ object }) => object === event.object)?.player;
    const stays = made.some(({ player, object }) => player !== maker && cardOf(object)?.zone === 'battlefield');
    if (typeof maker === 'string' && stays) phrase.whose = maker;
  }
}

export function nameOwners(setting: Setting, beats: readonly Beat[]): void {
  nameTokenOwners(setting, beats);
  nameZones(setting, beats);
  nameNamesakes(setting, beats);
  nameLoneNamesakes(setting, beats);
}
