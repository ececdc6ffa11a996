import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

const BOB = { player: 'bob' };

describe('one-shot effects with an "until" (610.3, 610.4)', () => {
  test('what is exiled until an opponent becomes the monarch does not care for its jailer', () => {
    const cards = [
      creature(
        'Jailer',
        '2/2',
        'When this creature enters, exile target creature an opponent controls until an opponent becomes the monarch.',
      ),
    ];
    const game = play({ cards, alice: { hand: ['Jailer'] }, bob: { battlefield: ['Hill Giant'] } })
      .cast('Jailer')
      .resolve();
    game.effect('Destroy all creatures.').effect('You become the monarch.');
    expect(game.exile('bob')).toEqual(['Hill Giant']);
    expect(game.effect('You become the monarch.', BOB).battlefield('bob')).toEqual(['Hill Giant']);
  });

  test('what phases out until something leaves stays out in the untap step', () => {
    const text =
      'When this enchantment enters, target creature phases out until this enchantment leaves the battlefield. Tap that creature as it phases in this way.';
    const game = play({
      cards: [enchantment('Cell', text)],
      alice: { hand: ['Cell'] },
      bob: { battlefield: ['Hill Giant'] },
    });
    game.cast('Cell').resolve().advance('main1', BOB);
    expect(game.permanent('Hill Giant').phasedOut).toBe(true);
    game.effect('Destroy all enchantments.');
    expect([game.permanent('Hill Giant').phasedOut, game.tapped('Hill Giant')]).toEqual([undefined, true]);
  });
});

test('damage is dealt as though with infect only once the life total is already 0 or less (120.3b)', () => {
  const text =
    "You don't lose the game for having 0 or less life.\nAs long as you have 0 or less life, all damage is dealt to you as though its source had infect.";
  const game = play({
    cards: [enchantment('Unlife', text)],
    alice: { life: 2, battlefield: ['Unlife', '2 Mountain'], hand: ['2 Lightning Bolt'] },
  });
  game.cast('Lightning Bolt', 'alice').resolve().cast('Lightning Bolt', 'alice').resolve();
  expect([game.life('alice'), game.player('alice').counters]).toEqual([-1, { poison: 3 }]);
});

test('damage that is not removed in the cleanup step stays marked (514.2)', () => {
  const cards = [creature('Tortoise', '1/9', "Damage isn't removed from this creature during cleanup steps.")];
  const game = play({ cards, alice: { battlefield: [{ card: 'Tortoise', damage: 3 }] } });
  expect(game.advance('upkeep').permanent('Tortoise').damage).toBe(3);
});

test('counters that remain do so through a graveyard, but not through a hand (122.2)', () => {
  const cards = [
    creature(
      'Briar',
      '1/1',
      "Counters remain on this creature as it moves to any zone other than a player's hand or library.",
    ),
  ];
  const game = play({ cards, alice: { battlefield: [{ card: 'Briar', counters: { '+1/+1': 2 } }] } }).effect(
    'Destroy all creatures.',
  );
  expect(game.effect('Return all creature cards from your graveyard to the battlefield.').pt('Briar')).toBe('3/3');
  expect(game.effect("Return all creatures to their owners' hands.").cast('Briar').resolve().pt('Briar')).toBe('1/1');
});

test('an opponent must target a Flagbearer if able, but not with a triggered ability (601.2c)', () => {
  const text =
    'While an opponent is choosing targets as part of casting a spell they control or activating an ability they control, that player must choose at least one Flagbearer on the battlefield if able.';
  const cards = [
    creature('Bearer', '1/1', text, { type_line: 'Creature — Flagbearer' }),
    creature('Imp', '1/1', 'When this creature enters, it deals 1 damage to any target.'),
  ];
  const game = play({
    cards,
    alice: { battlefield: ['Mountain'], hand: ['Lightning Bolt', 'Imp'] },
    bob: { battlefield: ['Bearer'] },
  });
  expect(game.fork().cast('Lightning Bolt', 'bob').refusal().rule).toBe('601.2c');
  expect(game.fork().cast('Lightning Bolt').resolve().graveyard('bob')).toEqual(['Bearer']);
  expect(game.cast('Imp').resolve().choose('bob').life('bob')).toBe(19);
});

test('a creature whose defender is reselected deals its damage there (508.7)', () => {
  const game = play({ alice: { battlefield: ['Hill Giant'] }, bob: {}, carol: {} }).attack({
    attacker: 'Hill Giant',
    defender: 'bob',
  });
  game
    .effect('Reselect which player or permanent target attacking creature is attacking.', 'Hill Giant', BOB)
    .choose('carol');
  expect([game.advance('endCombat').life('bob'), game.life('carol')]).toEqual([20, 17]);
});

