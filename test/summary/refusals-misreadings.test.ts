import { describe, expect, test } from 'vitest';
import { hasSharedCards } from '../../tools/shared-cards.js';
import { arbiter } from '../log-words/told.js';
import { refusal } from '../support/refusal.js';
import {
  activate,
  advance,
  ask,
  attack,
  block,
  cast,
  holding,
  landless,
  MARKED,
  on,
  playLand,
  RESOLVE,
  worn,
} from './ask.js';

// Each mistake comes of misreading a card, and the error has to answer that misreading.

const [BEARS, GIANT, SORCERER] = ['Grizzly Bears', 'Hill Giant', 'Prodigal Sorcerer'];
const game = (board, ...actions) => ask('', '', board, ...actions).request;
const bare = (board, ...actions) => landless(ask('', '', board, ...actions)).request;
const BOBS_TURN = { turn: { active: 'bob' } };

const MISTAKES = [
  [
    /Divination: it is cast from alice's hand\.$/,
    bare({ alice: holding('Divination', 'Sage of the Beyond') }, cast('Divination')),
  ],
  [/third turns of the game"\.$/, game({ alice: holding('Jace Reawakened') }, cast('Jace Reawakened'))],
  [
    /needs target noncreature spell, and there is no legal choice: that does not fit Grizzly Bears\.$/,
    game({ alice: holding([BEARS, 'Negate']) }, cast(BEARS), cast('Negate')),
  ],
  [
    /it is a Vampire\. That is because of Maskwood Nexus\.$/,
    game({ alice: holding('Victim of Night'), bob: on('Maskwood Nexus', BEARS) }, cast('Victim of Night', [BEARS])),
  ],
  [
    /it is black\. That is because of Darkest Hour\.$/,
    game({ alice: holding('Doom Blade'), bob: on('Darkest Hour', BEARS) }, cast('Doom Blade', [BEARS])),
  ],
  [
    /as it is black\.$/,
    game(
      { alice: holding('Doom Blade'), bob: on('Darkest Hour', 'Walking Corpse') },
      cast('Doom Blade', ['Walking Corpse']),
    ),
  ],
  [
    /^Mode 4 .* cannot target Grizzly Bears: .* as bob controls it\.$/,
    game({ alice: holding('Sublime Epiphany'), bob: on(BEARS) }, cast('Sublime Epiphany', [BEARS], { modes: [4] })),
  ],
  [
    /"When you do, destroy target creature or planeswalker" is chosen only once that triggers \(rule 603\.12\)/,
    game(
      { alice: on('Grist, the Hunger Tide'), bob: on(GIANT) },
      activate('Grist, the Hunger Tide', [GIANT], { ability: 2 }),
    ),
  ],
  [
    /^Search for Tomorrow is suspended with 2 time counters, and may be cast only when the last is removed/,
    game(
      { alice: holding('Search for Tomorrow') },
      { type: 'special', name: 'suspend', card: 'Search for Tomorrow' },
      cast('Search for Tomorrow'),
    ),
  ],
  [
    /the special action "turnFaceUp"/,
    game({ alice: on({ card: 'Grim Haruspex', faceDown: true, id: 'it' }) }, activate('it')),
  ],
  [
    /it takes at least 1 \+1\/\+1 counter, and they have none to remove/,
    game({ alice: on('Ooze Flux', BEARS) }, activate('Ooze Flux')),
  ],
  [
    /It says "Only your opponents may activate this ability"\.$/,
    game({ alice: on('Knight of the Holy Nimbus') }, activate('Knight of the Holy Nimbus', [], { player: 'alice' })),
  ],
  [
    /"Cast this spell only after combat", and it is alice's precombat main phase\.$/,
    game({ alice: holding("Jabari's Influence") }, cast("Jabari's Influence")),
  ],
  [
    /Training Grounds can't reduce it to less than one mana/,
    bare({ alice: on('Training Grounds', 'Steel Hellkite') }, activate('Steel Hellkite', [], { ability: 1 })),
  ],
  [
    /Training Grounds .* does not apply to Mind Stone's ability: Mind Stone is not a creature\.$/,
    bare({ alice: on('Training Grounds', 'Mind Stone') }, activate('Mind Stone', [], { ability: 2 })),
  ],
  [
    /Defiler of Vigor .* does not apply to Giant Growth: it is not of a permanent type\.$/,
    bare({ alice: holding('Giant Growth', 'Defiler of Vigor') }, cast('Giant Growth', ['Defiler of Vigor'])),
  ],
  [
    /Its own reduction .* does not apply: .* Hill Giant does not count \(its power is 3\)\.$/,
    bare(
      { alice: holding('Bolt Bend', 'Mountain', GIANT), bob: holding('Shock', 'Mountain') },
      cast('Shock', ['alice']),
      cast('Bolt Bend', ['Shock']),
    ),
  ],
  [
    /does not apply to Divination: .* Artist's Talent is level 1\.$/,
    bare({ alice: holding('Divination', "Artist's Talent", '2 Island') }, cast('Divination')),
  ],
  [
    /As Foretold .* its mana value is 4 and would have to be at most 2/,
    game(
      { alice: holding(GIANT, { card: 'As Foretold', counters: { time: 2 } }) },
      cast(GIANT, [], { using: 'alternative' }),
    ),
  ],
  [
    /\{3\}\{R\}\{R\} .* \("This spell costs \{2\}\{R\} more to cast for each target beyond the first"\)/,
    bare({ alice: holding('Twinflame', '2 Mountain', BEARS, GIANT) }, cast('Twinflame', [BEARS, GIANT])),
  ],
  [
    /That includes \{1\} for .* modes \(rule 700\.2h\)/,
    bare(
      { alice: holding('Requisition Raid', 'Plains'), bob: on('Sol Ring') },
      cast('Requisition Raid', ['Sol Ring'], { modes: [1] }),
    ),
  ],
  [
    /Mountain is tapped\. Unwinding Clock .* does not apply to Mountain: it is not an artifact\.$/,
    bare(
      { alice: holding('Shock', 'Unwinding Clock', { card: 'Mountain', tapped: true }) },
      advance('upkeep'),
      cast('Shock', ['bob']),
    ),
  ],
  [
    /Rishkar, Peema Renegade .* does not apply to Grizzly Bears: it has no counters\.$/,
    bare({ alice: holding('Llanowar Elves', 'Rishkar, Peema Renegade', BEARS) }, cast('Llanowar Elves')),
  ],
  [
    /Island ×4 are phased out \(rule 702\.26b\)\.$/,
    game({ alice: holding(["Teferi's Protection", 'Opt']) }, cast("Teferi's Protection"), RESOLVE, cast('Opt')),
  ],
  [/alice has no commander .*\(rule 903\.4\)/, bare({ alice: holding('Opt', 'Arcane Signet') }, cast('Opt'))],
  [/no card is exiled with it/, bare({ alice: holding('Opt', 'Chrome Mox') }, cast('Opt'))],
  [
    /Darkslick Shores is already tapped, as it entered tapped/,
    bare(
      { alice: holding('Darkslick Shores', '3 Wastes') },
      playLand('Darkslick Shores'),
      activate('Darkslick Shores'),
    ),
  ],
  [
    /it takes 4 life, and they have 3\. The cost is "pay life equal to its mana value/,
    game({ alice: { ...on("Bolas's Citadel"), library: [GIANT], life: 3 } }, cast(GIANT)),
  ],
  [
    /Past in Flames affects only the cards that were there as it resolved, and Shock came later \(rule 611\.2c\)/,
    game(
      { alice: { hand: ['Past in Flames', 'Shock'], graveyard: ['Opt'] } },
      ...[cast('Past in Flames'), RESOLVE, cast('Shock', ['bob']), RESOLVE],
      cast('Shock', ['bob'], { using: 'flashback' }),
    ),
  ],
  [
    /Think Twice is in exile.* because of Dauthi Voidwalker/,
    game(
      { alice: on('Dauthi Voidwalker'), bob: holding('Think Twice') },
      ...[cast('Think Twice'), RESOLVE, cast('Think Twice', [], { using: 'flashback' })],
    ),
  ],
  [
    /has menace.* because of Iroas, God of Victory\.$/,
    game({ alice: on('Iroas, God of Victory', BEARS), bob: on(GIANT) }, attack(BEARS), block(GIANT, BEARS)),
  ],
  [
    /Imprisoned in the Moon has taken away "\{T\}: This creature deals 1 damage to any target" \(rule 613\.1f\)\.$/,
    game({ alice: on(SORCERER, worn('Imprisoned in the Moon', SORCERER)) }, activate(SORCERER, ['bob'])),
  ],
  [
    /power 4 or greater", and Hill Giant does not count \(its power is 3\)\.$/,
    game({ alice: on("Bonders' Enclave", GIANT) }, activate("Bonders' Enclave", [], { ability: 2 })),
  ],
  [
    /^Mode 1 .* cannot target Grizzly Bears: .* it is not an instant, a sorcery, an activated ability or a triggered ability\.$/,
    game(
      { alice: holding('Return the Favor'), bob: holding(BEARS), ...BOBS_TURN },
      cast(BEARS),
      cast('Return the Favor', [BEARS], { modes: [1] }),
    ),
  ],
  [
    /it is on the battlefield, and does not fit "[^"]+"\.$/,
    game({ alice: on('Goblin Engineer', 'Sol Ring') }, activate('Goblin Engineer', ['Sol Ring'])),
  ],
  [
    /^Grim Haruspex can be cast face down only in its caster's main phase/,
    game({ alice: holding('Grim Haruspex'), ...BOBS_TURN }, cast('Grim Haruspex', [], { using: 'morph' })),
  ],
];

describe.skipIf(!hasSharedCards())('an error answers the misreading', () => {
  test.each(MISTAKES)('%s', (why, request) => {
    expect(refusal(() => arbiter.resolve(arbiter.parse(request)))).toMatchObject({
      code: 'illegal_action',
      detail: expect.stringMatching(why),
    });
  });

  test('only a player with a counter can be chosen to proliferate (701.34a)', () => {
    const request = game(
      { alice: on("Karn's Bastion", MARKED), choices: [['bob']] },
      activate("Karn's Bastion", [], { ability: 2 }),
    );
    expect(() => arbiter.resolve(arbiter.parse(request))).toThrow(/bob cannot be chosen: they have no counters/);
  });
});
