import { describe, expect } from 'vitest';
import {
  aside,
  attack,
  BEARS,
  block,
  cannot,
  cast,
  casts,
  does,
  fight,
  GIANT,
  IT,
  kill,
  mana,
  prefer,
  to,
  untap,
  use,
  uses,
} from '../../meaning/cases.js';

import { bolt, buried, costing, held, out, twoFaced, typed } from './defined.js';

describe('keyword actions', () => {
  out(
    "search, when libraries can't be (701.23)",
    "Players can't search libraries.",
    { alice: { graveyard: ['Tip'] } },
    does('Search your library for a card, put it into your hand, then shuffle.'),
    'alice holds 0',
    (game) => expect(game.events('shuffled')).toHaveLength(1),
    does('Search your library and graveyard for a card, put it into your hand, then shuffle.'),
    'Tip in hand',
  );
  out(
    'who cannot forage does not',
    "{0}: You may forage. If you don't, you lose 1 life.",
    use(1),
    prefer(true),
    'alice at 19',
  );
  out(
    'support (701.41)',
    '{0}: Support 2.',
    cannot(use(1, [IT])),
    use(1, [BEARS, GIANT]),
    'Grizzly Bears is 3/3; Hill Giant is 4/4',
  );
  out(
    'incubate (701.53)',
    '{0}: Incubate 3.',
    use(1),
    'Incubator is no Creature',
    uses('Incubator'),
    'Phyrexian is 3/3',
  );
  out(
    'collect evidence (701.59)',
    'Collect evidence 5: You gain 1 life.',
    { alice: { graveyard: ['3 Tip'] } },
    use(1),
    'alice exile 2',
    cannot(use(1)),
  );
  held(
    'behold (701.4)',
    'As an additional cost to cast this spell, behold a Giant.',
    cannot(cast()),
    does('Gain control of target creature.', GIANT),
    cast(),
    '1 it; 1 Hill Giant',
  );
  out('triple (701.11)', "{0}: Triple this creature's power and toughness until end of turn.", use(1), 'it is 6/6');
  out('investigate (701.16)', '{0}: Investigate twice.', use(1), '2 Clue');
  out('convert (701.28)', '', twoFaced('{0}: Convert this creature.', '{0}'), use(1), 'it is 5/5');
  out('fateseal (701.29)', '{0}: Fateseal 1.', use(1), prefer('Island'), 'top is Island', (game) =>
    expect(game.library('bob').at(-1)).toBe('Island'),
  );
  out('planeswalk, outside Planechase (701.31)', '{0}: You gain 1 life, then planeswalk.', use(1), 'alice at 21');
  out(
    'populate (701.36)',
    '{0}: Populate.',
    use(1),
    '1 it',
    does('Create a 1/1 red Goblin creature token.'),
    use(1),
    '2 Goblin',
  );
  out(
    'monstrosity (701.37)',
    '{0}: Monstrosity 2.',
    use(1),
    'it is 4/4',
    does('Remove all counters from target creature.', IT),
    use(1),
    'it is 2/2',
  );
  out(
    'adapt (701.46)',
    '{0}: Adapt 2.',
    use(1),
    use(1),
    'it is 4/4',
    does('Remove all counters from target creature.', IT),
    use(1),
    'it is 4/4',
  );
  out('time travel (701.56)', '{0}: Time travel.', { it: { counters: { time: 2 } } }, use(1), prefer(IT), (game) =>
    expect([1, 3]).toContain(game.counters(IT).time),
  );
  out(
    'discover (701.57)',
    '{0}: Discover 2.',
    aside(use(1), prefer(true), '2 Grizzly Bears; top is Swamp'),
    use(1),
    prefer(false),
    'Grizzly Bears in hand',
  );
  out('cloak (701.58)', '{0}: Cloak the top card of your library.', use(1), 'Island is 2/2; Island has ward');
  out(
    'forage (701.61)',
    'Forage: You gain 1 life.',
    { alice: { graveyard: ['5 Swamp'] } },
    use(1),
    'alice exile 3',
    cannot(use(1)),
    does('Create a Food token.'),
    use(1),
    '0 Food; alice at 22',
  );
  out(
    'endure (701.63)',
    '{0}: This creature endures 3.',
    use(1),
    'it is 5/5; 0 Spirit',
    use(1),
    prefer('token'),
    'it is 5/5; Spirit is 3/3; Spirit is W',
  );
  out(
    'airbend (701.65)',
    '{0}: Airbend target creature.',
    costing('{7}'),
    use(1, IT),
    'it in exile',
    cast(),
    '1 it; spent 2',
  );
  out('blight (701.68)', '{0}: Blight 1.', use(1), prefer(BEARS), 'Grizzly Bears is 1/1; it is 2/2');
  out(
    'recruit (701.70)',
    '{0}: Recruit.',
    { alice: { library: ['Island', GIANT] } },
    use(1),
    '0 Human Soldier; Island in graveyard',
    use(1),
    '1 Human Soldier',
  );
});

