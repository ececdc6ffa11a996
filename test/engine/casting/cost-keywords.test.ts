import { describe, expect, test } from 'vitest';
import { card, playWith, tappedCount, twoFaced } from './made-up.js';

const spark = (...lines) => card('Spark', '{R}', 'Sorcery', ...lines);
const ONE_DAMAGE = 'Spark deals 1 damage to any target.';
const casting = (made, battlefield, more = {}, bob = {}) =>
  playWith(made, { battlefield, hand: [[made].flat()[0].name], ...more }, bob);

describe('additional costs', () => {
  test('kicker is asked only if it can be paid, and its target only if it is (601.2c)', () => {
    const made = spark('Kicker {2}', 'You gain 1 life. If this spell was kicked, destroy target creature.');
    const bob = { battlefield: ['Hill Giant'] };
    expect(casting(made, ['2 Mountain'], {}, bob).cast('Spark').resolve().graveyard('bob')).toEqual([]);
    expect(casting(made, ['3 Mountain']).cast('Spark').resolve().life('alice')).toBe(21);
    expect(casting(made, ['3 Mountain'], {}, bob).cast('Spark').choose(true).resolve().graveyard('bob')).toEqual([
      'Hill Giant',
    ]);
  });

  test('the text can speak of what was sacrificed', () => {
    const made = spark(
      'As an additional cost to cast this spell, sacrifice a creature.',
      "You gain life equal to the sacrificed creature's toughness.",
    );
    expect(casting(made, ['Mountain']).can('cast', 'Spark')).toBe(false);
    expect(casting(made, ['Mountain', 'Hill Giant']).cast('Spark').resolve().life('alice')).toBe(23);
  });

  test('a creature is tapped for mana before it is sacrificed (601.2g)', () => {
    const made = card(
      'Rite',
      '{G}',
      'Sorcery',
      'As an additional cost to cast this spell, sacrifice a creature.',
      'You gain 1 life.',
    );
    expect(casting(made, ['Llanowar Elves']).cast('Rite').graveyard('alice')).toEqual(['Llanowar Elves']);
  });

  test('a card cannot be discarded to pay for itself', () => {
    const made = spark('As an additional cost to cast this spell, discard a card.', ONE_DAMAGE);
    expect(casting(made, ['Mountain']).can('cast', 'Spark')).toBe(false);
  });

  test('one of two costs', () => {
    const made = spark('As an additional cost to cast this spell, pay 3 life or pay {2}.', ONE_DAMAGE);
    expect(casting(made, ['Mountain']).cast('Spark', 'bob').life('alice')).toBe(17);
    expect(casting(made, ['3 Mountain']).cast('Spark', 'bob').decision().options).toHaveLength(2);
  });

  test('what is sacrificed can lower the cost', () => {
    const made = card(
      'Glutton',
      '{4}{R}',
      'Creature',
      'As an additional cost to cast this spell, you may sacrifice any number of creatures. This spell costs {2} less to cast for each creature sacrificed this way.',
    );
    const game = casting(made, ['Mountain', '2 Hill Giant']).cast('Glutton').choose(['Hill Giant', 'Hill Giant']);
    expect(game.resolve().battlefield('alice')).toEqual(['Mountain', 'Glutton']);
  });

  test('buyback returns it only if it resolves (702.27a)', () => {
    const bob = { battlefield: ['2 Island'], hand: ['Counterspell'] };
    const game = casting(spark('Buyback {1}', ONE_DAMAGE), ['2 Mountain'], {}, bob).cast('Spark', 'bob').choose(true);
    expect(game.fork().resolve().hand('alice')).toEqual(['Spark']);
    expect(game.cast('Counterspell', 'Spark').resolve().graveyard('alice')).toEqual(['Spark']);
  });

  test('entwine, escalate and spree price the modes', () => {
    const modes = ['• You gain 1 life.', '• You gain 2 life.'];
    const both = (made) =>
      casting(made, ['5 Mountain'])
        .cast('Spark', { modes: [1, 2] })
        .resolve();
    const games = [
      both(spark('Choose one —', ...modes, 'Entwine {1}')),
      both(spark('Escalate {2}', 'Choose one or both —', ...modes)),
      both(spark('Spree', '+ {1} — You gain 1 life.', '+ {2} — You gain 2 life.')),
    ];
    expect(games.map((game) => [game.life('alice'), tappedCount(game)])).toEqual([
      [23, 2],
      [23, 3],
      [23, 4],
    ]);
  });

  test('replicate copies it for each payment', () => {
    const game = casting(spark('Replicate {R}', ONE_DAMAGE), ['3 Mountain']).cast('Spark', 'bob').choose(2);
    expect(game.resolve().choose(false, false).life('bob')).toBe(17);
  });

  test('a gift is given first, to the chosen opponent (702.174j)', () => {
    const game = casting(
      spark('Gift a card', 'If the gift was promised, you gain 3 life.'),
      ['Mountain'],
      {},
      { library: ['Forest'] },
    );
    game.cast('Spark').choose(true).resolve();
    expect([game.hand('bob'), game.life('alice')]).toEqual([['Forest'], 23]);
  });

  test('a spliced card adds its text and its cost, and stays in hand (702.47)', () => {
    const cards = [
      card('Chant', '{R}', 'Instant — Arcane', 'You gain 1 life.'),
      card('Ray', '{R}', 'Instant', 'Ray deals 2 damage to any target.', 'Splice onto Arcane {1}'),
    ];
    const game = playWith(cards, { battlefield: ['2 Mountain'], hand: ['Chant', 'Ray'] });
    game.cast('Chant', 'bob').choose('Ray').resolve();
    expect([game.life('alice'), game.life('bob'), game.hand('alice'), tappedCount(game)]).toEqual([21, 18, ['Ray'], 2]);
  });
});

