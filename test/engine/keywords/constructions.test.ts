import { describe, expect } from 'vitest';
import {
  aside,
  attack,
  BEARS,
  block,
  bobDoes,
  cannot,
  cast,
  does,
  GIANT,
  IT,
  prefer,
  special,
  to,
  uses,
} from '../../meaning/cases.js';
import { held, out, SORCERY, typed, using } from './defined.js';

describe('copies with exceptions (707.9)', () => {
  held(
    "what becomes a copy as it enters has the original's entering abilities",
    'As this artifact enters, you may have it become a copy of any creature on the battlefield until end of turn.',
    typed('Artifact'),
    does(
      'Create a 1/1 red Goblin creature token with "This token enters tapped." and "When this token enters, you gain 1 life."',
    ),
    cast(),
    prefer(true, 'Goblin'),
    'it is tapped; alice at 22',
  );
  const HALVE =
    "Destroy target creature. If that creature dies this way, its controller creates two tokens that are copies of that creature, except their power is half that creature's power and their toughness is half that creature's toughness. Round up each time.";
  held(
    'sizes that are worked out from what the original last was',
    HALVE,
    SORCERY,
    does('Target creature gets +2/+0 until end of turn.', GIANT),
    cast(GIANT),
    '2 Hill Giant; Hill Giant is 3/2',
  );
  held(
    'its own other abilities',
    "You may have Subject enter as a copy of another creature you control, except it has Subject's other abilities.\nFlying",
    cast(),
    prefer(true),
    'it is Bear; it has flying',
    (game) => expect(game.permanent(IT).current.abilities).toEqual(['Flying']),
  );
  held(
    'a copy as it enters, for a time',
    'As this artifact enters, you may have it become a copy of any creature on the battlefield until end of turn, except it has haste.',
    typed('Artifact', '{0}'),
    cast(),
    prefer(true, GIANT),
    'it is 3/3; it has haste; it is no Artifact',
    to('upkeep', 'bob'),
    'it is Artifact; it is no Creature',
  );
});

describe('references', () => {
  held(
    'a way of arriving that a replacement cannot carry out is refused',
    'If a creature would die, exile it face down instead.',
    (game) => expect(game.cast(IT).refusal().code).toBe('unsupported_card'),
  );
  held(
    '"the chosen creatures" leaves out a chosen player',
    'Choose an opponent. They choose a creature they control, then you choose a creature you control. The chosen creatures fight each other.',
    SORCERY,
    cast(),
    'Grizzly Bears in graveyard; Hill Giant took 2',
  );
  held(
    'what was chosen for each player is spared',
    'For each player, choose a creature that player controls. Each player sacrifices all creatures they control not chosen this way.',
    typed('Sorcery', '{0}', { mine: ['Drone'], bob: { battlefield: [GIANT, 'Wisp'] } }),
    cast(),
    prefer('Drone', GIANT),
    '1 Drone; 1 Hill Giant; 0 Wisp; 0 Grizzly Bears',
  );
  out(
    "if you don't control it",
    "Whenever one or more -1/-1 counters are put on a creature, draw a card if you control that creature. If you don't control it, its controller loses 1 life.",
    does('Put a -1/-1 counter on each creature.'),
    'alice holds 2; alice at 20; bob at 19',
  );
  held(
    'what a spell dealt damage to',
    'Subject deals 1 damage to target creature.\nIf a permanent dealt damage by Subject would die this turn, exile it instead.',
    SORCERY,
    cast(GIANT),
    does('Destroy all creatures.'),
    'Hill Giant in exile; Grizzly Bears in graveyard',
  );
  held(
    "if it wasn't cast this way",
    "Exile the top card of your library. You may cast the exiled card. Put the exiled card into your hand if it wasn't cast this way.",
    typed('Sorcery', '{0}', { alice: { library: ['Drone'] } }),
    aside(cast(), prefer(false), 'Drone in hand'),
    cast(),
    prefer(true),
    '1 Drone',
  );
  held(
    'more of the same library instead',
    'Kicker {1}\nExile the top two cards of your library. If this spell was kicked, exile the top three cards instead.',
    SORCERY,
    aside(cast(), prefer(false), 'alice exile 2'),
    using('kicker'),
    'alice exile 3',
  );
  out(
    '"that many" of the first time',
    'Whenever you discard one or more cards for the first time each turn, draw that many cards.',
    { alice: { hand: ['4 Tip'] } },
    does('Discard three cards.'),
    'alice holds 4',
    does('Discard a card.'),
    'alice holds 3',
  );
});

describe('ignoring an effect (116.2d)', () => {
  const SEARCH = 'Search your library for a Forest card, put it into your hand, then shuffle.';
  const ignore = (player) => special('ignoreEffect', { player });
  out(
    'only for who paid, and only this turn',
    "Players can't search libraries. Any player may pay {2} for that player to ignore this effect until end of turn.",
    { bob: { mana: '{C}{C}' } },
    (game) =>
      expect(
        game
          .pass()
          .legalActions('bob')
          .map(({ action }) => action.name),
      ).toContain('ignoreEffect'),
    ignore('bob'),
    does(SEARCH),
    'alice holds 0',
    aside(bobDoes(SEARCH), 'bob holds 1'),
    to('upkeep', 'bob'),
    bobDoes(SEARCH),
    'bob holds 0',
  );
  out(
    "by the enchanted creature's controller alone",
    "Enchant creature\nEnchanted creature can't attack or block, and its activated abilities can't be activated. Its controller may exile three cards from their graveyard for that player to ignore this effect until end of turn.",
    typed('Enchantment — Aura', '{0}', {
      it: { attachedTo: GIANT },
      turn: { active: 'bob' },
      alice: { graveyard: ['3 Swamp'] },
      bob: { graveyard: ['3 Island'] },
    }),
    cannot(attack(GIANT)),
    cannot(ignore('alice')),
    ignore('bob'),
    'bob exile 3; alice exile 0',
    attack(GIANT),
    'Hill Giant is tapped',
  );
  out(
    'until then it binds blocks and abilities too',
    "Enchant creature\nEnchanted creature can't attack or block, and its activated abilities can't be activated. Its controller may pay {0} for that player to ignore this effect until end of turn.",
    typed('Enchantment — Aura', '{0}', {
      it: { attachedTo: 'Llanowar Elves' },
      bob: { battlefield: ['Llanowar Elves'] },
    }),
    attack(BEARS),
    cannot(block(['Llanowar Elves', BEARS])),
    cannot(uses('Llanowar Elves')),
    ignore('bob'),
    aside(uses('Llanowar Elves')),
    block(['Llanowar Elves', BEARS]),
  );
});
