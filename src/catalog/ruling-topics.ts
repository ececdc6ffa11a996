/**
 * What rulings and events can be about: a weight, then the words that show the topic. The rarer a topic is in a
 * game, the more it means when a ruling and an event share it.
 */
const TOPICS: readonly (readonly [weight: number, words: string])[] = [
  [1, 'damage deal deals dealt'],
  [1, 'target targets targeted'],
  [1, 'trigger triggers triggered triggering'],
  [1, 'life'],
  [1, 'mana'],
  [1, 'tap taps tapped tapping'],
  [1, 'enter enters entered entering'],
  [1, 'graveyard graveyards'],
  [1, 'activate activates activated activating'],
  [1, 'combat'],
  [2, 'attack attacks attacked attacking attacker attackers'],
  [2, 'block blocks blocked blocking blocker blockers'],
  [2, 'untap untaps untapped untapping'],
  [2, 'counter counters'],
  [2, 'gain gains gained gaining'],
  [2, 'lose loses lost losing'],
  [2, 'draw draws drawn drew'],
  [2, 'die dies died destroy destroys destroyed lethal'],
  [2, 'sacrifice sacrifices sacrificed sacrificing'],
  [2, 'exile exiles exiled'],
  [2, 'token tokens'],
  [2, 'power toughness'],
  [2, 'return returns returned'],
  [2, 'leave leaves left'],
  [2, 'replace replaces replaced replacement instead'],
  [2, 'produce produces produced'],
  [3, 'prevent prevents prevented prevention'],
  [3, 'double doubles doubled doubling twice triple tripled'],
  [3, 'divide divides divided assign assigns assigned'],
  [3, 'order'],
  [3, 'illegal'],
  [3, 'countered'],
  [3, 'copy copies copied copying'],
  [3, 'discard discards discarded'],
  [3, 'search searches searched shuffle shuffles'],
  [3, 'mill mills milled'],
  [3, 'attach attaches attached unattached equip equipped'],
  [3, 'layer layers timestamp timestamps'],
  [3, 'transform transforms transformed'],
  [3, 'commander commanders'],
  [3, 'team teams teammate'],
  [3, 'loyalty'],
  [3, 'poison infect toxic'],
  [3, 'regenerate regenerates regenerated regeneration'],
  [3, 'phases phased phasing'],
  [3, 'fight fights'],
  [3, 'flip flips coin'],
  [3, 'roll rolls rolled'],
  [3, 'x'],
  [3, 'kicker kicked'],
  [3, 'cycling cycle cycles cycled'],
  [3, 'legend'],
  [3, 'monarch'],
  ...'trample deathtouch lifelink strike indestructible protection hexproof ward menace flashback cascade storm convoke delve morph suspend proliferate scry surveil crew undying persist madness'
    .split(' ')
    .map((keyword) => [3, keyword] as const),
];

/** A topic is its index in the table. */
export type Topic = number;

const TOPIC_OF_WORD = new Map(TOPICS.flatMap(([, words], topic) => words.split(' ').map((word) => [word, topic])));

const TOPIC_WORDS = new RegExp(`(?<![a-z])(?:${[...TOPIC_OF_WORD.keys()].join('|')})(?![a-z])`, 'g');

export function weightOf(topic: Topic): number {
  return TOPICS[topic]?.[0] ?? 0;
}

export function topicsOf(text: string): Topic[] {
  const topics: Topic[] = [];
  for (const word of text.toLowerCase().match(TOPIC_WORDS) ?? []) {
    const topic = TOPIC_OF_WORD.get(word);
    if (topic !== undefined && !topics.includes(topic)) topics.push(topic);
  }
  return topics;
}
