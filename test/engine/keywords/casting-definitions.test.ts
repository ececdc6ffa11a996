import { describe, expect } from 'vitest';
import {
  aside,
  attack,
  BEARS,
  block,
  cannot,
  cast,
  does,
  fight,
  mana,
  prefer,
  special,
  to,
  use,
} from '../../meaning/cases.js';

import { buried, costing, held, SORCERY, twoFaced, typed, using } from './defined.js';

describe('keywords of casting', () => {
  const GAIN = 'You gain 1 life.';
  held(
    'evoke (702.74)',
    'Evoke {1}',
    costing('{5}'),
    aside(using('normal'), '1 it'),
    using('evoke'),
    'spent 1; it in graveyard',
  );
  held(
    'surge (702.117)',
    'Surge {1}',
    costing('{5}', { alice: { hand: ['Relic'] } }),
    cannot(using('surge')),
    (game) => game.cast('Relic'),
    using('surge'),
    'spent 1',
  );
  held(
    'offering (702.48)',
    'Bear offering',
    costing('{4}{G}'),
    to('end'),
    mana,
    cast(),
    '1 it; Grizzly Bears in graveyard; spent 3',
  );
  held(
    'forecast (702.57)',
    `Forecast — {0}, Reveal this card from your hand: ${GAIN}`,
    cannot(use(1)),
    to('upkeep'),
    use(1),
    'alice at 21; it in hand',
    cannot(use(1)),
  );
  held(
    'ripple (702.60)',
    `Ripple 2\n${GAIN}`,
    typed('Sorcery', '{1}', { alice: { library: ['Subject', 'Island', '5 Swamp'] } }),
    cast(),
    prefer(true, true),
    'alice at 22; spent 1',
  );
  held(
    'prowl (702.76)',
    'Prowl {1}',
    typed('Kindred Sorcery — Bear', '{5}'),
    cannot(using('prowl')),
    attack(BEARS),
    block(),
    fight,
    mana,
    using('prowl'),
    'spent 1',
  );
  held('reinforce (702.77)', 'Reinforce 2—{1}', use(1, BEARS), 'Grizzly Bears is 4/4; it in graveyard');
  buried(
    'retrace (702.81)',
    `${GAIN}\nRetrace`,
    typed('Sorcery', '{1}', { alice: { hand: ['Forest', 'Tip'] } }),
    cast(),
    'Forest in graveyard; it in graveyard; spent 1',
    cannot(cast()),
  );
  held(
    'miracle (702.94)',
    `${GAIN}\nMiracle {1}`,
    typed('Sorcery', '{5}', { alice: { library: ['2 Subject'] }, turn: { step: 'upkeep' } }),
    does('Draw a card.'),
    prefer(true, true),
    'alice at 21; spent 1',
    does('Draw a card.'),
    'alice at 21; alice holds 2',
  );
  held(
    'cipher (702.99)',
    `${GAIN}\nCipher`,
    SORCERY,
    cast(),
    prefer(true),
    'it in exile',
    attack(BEARS),
    block(),
    fight,
    prefer(true),
    'alice at 22; it in exile',
  );
  held('undaunted (702.125)', 'Undaunted', costing('{5}', { carol: {} }), cast(), 'spent 3');
  held(
    'improvise (702.126)',
    'Improvise',
    costing('{2}', { mine: ['2 Relic'], alice: { mana: '' } }),
    cast(),
    '1 it; Relic is tapped',
  );
  buried(
    'jump-start (702.133)',
    `${GAIN}\nJump-start`,
    typed('Sorcery', '{1}', { alice: { hand: ['Tip'] } }),
    cast(),
    'Tip in graveyard; it in exile; spent 1',
  );
  held(
    'spectacle (702.137)',
    'Spectacle {1}',
    costing('{5}'),
    cannot(using('spectacle')),
    does('Each opponent loses 1 life.'),
    using('spectacle'),
    'spent 1',
  );
  held(
    'compleated (702.150)',
    'Compleated',
    { is: { type_line: 'Planeswalker — Ajani', mana_cost: '{G/P}', loyalty: '5' }, alice: { mana: '' } },
    cast(),
    'alice at 18; it has 3 loyalty',
  );
  held(
    'casualty (702.153)',
    `Casualty 2\n${GAIN}`,
    SORCERY,
    using('casualty'),
    'alice at 22; Grizzly Bears in graveyard',
  );
  held('squad (702.157)', 'Squad {2}', cast(), prefer(2), '3 Subject; spent 4');
  held(
    'more than meets the eye (702.162)',
    '',
    twoFaced('More Than Meets the Eye {1}', '{5}'),
    using('more than meets the eye'),
    'it is 5/5; spent 1',
  );
  held(
    'bargain (702.166)',
    'Bargain\nIf this spell was bargained, you gain 3 life.',
    typed('Sorcery', '{0}', { mine: ['Relic'] }),
    using('bargain'),
    'alice at 23; Relic in graveyard',
  );
  held(
    'disguise (702.168)',
    'Disguise {1}',
    using('disguise'),
    'it has ward; it is no Beast; spent 3',
    special('turnFaceUp'),
    'it lacks ward; it is Beast; spent 4',
  );
  held(
    'freerunning (702.173)',
    'Freerunning {1}',
    costing('{5}', { mine: ['Drone'] }),
    aside(attack(BEARS), block(), fight, mana, cannot(using('freerunning'))),
    attack('Drone'),
    block(),
    fight,
    mana,
    using('freerunning'),
    'spent 1',
  );
  held('offspring (702.175)', 'Offspring {2}', using('offspring'), 'spent 2', (game) =>
    expect(game.permanents('Subject').map(({ current }) => current.power)).toEqual([2, 1]),
  );
  held(
    'impending (702.176)',
    'Impending 1—{1}',
    { is: { type_line: 'Enchantment Creature — Avatar', mana_cost: '{5}', power: '2', toughness: '2' } },
    using('impending'),
    'spent 1; it is no Creature',
    to('end'),
    'it is Creature',
  );
  buried(
    'harmonize (702.180)',
    `${GAIN}\nHarmonize {5}`,
    SORCERY,
    cast(),
    prefer(BEARS, true),
    'spent 3; it in exile; Grizzly Bears is tapped',
  );
  held(
    'tiered (702.183)',
    `Tiered\n• Cure — {1} — ${GAIN}\n• Cura — {3} — You gain 4 life.`,
    SORCERY,
    cannot(cast({ modes: [1, 2] })),
    cast({ modes: [2] }),
    'spent 3; alice at 24',
  );
  held(
    'mayhem (702.187)',
    'Mayhem {1}',
    costing('{5}'),
    does('Discard a card.'),
    aside(to('main1'), mana, cannot(cast())),
    cast(),
    '1 it; spent 1',
  );
  held(
    'web-slinging (702.188)',
    'Web-slinging {1}',
    costing('{5}'),
    cannot(using('web-slinging')),
    does('Tap all creatures.'),
    using('web-slinging'),
    'Grizzly Bears in hand; spent 1',
  );
  held(
    'sneak (702.190)',
    'Sneak {0}',
    costing('{5}'),
    cannot(using('sneak')),
    attack(BEARS),
    block(),
    using('sneak'),
    'Grizzly Bears in hand; it is tapped',
    fight,
    'bob at 18',
  );
  held(
    'teamwork (702.194)',
    'Teamwork 2\nIf this spell was cast using teamwork, you gain 3 life.',
    SORCERY,
    using('teamwork'),
    'alice at 23; Grizzly Bears is tapped',
  );
});