describe('paying with other things', () => {
  test('convoke pays coloured mana with a creature of that colour, summoning sick or not', () => {
    const made = card('Chorus', '{1}{G}', 'Sorcery', 'Convoke', 'You gain 1 life.');
    expect(casting(made, ['Mountain', 'Hill Giant']).can('cast', 'Chorus')).toBe(false);
    expect(
      tappedCount(casting(made, ['Mountain', { card: 'Grizzly Bears', summoningSick: true }]).cast('Chorus')),
    ).toBe(2);
  });

  test('a creature is not tapped both for mana and to convoke', () => {
    expect(
      casting(card('Chorus', '{1}{G}', 'Sorcery', 'Convoke', 'You gain 1 life.'), ['Llanowar Elves']).can(
        'cast',
        'Chorus',
      ),
    ).toBe(false);
  });

  test('delve exiles cards for generic mana only', () => {
    const made = card('Dig', '{2}{R}', 'Sorcery', 'Delve', 'You gain 1 life.');
    expect(casting(made, [], { graveyard: ['3 Forest'] }).can('cast', 'Dig')).toBe(false);
    expect(
      casting(made, ['Mountain'], { graveyard: ['2 Forest'] })
        .cast('Dig')
        .exile('alice'),
    ).toHaveLength(2);
  });

  test('affinity takes off only generic mana', () => {
    const made = card('Golem', '{1}{R}', 'Artifact', 'Affinity for Mountains');
    expect(tappedCount(casting(made, ['3 Mountain']).cast('Golem'))).toBe(1);
  });
});

