import { CREATURE, IS_YOU } from '../../../model/build.js';
import type { EventPattern } from '../../../model/event.js';
import { map, type Phrase, phrase, refuse, rule } from '../../parse/combinators.js';
import { does, type EventPredicate, type Happening, happening } from '../events/happening.js';
import { numeral } from '../numbers.js';
import { instructedPermanent, instructedPlayer } from './instructions.js';

// What triggers can say of the keyword actions, coins and dice.

const byPlayer =
  (how: string, more?: Partial<EventPattern>): EventPredicate =>
  (player) =>
    happening({ type: 'performed', how, ...more }, ['player', player]);

const PLAYER_ACTIONS: [how: string, present: string, past: string][] = [
  ['proliferate', 'proliferate(s)', 'proliferated'],
  ['investigate', 'investigate(s)', 'investigated'],
  ['forage', 'forage(s)', 'foraged'],
  ['amass', 'amass(es)', 'amassed'],
  ['earthbend', 'earthbend(s)', 'earthbent'],
  ['airbend', 'airbend(s)', 'airbent'],
  ['waterbend', 'waterbend(s)', 'waterbent'],
  ['collect evidence', 'collect(s) evidence', 'collected evidence'],
  ['manifest dread', 'manifest(s) dread', 'manifested dread'],
  ['clash', 'clash(es)', 'clashed'],
  ['winFlip', 'win(s) a coin flip', 'won a coin flip'],
  ['loseFlip', 'lose(s) a coin flip', 'lost a coin flip'],
];

const PERMANENT_ACTIONS: [how: string, present: string, past: string][] = [
  ['explore', 'explore(s)', 'explored'],
  ['connive', 'connive(s)', 'connived'],
  ['fight', 'fight(s)', 'fought'],
  ['monstrosity', 'become(s) monstrous', 'became monstrous'],
];

export const actionPlayerEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => {
  const rolls = does('roll(s)', 'rolled');
  return [
    instructedPlayer,
    ...PLAYER_ACTIONS.map(([how, present, past]) => map(does(present, past), () => byPlayer(how))),
    phrase`${does('clash(es)', 'clashed')} and win(s)`(() => byPlayer('clash', { amount: { op: '>', to: 0 } })),
    phrase`${rolls} a die`(() => byPlayer('roll')),
    phrase`${rolls} one or more dice`(
      (_, scope) => (player) =>
        scope.says(/\b(result|that many|that much)\b/)
          ? refuse('There may be several results.')
          : { ...byPlayer('roll')(player), per: ['player'] },
    ),
    phrase`${rolls} a|an ${numeral}`((_, to) => byPlayer('roll', { amount: { op: '=', to } })),
    phrase`${rolls} a|an ${numeral} or higher`((_, to) => byPlayer('roll', { amount: { op: '>=', to } })),
  ];
});

export const actionObjectEvents: Phrase<EventPredicate> = rule<EventPredicate>(() => [
  instructedPermanent,
  ...PERMANENT_ACTIONS.map(([how, present, past]) =>
    map(
      does(present, past),
      (): EventPredicate => (object) => happening({ type: 'performed', how }, ['subject', object]),
    ),
  ),
]);

export const actionEvents: Phrase<Happening> = rule(() => [
  phrase`the ring ${does('tempts', 'tempted')} you`(() =>
    happening({ type: 'performed', how: 'tempt', player: IS_YOU }),
  ),
  phrase`you choose a creature as your ring-bearer`(() =>
    happening({ type: 'performed', how: 'tempt', player: IS_YOU, other: CREATURE }),
  ),
]);