test('damage that one effect prevents at once triggers once, for all of it (615.13)', () => {
  const text =
    'Prevent all damage that would be dealt to you.\nWhenever damage that would be dealt to you is prevented, put that many +1/+1 counters on this creature.';
  const game = play({
    cards: [creature('Squire', '1/1', text)],
    alice: { battlefield: ['Hill Giant', 'Grizzly Bears'] },
    bob: { battlefield: ['Squire'] },
  });
  game.attack('Hill Giant', 'Grizzly Bears').block().advance('endCombat');
  expect([game.pt('Squire'), game.events('triggered').length]).toEqual(['6/6', 1]);
});

test('"when you lose control of this" is the former controller’s ability (603.10d)', () => {
  const game = play({
    cards: [creature('Traitor', '1/1', 'When you lose control of this creature, you gain 2 life.')],
    alice: { battlefield: ['Traitor'] },
  });
  game.effect('Gain control of target creature.', 'Traitor', BOB).resolve();
  expect([game.life('alice'), game.life('bob')]).toEqual([22, 20]);
  expect(game.effect('Destroy all creatures.').resolve().life('bob')).toBe(22);
});

test('control of a spell can be exchanged, and its new targets are its new controller’s (701.12b)', () => {
  const text =
    'Whenever an opponent casts a spell, you may exchange control of this creature and that spell. If you do, you may choose new targets for the spell.';
  const cards = [
    creature('Chimera', '3/3', text),
    card('Drain', 'Sorcery', 'Target opponent loses 2 life and you gain 2 life.'),
  ];
  const game = play({ cards, alice: { hand: ['Drain'] }, bob: { battlefield: ['Chimera'] } });
  game.cast('Drain', 'bob').resolve().choose(true, true, true);
  expect([game.battlefield('alice'), game.life('alice'), game.life('bob')]).toEqual([['Chimera'], 18, 22]);
});

test('a spell on which no mana can be spent is paid for with convoke alone', () => {
  const cards = [creature('Horror', '8/8', "You can't spend mana to cast this spell.\nConvoke", { mana_cost: '{2}' })];
  const having = (...battlefield) => play({ cards, alice: { battlefield, hand: ['Horror'] } }).can('cast', 'Horror');
  expect([having('Forest', 'Hill Giant'), having('2 Hill Giant')]).toEqual([false, true]);
});

test('any card is a creature card as it is manifested (701.40a)', () => {
  const cards = [card('Cage', 'Artifact', "Creature cards in graveyards and libraries can't enter the battlefield.")];
  const game = play({ cards, alice: { battlefield: ['Cage'], library: ['Forest'] } });
  expect(game.effect('Manifest the top card of your library.').library('alice')).toEqual(['Forest']);
});

test('an effect depends on one that changes the cards it reads in a graveyard (613.8a)', () => {
  const cards = [
    creature('Ooze', '4/3', 'This creature has all activated abilities of all creature cards in all graveyards.'),
    creature('Jailer', '2/1', 'Cards in graveyards lose all abilities.'),
    creature('Healer', '1/1', '{0}: You gain 1 life.'),
  ];
  const having = (...battlefield) =>
    play({ cards, alice: { battlefield, graveyard: ['Healer'] } }).can('activate', 'Ooze');
  expect([having('Ooze'), having('Ooze', 'Jailer'), having('Jailer', 'Ooze')]).toEqual([true, false, false]);
});

test('X counts towards a limit on the mana value of what may be cast (601.2e)', () => {
  const cards = [
    enchantment('Den', 'You may cast permanent spells with mana value 2 or less from your graveyard.'),
    creature('Hydra', '1/1', '', { mana_cost: '{X}{X}' }),
  ];
  const game = play({ cards, alice: { battlefield: ['Den', '6 Forest'], graveyard: ['Hydra'] } });
  expect(game.fork().cast('Hydra', { x: 2 }).refusal().rule).toBe('601.2e');
  expect(game.cast('Hydra').decision()).toMatchObject({ min: 0, max: 1 });
});

test('a creature with bestow that is written as attached is a bestowed Aura (702.103b)', () => {
  const cards = [
    creature('Nymph', '1/1', 'Bestow {1}\nEnchanted creature gets +1/+1.', {
      type_line: 'Enchantment Creature — Nymph',
    }),
  ];
  const game = play({ cards, alice: { battlefield: ['Hill Giant', { card: 'Nymph', attachedTo: 'Hill Giant' }] } });
  expect(game.pt('Hill Giant')).toBe('4/4');
  expect(game.effect('Destroy all creatures.').pt('Nymph')).toBe('1/1');
});

