import { activate, advance, attack, block, cast, holding, ONE, on, RESOLVE, SOLDIER, whatIf, worn } from './ask.js';
import { asking, library, testRemarks } from './remarked.js';

const BEARS = 'Grizzly Bears';
const GIANT = 'Hill Giant';
const destroy = (name) => whatIf('Destroy target permanent.', [name]);
const casting = (card, { alice = {}, ...board } = {}, targets = undefined, more = {}) =>
  asking({ alice: { ...alice, hand: [card] }, ...board }, cast(card, targets, more), RESOLVE);
const betweenSteps = (attackers, text, target) =>
  asking(
    { alice: on(...attackers) },
    attack(...attackers),
    advance('firstStrikeDamage'),
    whatIf(text, [target]),
    advance('main2'),
  );
const blocked = (attacker, blocker, ...more) =>
  asking(
    { alice: on(attacker), bob: on(blocker) },
    attack(attacker),
    block(blocker, attacker),
    ...more,
    advance('main2'),
  );

testRemarks('a keyword at work is named and cited', [
  ['counters (702.43a)', casting('Arcbound Worker'), { says: /a \+1\/\+1 counter from modular \(rules 702\.43a/ }],
  [
    'but not counters that another card adds to',
    casting('Arcbound Worker', { alice: on('Grumgully, the Generous') }),
    { omits: /from modular/ },
  ],
  [
    'a replacement (702.35a)',
    asking({ alice: holding('Fiery Temper'), choices: [false] }, whatIf('Discard a card.'), RESOLVE),
    { says: /because of madness \(rules 702\.35a/ },
  ],
  [
    'a restriction (702.98a)',
    asking(
      { alice: on(BEARS), bob: on({ card: 'Gore-House Chainwalker', counters: { '+1/+1': 1 } }) },
      attack(BEARS),
      advance('main2'),
    ),
    { says: /because of unleash \(rules 509\.1b and 702\.98a\)/ },
  ],
  [
    'a keyword action early in a long story (701.58a)',
    asking(
      { alice: holding('Shock', 'Vannifar, Evolved Enigma'), bob: on(GIANT) },
      attack('Vannifar, Evolved Enigma'),
      block(GIANT, 'Vannifar, Evolved Enigma'),
      advance('main2'),
    ),
    { says: /by cloaking[^.]* \(rule 701\.58a\)/ },
  ],
  [
    'melding (701.42a)',
    asking({ alice: on('Graf Rats', 'Midnight Scavengers') }, advance('beginCombat'), RESOLVE),
    { says: /melded into Chittering Host \(rule 701\.42a\)/ },
  ],
  [
    'assist on a creature that goes on to trigger (702.132a)',
    casting('Lava-Field Overlord', { bob: on('Craw Wurm'), choices: ['bob', 7] }),
    { says: /With assist, bob pays .* \(rule 702\.132a\)/ },
  ],
  [
    'an exchange of zones (701.12d)',
    casting('Harness Infinity', { alice: { graveyard: ['Opt'] } }),
    { says: /exchanges the cards of two zones \(rule 701\.12d\)/ },
  ],
  [
    'two instances (702.86b)',
    asking(
      { alice: on('Artisan of Kozilek', worn('Eldrazi Conscription', 'Artisan of Kozilek')) },
      attack('Artisan of Kozilek'),
      RESOLVE,
    ),
    { says: /triggers twice \(rules 702\.86a and 702\.86b\)/ },
  ],
  [
    'but not one instance and two events',
    casting('Raise the Alarm', { alice: on('Cloudfin Raptor') }),
    { omits: /702\.100d/ },
  ],
  [
    'the creature that is haunted (702.55a)',
    asking({ alice: on('Blind Hunter'), bob: on(GIANT) }, destroy('Blind Hunter'), RESOLVE),
    { says: /haunting Hill Giant/ },
  ],
  [
    'a lord and a changeling (702.73a)',
    casting('Lord of Atlantis', { alice: on('Changeling Outcast') }),
    { says: /Changeling Outcast is a Merfolk, as it has changeling/ },
  ],
  [
    'but not a bonus for every creature',
    casting('Glorious Anthem', { alice: on('Changeling Outcast') }),
    { omits: /has changeling/ },
  ],
  [
    'populating, once (701.36a)',
    casting('Rootborn Defenses', { alice: on(SOLDIER) }),
    { says: /by populating/, omits: /populates|To populate/ },
  ],
]);

testRemarks("a keyword's finer point is told where it decides", [
  [
    'double strike is lost between the steps (702.4c)',
    betweenSteps(['Fencing Ace'], 'Target creature loses double strike until end of turn.', 'Fencing Ace'),
    { says: /strikes only this once \(rule 702\.4c\)/ },
  ],
  [
    'but not when it is kept',
    betweenSteps(['Fencing Ace'], 'Target creature gains flying until end of turn.', 'Fencing Ace'),
    { omits: /702\.4c/ },
  ],
  [
    'first strike comes too late (702.7c)',
    betweenSteps(['White Knight', BEARS], 'Target creature gains first strike until end of turn.', BEARS),
    { says: /Grizzly Bears had no first strike as the first-strike step began/ },
  ],
  [
    'a blocker does not trample (702.19a)',
    blocked(BEARS, 'Colossal Dreadmaw'),
    { says: /trample does nothing as it blocks/ },
  ],
  [
    'but a card may give trample a use',
    casting('Ram Through', { alice: on('Colossal Dreadmaw'), bob: on(BEARS) }, ['Colossal Dreadmaw', BEARS]),
    { omits: /trample does nothing/ },
  ],
  [
    'regenerating before it strikes (701.19a)',
    blocked('Youthful Knight', 'Carrion Wall', activate('Carrion Wall'), RESOLVE),
    { says: /removes it from combat, so it deals no combat damage/ },
  ],
  [
    'but not after',
    blocked(GIANT, 'Carrion Wall', activate('Carrion Wall'), RESOLVE),
    { says: /Regenerating taps Carrion Wall/, omits: /deals no combat damage/ },
  ],
  [
    'mutate with no target left (702.140b)',
    asking(
      { alice: holding('Gemrazer', BEARS) },
      cast('Gemrazer', [BEARS], { using: 'mutate' }),
      destroy(BEARS),
      RESOLVE,
    ),
    { says: /does not mutate.* \(rule 702\.140b\)/ },
  ],
  [
    'surveil with an empty library (701.25d)',
    casting('Watcher in the Mist', { alice: { ...on('Dimir Spybug'), library: [] } }),
    { says: /library is empty, but the surveil still counts/ },
  ],
  [
    'but not with cards in it',
    casting('Watcher in the Mist', { alice: { ...on('Dimir Spybug'), library } }),
    { omits: /701\.25d/ },
  ],
  [
    'scried cards go to the bottom (701.22a)',
    casting('Preordain', { alice: { library: ['Shock', ...library] }, choices: [['Shock']] }),
    { says: /scries 2, putting 1 of the cards on the bottom/ },
  ],
  [
    'a counter comes before proliferating (701.34a)',
    casting('Courage in Crisis', { alice: on(BEARS) }, [BEARS]),
    { says: /gets a \+1\/\+1 counter, and alice proliferates.* gets a \+1\/\+1 counter from that/ },
  ],
  [
    'an exploiter that has left (702.110b)',
    asking(
      { alice: holding("Sidisi's Faithful", BEARS), bob: on(GIANT) },
      cast("Sidisi's Faithful"),
      ONE,
      destroy("Sidisi's Faithful"),
      RESOLVE,
    ),
    { says: /ability for exploiting does not trigger \(rule 702\.110b\)/ },
  ],
  [
    'an impossible villainous choice (701.55b)',
    asking(
      { choices: ['They discard a card'] },
      whatIf('Target opponent faces a villainous choice — They discard a card, or you gain 3 life.', ['bob']),
    ),
    { says: /although it is impossible \(rule 701\.55b\)/ },
  ],
  [
    'devotion sets a toughness (700.5)',
    casting('Shock', { bob: on('Daxos, Blessed by the Sun') }, ['Daxos, Blessed by the Sun']),
    { says: /bob's devotion to white is 2.* \(rule 700\.5\)/ },
  ],
  ['no word of too few permanents with twenty lands', casting('Twilight Prophet'), { omits: /controls only/ }],
  [
    'a crime (700.13)',
    casting('Shock', { alice: on('Blood Hustler') }, ['bob']),
    { says: /alice commits a crime by targeting bob \(rule 700\.13\)/ },
  ],
  [
    'what is indestructible is not destroyed "this way" (702.12b)',
    casting('Noxious Gearhulk', { bob: on('Darksteel Myr') }),
    { says: /gains no life/ },
  ],
]);
