import type { CardData } from '../model/card-data.js';

type Pair = [first: string, second: string];

/** Card data does not say which cards a melded face is made of, but rule 712.5 lists them. */
const PAIRS = new Map<string, Pair>([
  ['Chittering Host', ['Graf Rats', 'Midnight Scavengers']],
  ['Hanweir, the Writhing Township', ['Hanweir Garrison', 'Hanweir Battlements']],
  ['Brisela, Voice of Nightmares', ['Gisela, the Broken Blade', 'Bruna, the Fading Light']],
  ['Mishra, Lost to Phyrexia', ['Mishra, Claimed by Gix', 'Phyrexian Dragon Engine']],
  ['Urza, Planeswalker', ['Urza, Lord Protector', 'The Mightstone and Weakstone']],
  ['Titania, Gaea Incarnate', ['Titania, Voice of Gaea', 'Argoth, Sanctum of Nature']],
  ['Ragnarok, Divine Deliverance', ["Vanille, Cheerful l'Cie", "Fang, Fearless l'Cie"]],
]);

/** The names of the two cards that meld into this face. Of a custom pair, one's text names the face and the other card. */
export function meldPairOf(face: string, custom: readonly CardData[]): Pair | undefined {
  const halves = custom.filter(({ layout }) => layout === 'meld');
  const first = halves.find(({ oracle_text }) => oracle_text?.includes(`meld them into ${face}.`));
  const named = halves.filter((half) => half !== first && first?.oracle_text?.includes(`named ${half.name}`));
  const [second] = named.sort((one, other) => other.name.length - one.name.length);
  return first && second ? [first.name, second.name] : PAIRS.get(face);
}