test('X can bring a spell within a permission (601.3e)', () => {
  const cards = [
    enchantment('Augur', 'You may cast spells with mana value 4 or greater from your graveyard.'),
    creature('Hydra', '1/1', '', { mana_cost: '{X}' }),
  ];
  const having = (lands) => play({ cards, alice: { battlefield: ['Augur', `${lands} Forest`], graveyard: ['Hydra'] } });
  expect([having(3).can('cast', 'Hydra'), having(5).can('cast', 'Hydra')]).toEqual([false, true]);
  expect(having(5).cast('Hydra').decision()).toMatchObject({ min: 4, max: 5 });
});

test('damage from a land comes before the life that the spell costs (601.2g-h)', () => {
  const cards = [
    card('Tomb', 'Land', '{T}: Add {C}. This land deals 2 damage to you.'),
    card('Spell', 'Instant', 'You gain 1 life.', { mana_cost: '{1}{B/P}' }),
  ];
  const at = (life) => play({ cards, alice: { life, battlefield: ['Tomb'], hand: ['Spell'] } });
  expect([at(3).can('cast', 'Spell'), at(5).cast('Spell').life('alice')]).toEqual([false, 1]);
  expect(at(3).cast('Spell').refusal().code).toBe('illegal_action');
});

test('a "for as long as" that ended while its ability waited does not begin again (611.2b)', () => {
  const cards = [
    card('Shackles', 'Artifact', '{T}: Gain control of target creature for as long as this artifact remains tapped.'),
  ];
  const game = play({ cards, alice: { battlefield: ['Shackles'] }, bob: { battlefield: ['Hill Giant'] } }).activate(
    'Shackles',
    'Hill Giant',
  );
  expect(game.fork().resolve().battlefield('bob')).toEqual([]);
  game.effect('Untap all artifacts.').effect('Tap all artifacts.').resolve();
  expect(game.battlefield('bob')).toEqual(['Hill Giant']);
});

test('what enters with no abilities gets none of the counters that its type would give it (306.5b, 714.3a)', () => {
  const cards = [
    card('Walker', 'Planeswalker Creature', '', { power: '2', toughness: '2', loyalty: '4' }),
    card('Tale', 'Enchantment Creature — Saga', 'I, II — You gain 1 life.', { power: '2', toughness: '2' }),
  ];
  const game = play({ cards, alice: { battlefield: ['Humility'], hand: ['Walker', 'Tale'] } });
  game.cast('Walker').resolve().cast('Tale').resolve();
  expect(game.graveyard('alice')).toEqual(['Walker']);
  expect(game.permanent('Tale').counters).toEqual({ lore: 0 });
});

test('an Equipment that is still a creature once it is reconfigured falls off (704.5p)', () => {
  const cards = [
    card('Sash', 'Artifact Creature — Equipment Cat', 'Reconfigure {0}', { power: '1', toughness: '1' }),
    enchantment('March', 'Each noncreature artifact is an artifact creature with base power and toughness 2/2.'),
  ];
  const game = play({ cards, alice: { battlefield: ['Sash', 'Hill Giant', 'March'] } });
  game.act({ type: 'activate', source: 'Sash', ability: 1, targets: ['Hill Giant'] }).resolve();
  expect(game.permanent('Sash').attachedTo).toBeUndefined();
});

test('after a thing of another type, "another" leaves out the ability’s own object', () => {
  const text = 'Whenever a land you control enters, put a +1/+1 counter on another target creature.';
  const game = play({
    cards: [creature('Warden', '1/1', text)],
    alice: { battlefield: ['Warden', 'Hill Giant'], hand: ['Forest'] },
  });
  game.act({ type: 'playLand', card: 'Forest' }).resolve();
  expect([game.pt('Warden'), game.pt('Hill Giant')]).toEqual(['1/1', '4/4']);
});

test('a cost that has an opponent gain life takes one who can (119.7)', () => {
  const text =
    "If you control a Forest, rather than pay this spell's mana cost, you may have an opponent gain 3 life.\nDraw a card.";
  const game = play({
    cards: [card('Boon', 'Instant', text, { mana_cost: '{9}' }), enchantment('Ban', "You can't gain life.")],
    alice: { battlefield: ['Forest'], hand: ['Boon'] },
    bob: { battlefield: ['Ban'] },
    carol: {},
  });
  game.cast('Boon');
  expect([game.life('bob'), game.life('carol')]).toEqual([20, 23]);
});