describe('keywords of combat', () => {
  out('double strike (702.4)', 'Double strike', attack(IT), block(), fight, 'bob at 16');
  out(
    'rampage (702.23)',
    'Rampage 2',
    { bob: { battlefield: [GIANT, BEARS, 'Drone'] } },
    attack(IT),
    block([GIANT, IT], ['Drone', IT]),
    'it is 4/4',
  );
  out('bushido (702.45)', 'Bushido 2', attack(IT), block([GIANT, IT]), 'it is 4/4');
  out('wither (702.80)', 'Wither', attack(IT), block([GIANT, IT]), fight, 'Hill Giant is 1/1; Hill Giant took 0');
  out('battle cry (702.91)', 'Battle cry', attack(IT, BEARS), 'it is 2/2; Grizzly Bears is 3/2');
  out(
    'dethrone (702.105)',
    'Dethrone',
    aside(attack(IT), 'it is 3/3'),
    does('You gain 1 life.'),
    attack(IT),
    'it is 2/2',
  );
  out(
    'melee (702.121)',
    'Melee',
    { carol: {} },
    attack({ attacker: IT, defender: 'bob' }, { attacker: BEARS, defender: 'carol' }),
    'it is 4/4',
  );
  out(
    'mentor (702.134)',
    'Mentor',
    { mine: ['Drone'] },
    attack(IT, BEARS, 'Drone'),
    'Drone is 2/2; Grizzly Bears is 2/2',
  );
  out(
    'training (702.149)',
    'Training',
    aside(attack(IT, BEARS), 'it is 2/2'),
    does('Put a +1/+1 counter on target creature.', BEARS),
    attack(IT, BEARS),
    'it is 3/3',
  );
  out('horsemanship (702.31)', 'Horsemanship', attack(IT), cannot(block([GIANT, IT])));
  out(
    'provoke (702.39)',
    'Provoke',
    { bob: { battlefield: [{ card: GIANT, tapped: true }] } },
    attack(IT),
    prefer(true),
    'Hill Giant is untapped',
    cannot(block()),
    block([GIANT, IT]),
  );
  out('absorb (702.64)', 'Absorb 2', bolt(IT), 'it took 1');
  out('frenzy (702.68)', 'Frenzy 3', attack(IT), aside(block([GIANT, IT]), 'it is 2/2'), block(), fight, 'bob at 15');
  out('poisonous (702.70)', 'Poisonous 3', attack(IT), block(), fight, 'bob at 18; bob has 3 poison');
  out('ingest (702.115)', 'Ingest', attack(IT), block(), fight, 'bob exile 1; alice exile 0');
  out(
    'boast (702.142)',
    'Boast — {0}: You gain 1 life.',
    cannot(use(1)),
    attack(IT),
    use(1),
    'alice at 21',
    cannot(use(1)),
  );
  out('decayed (702.147)', 'Decayed', attack(IT), block(), fight, 'bob at 18; it in graveyard');
  out('toxic (702.164)', 'Toxic 1\nToxic 2', attack(IT), block(), fight, 'bob at 18; bob has 3 poison');
  out('mobilize (702.181)', 'Mobilize 2', attack(IT), block(), fight, 'bob at 16; 2 Warrior', to('end'), '0 Warrior');
  out('firebending (702.189)', 'Firebending 2', attack(IT), block(), 'pool {R}{R}', fight, 'pool');
});