describe('alternative costs', () => {
  const beast = (...lines) => card('Beast', '{4}{R}', 'Creature — Beast', ...lines);

  test('the way of casting is a decision only if several can be paid', () => {
    const made = beast('Evoke {R}');
    expect(casting(made, ['Mountain']).cast('Beast').resolve().graveyard('alice')).toEqual(['Beast']);
    expect(
      casting(made, ['5 Mountain'])
        .cast('Beast')
        .decision()
        .options.map(({ name }) => name),
    ).toEqual(['normal', 'evoke']);
  });

  test('dash gives haste and returns it; warp exiles it for a later turn', () => {
    const dashed = casting(beast('Dash {R}'), ['Mountain']).cast('Beast').resolve();
    expect(dashed.keywords('Beast')).toContain('haste');
    expect(dashed.advance('end').resolve().hand('alice')).toEqual(['Beast']);
    const warped = casting(beast('Warp {R}'), ['5 Mountain']).cast('Beast', { using: 'warp' }).resolve();
    expect(warped.advance('end').resolve().exile('alice')).toEqual(['Beast']);
    expect(warped.advance('main1', { turn: 4 }).cast('Beast').resolve().battlefield('alice')).toContain('Beast');
  });

  test('overload reaches what could not be targeted (702.96b)', () => {
    const cards = [
      spark("Destroy target creature you don't control.", 'Overload {2}{R}'),
      card('Ghost', '{U}', 'Creature', 'Hexproof'),
    ];
    const game = casting(cards, ['3 Mountain', 'Grizzly Bears'], {}, { battlefield: ['Ghost', 'Hill Giant'] });
    game.cast('Spark', { using: 'overload' }).resolve();
    expect([game.battlefield('bob'), game.graveyard('alice')]).toEqual([[], ['Spark']]);
  });

  test('cleave removes the words in brackets', () => {
    const made = spark('Cleave {1}{R}', 'Destroy target [attacking] creature.');
    const game = casting(made, ['2 Mountain'], {}, { battlefield: ['Hill Giant'] });
    expect(game.can('cast', 'Spark', { using: 'normal' })).toBe(false);
    expect(game.cast('Spark').resolve().graveyard('bob')).toEqual(['Hill Giant']);
  });

  test('awaken animates a land', () => {
    const game = casting(spark('You gain 1 life.', 'Awaken 2—{1}{R}'), ['Mountain', 'Forest']);
    expect(game.cast('Spark', 'Forest', { using: 'awaken' }).resolve().pt('Forest')).toBe('2/2');
  });

  test('emerge takes the mana value off the cost', () => {
    const game = casting(beast('Emerge {4}{R}'), ['Mountain', 'Hill Giant', 'Grizzly Bears']).cast('Beast');
    expect(game.graveyard('alice')).toEqual(['Hill Giant']);
  });

  test('a morph is cast for {3}, ignores what its face says, and is turned up without the stack', () => {
    const game = casting(beast('Megamorph {R}', 'When this creature enters, you gain 3 life.'), ['4 Mountain']);
    game.cast('Beast').resolve().special('turnFaceUp', 'Beast');
    expect([game.life('alice'), game.pt('Beast'), tappedCount(game)]).toEqual([20, '3/3', 4]);
  });

  test('a bestowed Aura becomes a creature when its target or its host is gone (702.103e-f)', () => {
    const made = card(
      'Spirit',
      '{R}',
      'Enchantment Creature — Spirit',
      'Bestow {1}{R}',
      'Enchanted creature gets +1/+1.',
    );
    const game = playWith(made, { battlefield: ['3 Mountain', 'Grizzly Bears'], hand: ['Spirit', 'Lightning Bolt'] });
    game.cast('Spirit', 'Grizzly Bears', { using: 'bestow' });
    expect(game.fork().cast('Lightning Bolt', 'Grizzly Bears').resolve().pt('Spirit')).toBe('2/2');
    expect(game.resolve().pt('Grizzly Bears')).toBe('3/3');
    expect(game.permanent('Spirit').current.types).toEqual(['Enchantment']);
    expect(game.cast('Lightning Bolt', 'Grizzly Bears').resolve().pt('Spirit')).toBe('2/2');
  });

  test('a prototype keeps its smaller values on the battlefield (718.3b)', () => {
    const game = casting(card('Hulk', '{7}', 'Artifact Creature', 'Prototype {R} — 1/1'), ['Mountain'])
      .cast('Hulk')
      .resolve();
    expect([game.pt('Hulk'), game.permanent('Hulk').current.colors]).toEqual(['1/1', ['R']]);
  });

  test('fuse casts both halves, for both costs', () => {
    const made = twoFaced(
      'split',
      card('Up', '{R}', 'Instant', 'You gain 1 life.', 'Fuse'),
      card('Down', '{G}', 'Instant', 'Target player loses 2 life.', 'Fuse'),
    );
    const game = casting(made, ['Mountain', 'Forest']).cast('Up // Down', 'bob', { using: 'fuse' }).resolve();
    expect([game.life('alice'), game.life('bob'), tappedCount(game)]).toEqual([21, 18, 2]);
  });

  test('X is 0 without the mana cost (107.3b), and increases still apply (118.9d)', () => {
    const cards = [
      card(
        'Free',
        '{1}',
        'Enchantment',
        'You may cast spells from your hand without paying their mana costs.',
        'Spells cost {1} more to cast.',
      ),
    ];
    const game = playWith(cards, { battlefield: ['Free', 'Forest'], hand: ['Endless One', 'Lava Axe'] });
    expect(game.cast('Endless One', { x: 2, using: 'alternative' }).refusal().rule).toBe('107.3b');
    expect(tappedCount(game.cast('Lava Axe', 'bob'))).toBe(1);
  });
});
