import { expect, test } from 'vitest';
import { card, playWith, tappedCount, twoFaced } from './made-up.js';

test('equip is sorcery-speed, and its cost can be reduced', () => {
  const cards = [
    card('Sword', '{1}', 'Artifact — Equipment', 'Equipped creature gets +1/+1.', 'Equip {2}'),
    card('Forge', '{1}', 'Artifact', 'Equip abilities you activate cost {1} less to activate.'),
  ];
  const game = playWith(cards, { battlefield: ['Sword', 'Forge', 'Hill Giant', '2 Forest'] });
  expect(game.activate('Sword', 'Hill Giant').activate('Sword', 'Hill Giant').refusal().rule).toBe('602.5d');
  expect([game.resolve().pt('Hill Giant'), tappedCount(game)]).toEqual(['4/4', 1]);
});

test('crew takes enough power, from any untapped creatures', () => {
  const made = card('Cart', '{1}', 'Artifact — Vehicle', 'Crew 3');
  expect(playWith(made, { battlefield: ['Cart', 'Grizzly Bears'] }).can('activate', 'Cart')).toBe(false);
  const game = playWith(made, { battlefield: ['Cart', 'Grizzly Bears', { card: 'Hill Giant', summoningSick: true }] });
  expect(game.activate('Cart').choose(['Grizzly Bears']).refusal().code).toBe('invalid_choice');
  expect(game.activate('Cart').choose(['Hill Giant']).resolve().pt('Cart')).toBe('2/2');
});

test('cycling triggers from the graveyard, and "cycle or discard" only once (702.29c-d)', () => {
  const cards = [
    card('Wisp', '{5}', 'Creature', 'Cycling {X}{G}', 'When you cycle this card, you gain X life.'),
    card('Eye', '{1}', 'Artifact', 'Whenever you cycle or discard a card, each opponent loses 1 life.'),
  ];
  const game = playWith(cards, { battlefield: ['Eye', '3 Forest'], hand: ['Wisp'], library: ['Plains'] });
  game.activate('Wisp', { x: 2 }).choose(['Wisp', 'Eye']).resolve();
  expect([game.life('alice'), game.life('bob'), game.hand('alice')]).toEqual([22, 19, ['Plains']]);
});

test('typecycling finds that type', () => {
  const game = playWith(card('Wisp', '{5}', 'Creature', 'Forestcycling {1}'), {
    battlefield: ['Plains'],
    hand: ['Wisp'],
    library: ['Plains', 'Taiga'],
  });
  expect(game.activate('Wisp').resolve().choose('Taiga').hand('alice')).toEqual(['Taiga']);
});

test('one loyalty ability a turn, and no more loyalty than it has (606.3, 606.6)', () => {
  const made = { ...card('Mage', '{1}', 'Planeswalker', '+1: You gain 1 life.', '−5: Draw a card.'), loyalty: '3' };
  const game = playWith(made, { battlefield: ['Mage'] });
  expect(game.activate('Mage', { ability: '−5' }).refusal().rule).toBe('606.6');
  expect(game.activate('Mage').resolve().counters('Mage')).toEqual({ loyalty: 4 });
  expect(game.activate('Mage', { ability: 1 }).refusal().rule).toBe('606.3');
});

test('a source with {T} in its cost does not also pay the mana', () => {
  const made = card('Tower', '', 'Land', '{T}: Add {C}.', '{1}, {T}: You gain 1 life.');
  expect(
    playWith(made, { battlefield: ['Tower'] })
      .activate('Tower', { ability: 2 })
      .refusal().detail,
  ).toMatch(/\{1\} is missing/);
});

test('ninjutsu swaps an unblocked attacker', () => {
  const game = playWith(card('Ninja', '{5}', 'Creature', 'Ninjutsu {G}'), {
    battlefield: ['Hill Giant', 'Forest'],
    hand: ['Ninja'],
  });
  game.attack('Hill Giant').advance('declareBlockers').activate('Ninja').resolve().advance('main2');
  expect([game.life('bob'), game.hand('alice')]).toEqual([18, ['Hill Giant']]);
});

test('an unearthed creature is exiled however it leaves', () => {
  const game = playWith(card('Husk', '{5}', 'Creature', 'Unearth {R}'), {
    battlefield: ['2 Mountain'],
    graveyard: ['Husk'],
    hand: ['Lightning Bolt'],
  });
  game.activate('Husk').resolve();
  expect(game.fork().cast('Lightning Bolt', 'Husk').resolve().exile('alice')).toEqual(['Husk']);
  expect(game.advance('end').resolve().exile('alice')).toEqual(['Husk']);
});

test('eternalize, scavenge, encore and transmute use the card as it was', () => {
  const using = (line, zone = 'graveyard') =>
    playWith(card('Husk', '{1}{G}', 'Creature — Cat', line), {
      battlefield: ['Forest', 'Hill Giant'],
      [zone]: ['Husk'],
      library: ['Lava Axe', 'Grizzly Bears'],
    })
      .activate('Husk')
      .resolve();
  const token = using('Eternalize {G}').player('alice').battlefield.at(-1).current;
  expect(token).toMatchObject({ name: 'Husk', power: 4, colors: ['B'], subtypes: ['Cat', 'Zombie'] });
  expect(using('Scavenge {G}').pt('Hill Giant')).toBe('5/5');
  expect(using('Encore {G}').advance('main2').life('bob')).toBe(18);
  expect(using('Transmute {G}', 'hand').choose('Grizzly Bears').hand('alice')).toEqual(['Grizzly Bears']);
});

test('craft returns it transformed', () => {
  const made = twoFaced(
    'transform',
    card('Shard', '{1}', 'Artifact', 'Craft with creature {G}'),
    card('Idol', '', 'Artifact Creature'),
  );
  const game = playWith(made, { battlefield: ['Shard', 'Forest'], graveyard: ['Hill Giant'] })
    .activate('Shard')
    .resolve();
  expect([game.pt('Idol'), game.exile('alice')]).toEqual(['2/2', ['Hill Giant']]);
});

test('a payment foresees mana that depends on the cost of its source', () => {
  const cards = [
    card(
      'Altar',
      '{1}',
      'Artifact',
      "{T}, Sacrifice a creature: Add an amount of {C} equal to the sacrificed creature's mana value.",
    ),
    card('Vault', '', 'Land', '{T}, Remove X storage counters from this land: Add X mana of any one color.'),
  ];
  const altar = playWith(cards, { battlefield: ['Altar', 'Grizzly Bears', 'Hill Giant'], hand: ['Trinisphere'] });
  expect(altar.cast('Trinisphere').graveyard('alice')).toEqual(['Hill Giant']);
  const vault = playWith(cards, {
    battlefield: [{ card: 'Vault', counters: { storage: 5 } }],
    hand: ['Grizzly Bears'],
  });
  expect(vault.cast('Grizzly Bears').counters('Vault')).toEqual({ storage: 3 });
});

test('X is chosen as an optional cost is paid on resolution (107.3f)', () => {
  const made = card(
    'Well',
    '{0}',
    'Artifact',
    'When this artifact enters, you may pay {X}. If you do, you gain X life.',
  );
  expect(
    playWith(made, { battlefield: ['3 Forest'], hand: ['Well'] })
      .cast('Well')
      .resolve()
      .choose(true, 2)
      .life('alice'),
  ).toBe(22);
});