describe('keywords of permanents', () => {
  out('changeling (702.73)', 'Changeling', does('Destroy all Goblins.'), 'it in graveyard; 1 Grizzly Bears');
  out('persist (702.79)', 'Persist', kill(IT), 'it is 1/1', kill(IT), 'it in graveyard');
  out('level up (702.87)', 'Level up {1}\nLEVEL 2+\n5/5', use(1), 'it is 2/2', use(1), 'it is 5/5');
  out('undying (702.93)', 'Undying', kill(IT), 'it is 3/3', kill(IT), 'it in graveyard');
  held(
    'being championed (702.72c)',
    'Champion a creature\nWhen a Bear is championed with this creature, you gain 3 life.',
    { mine: ['Drone'] },
    aside(cast(), prefer(true, 'Drone'), 'alice at 20'),
    cast(),
    prefer(true, BEARS),
    'alice at 23',
  );
  out(
    'an ability that goes by its keyword',
    "Outlast {0}\n{0}: Untap this creature.\nWhenever you activate this creature's outlast or embalm ability, you gain 1 life.",
    use(1),
    use(2),
    'alice at 21',
  );
  out(
    'phasing (702.26)',
    'Phasing',
    to('upkeep'),
    (game) => expect(game.permanent(IT).phasedOut).toBe(true),
    to('upkeep'),
    (game) => expect(game.permanent(IT).phasedOut).toBeUndefined(),
  );
  held('fading (702.32)', 'Fading 1', cast(), to('upkeep'), 'it has 0 fade', to('upkeep'), 'it in graveyard');
  held(
    'modular (702.43)',
    'Modular 2',
    { mine: ['Drone'] },
    cast(),
    'it is 4/4',
    kill(IT),
    prefer(true),
    'Drone is 3/3',
  );
  out('soulshift (702.46)', 'Soulshift 2', { alice: { graveyard: ['Wisp'] } }, kill(IT), prefer(true), 'Wisp in hand');
  held(
    'graft (702.58)',
    'Graft 2',
    cast(),
    does('Create a 1/1 red Goblin creature token.'),
    prefer(true),
    'it is 3/3; Goblin is 2/2',
  );
  held('vanishing (702.63)', 'Vanishing 2', cast(), to('upkeep'), 'it has 1 time', to('upkeep'), 'it in graveyard');
  out(
    'fortify (702.67)',
    'Fortified land has indestructible.\nFortify {1}',
    typed('Artifact — Fortification', '{0}', { mine: ['Forest'] }),
    cannot(use(1, BEARS)),
    use(1, 'Forest'),
    'it on Forest; Forest has indestructible',
  );
  held(
    'champion (702.72)',
    'Champion a Bear',
    aside(cast(), prefer(false), 'it in graveyard'),
    cast(),
    prefer(true),
    'Grizzly Bears in exile',
    kill(IT),
    '1 Grizzly Bears',
  );
  held('hideaway (702.75)', 'Hideaway 2', cast(), prefer('Forest'), 'top is Grizzly Bears', (game) =>
    expect(game.player('alice').exile).toMatchObject([{ card: 'Forest', faceDown: true }]),
  );
  held(
    'living weapon (702.92)',
    'Living weapon\nEquipped creature gets +1/+1.',
    typed('Artifact — Equipment'),
    cast(),
    'Phyrexian Germ is 1/1',
  );
  held(
    'unleash (702.98)',
    'Unleash',
    cast(),
    prefer(true),
    'it is 3/3',
    to('main1', 'bob'),
    attack(GIANT),
    cannot(block([IT, GIANT])),
  );
  out('outlast (702.107)', 'Outlast {1}', use(1), 'it is 3/3; it is tapped', untap, to('end'), mana, cannot(use(1)));
  out(
    'prowess (702.108)',
    'Prowess',
    { alice: { hand: ['Relic', 'Drone'] } },
    casts('Drone'),
    'it is 2/2',
    casts('Relic'),
    'it is 3/3',
  );
  out('devoid (702.114)', 'Devoid', costing('{R}'), 'it is no R');
  held(
    'fabricate (702.123)',
    'Fabricate 2',
    aside(cast(), prefer(true), 'it is 4/4; 0 Servo'),
    cast(),
    prefer(false),
    'it is 2/2; 2 Servo',
  );
  buried(
    'embalm (702.128)',
    'Embalm {1}',
    costing('{R}'),
    use(1),
    'it in exile; Subject is W Zombie Beast; Subject is no R',
  );
  out('afterlife (702.135)', 'Afterlife 2', kill(IT), '2 Spirit; Spirit is W B; Spirit has flying');
  held(
    'ravenous (702.156)',
    'Ravenous',
    costing('{X}'),
    aside(cast({ x: 4 }), 'it is 6/6; alice holds 0'),
    cast({ x: 5 }),
    'alice holds 1',
  );
  held('for Mirrodin! (702.163)', 'For Mirrodin!', typed('Artifact — Equipment'), cast(), 'Rebel is 2/2; it on Rebel');
  out('exhaust (702.177)', 'Exhaust — {0}: You gain 1 life.', use(1), to('main1'), 'alice at 21', cannot(use(1)));
  out(
    'max speed (702.178)',
    'Start your engines!\nMax speed — This creature gets +3/+3.',
    does('Each opponent loses 1 life.'),
    to('main1'),
    does('Each opponent loses 1 life.'),
    to('main1'),
    'it is 2/2',
    does('Each opponent loses 1 life.'),
    'it is 5/5',
  );
  held('job select (702.182)', 'Job select', typed('Artifact — Equipment'), cast(), 'Hero is 1/1; it on Hero');
  out(
    'increment (702.191)',
    'Increment',
    { alice: { hand: ['2 Tip'] } },
    casts('Tip'),
    'it is 3/3',
    casts('Tip'),
    'it is 3/3',
  );
  held(
    'power-up (702.193)',
    'Power-up — {5}: You gain 1 life.',
    costing('{2}'),
    cast(),
    use(1),
    'spent 5; alice at 21',
    cannot(use(1)),
  );
  out(
    'storied (702.195)',
    'Storied\nAs long as you have an enduring story, this creature gets +1/+1.',
    { mine: ['2 Relic'] },
    'it is 2/2',
    does('Create a Food token.'),
    does('Destroy all artifacts.'),
    'it is 3/3',
  );
});