test('where only creatures destroyed this way can’t be regenerated, a land can', () => {
  const game = play({ alice: { battlefield: ['Forest', 'Hill Giant'] } });
  game.effect('Regenerate each permanent you control.');
  game.effect("Destroy all permanents. Creatures destroyed this way can't be regenerated.");
  expect(game.battlefield('alice')).toEqual(['Forest']);
});

test.each([
  ["This creature can't be sacrificed.", 'Sacrifice a creature.'],
  ["This creature can't have counters put on it.", 'Put two -1/-1 counters on a creature you control.'],
])('"%s" keeps it out of the choice in "%s", as an effect or as a cost (608.2d)', (ban, action) => {
  const cards = [creature('Idol', '2/2', ban), card('Altar', 'Artifact', `${action.slice(0, -1)}: You gain 1 life.`)];
  const setup = { cards, alice: { battlefield: ['Idol', 'Grizzly Bears', 'Altar'] } };
  expect(play(setup).effect(action).resolve().graveyard('alice')).toEqual(['Grizzly Bears']);
  expect(play(setup).activate('Altar').resolve().graveyard('alice')).toEqual(['Grizzly Bears']);
});

test("emerge cannot be paid with a creature that can't be sacrificed (118.3)", () => {
  const cards = [
    creature('Idol', '2/2', "This creature can't be sacrificed."),
    creature('Horror', '5/5', 'Emerge {0}'),
  ];
  const game = play({ cards, alice: { battlefield: ['Idol', 'Grizzly Bears'], hand: ['Horror'] } });
  expect(game.cast('Horror', { using: 'emerge' }).resolve().graveyard('alice')).toEqual(['Grizzly Bears']);
});

test("a cumulative upkeep of drawing cannot be paid by a player who can't draw (121.2b)", () => {
  const cards = [card('Whirl', 'Enchantment', "Cumulative upkeep—Draw a card.\nPlayers can't draw cards.")];
  const game = play({ cards, alice: { battlefield: ['Whirl'] } });
  expect(game.advance('upkeep').advance('upkeep').resolve().graveyard('alice')).toEqual(['Whirl']);
});

test('a cumulative upkeep of counters costs nothing if no age counter can be put on (702.24a)', () => {
  const text = "Cumulative upkeep—Put a -1/-1 counter on this creature.\nThis creature can't have counters put on it.";
  const game = play({ cards: [creature('Hulk', '9/9', text)], alice: { battlefield: ['Hulk'] } });
  expect(game.advance('upkeep').advance('upkeep').resolve().choose(true).battlefield('alice')).toEqual(['Hulk']);
});

test('protection from "each of your opponents" stays with those players when control changes (702.16i)', () => {
  const game = play({
    cards: [card('Blast', 'Artifact', '{0}: This artifact deals 5 damage to each creature.')],
    alice: { battlefield: ['Hill Giant', 'Blast'] },
  });
  game.effect('Target creature gains protection from each of your opponents until end of turn.').resolve();
  game.effect('Target opponent gains control of target creature.').resolve();
  expect(game.activate('Blast').resolve().graveyard('alice')).toEqual(['Hill Giant']);
});

test('a cost of two counters is not paid by a creature that has one (118.3)', () => {
  const cards = [card('Altar', 'Artifact', 'Remove two +1/+1 counters from a creature you control: You gain 1 life.')];
  const battlefield = [
    { card: 'Grizzly Bears', counters: { '+1/+1': 1 } },
    { card: 'Hill Giant', counters: { '+1/+1': 2 } },
    'Altar',
  ];
  const game = play({ cards, alice: { battlefield } }).activate('Altar').resolve();
  expect([game.pt('Grizzly Bears'), game.pt('Hill Giant')]).toEqual(['3/3', '3/3']);
});

test('what is indestructible cannot be chosen to be destroyed (608.2d)', () => {
  const game = play({
    cards: [creature('Idol', '2/2', 'Indestructible')],
    alice: { battlefield: ['Idol', 'Grizzly Bears', 'Hill Giant'] },
  });
  game.effect(
    'Destroy the creature with the least power. If two or more creatures are tied for least power, you choose one of them.',
  );
  expect(game.resolve().graveyard('alice')).toEqual(['Grizzly Bears']);
});

test('a cost that counts the colors of a commander cannot be paid without one (903.4f)', () => {
  const text = "Pay life equal to the number of colors in your commanders' color identity: Draw a card.";
  const using = (command) =>
    play({ cards: [enchantment('Room', text)], alice: { battlefield: ['Room'], command } }).activate('Room');
  expect(using([]).refusal().code).toBe('illegal_action');
  expect(using([{ card: 'Hill Giant', commander: true }]).life('alice')).toBe(19);
});
