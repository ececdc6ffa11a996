import { describe, expect, test } from 'vitest';
import { card, playWith, tappedCount, twoFaced } from './made-up.js';

const spark = (...lines) => card('Spark', '{2}{R}', 'Sorcery', 'Spark deals 1 damage to any target.', ...lines);
const rule = (...lines) => card('Rule', '{1}', 'Enchantment', ...lines);

describe('from the graveyard', () => {
  test('flashback exiles it even if it is countered (702.34a)', () => {
    const game = playWith(
      spark('Flashback {R}'),
      { battlefield: ['Mountain'], graveyard: ['Spark'] },
      { battlefield: ['2 Island'], hand: ['Counterspell'] },
    );
    expect(game.cast('Spark', 'bob').cast('Counterspell', 'Spark').resolve().exile('alice')).toEqual(['Spark']);
  });

  test('granted flashback costs the mana cost', () => {
    const game = playWith([], { battlefield: ['Mountain'], graveyard: ['Lightning Bolt'] });
    game.effect(
      'Target instant card in your graveyard gains flashback until end of turn. The flashback cost is equal to its mana cost.',
      'Lightning Bolt',
    );
    expect(game.cast('Lightning Bolt', 'bob').resolve().exile('alice')).toEqual(['Lightning Bolt']);
  });

  test('escape needs other cards', () => {
    const made = spark('Escape—{R}, Exile two other cards from your graveyard.');
    expect(playWith(made, { battlefield: ['Mountain'], graveyard: ['Spark', 'Forest'] }).can('cast', 'Spark')).toBe(
      false,
    );
    const game = playWith(made, { battlefield: ['Mountain'], graveyard: ['Spark', '2 Forest'] }).cast('Spark', 'bob');
    expect(game.resolve().graveyard('alice')).toEqual(['Spark']);
  });

  test('an aftermath half is cast only from there', () => {
    const made = twoFaced(
      'split',
      card('Now', '{R}', 'Instant', 'You gain 1 life.'),
      card('Later', '{R}', 'Sorcery', 'Aftermath', 'You gain 5 life.'),
    );
    const game = playWith(made, { battlefield: ['2 Mountain'], hand: ['Now // Later'] });
    expect(game.cast('Later').refusal().rule).toBe('702.127a');
    game.cast('Now').resolve().cast('Now // Later').resolve();
    expect([game.life('alice'), game.exile('alice')]).toEqual([26, ['Now // Later']]);
  });

  test('disturb casts the back face', () => {
    const made = twoFaced(
      'transform',
      card('Monk', '{W}', 'Creature', 'Disturb {R}'),
      card('Ghost', '', 'Creature', 'Flying'),
    );
    expect(
      playWith(made, { battlefield: ['Mountain'], graveyard: ['Monk'] })
        .cast('Monk')
        .resolve()
        .keywords('Ghost'),
    ).toEqual(['flying']);
  });

  test('an ability that the permission gives can change the cost (601.2a)', () => {
    const made = rule('You may cast creature spells from your graveyard. If you do, it has affinity for enchantments.');
    const game = playWith(made, { battlefield: ['Rule', '2 Forest'], graveyard: ['Grizzly Bears'] });
    expect(tappedCount(game.cast('Grizzly Bears'))).toBe(1);
  });

  test('a permission can say what happens to the spell', () => {
    const made = rule(
      'You may cast creature spells from your graveyard. If you cast a spell this way, it enters with a finality counter on it.',
    );
    const game = playWith(made, { battlefield: ['Rule', 'Forest'], graveyard: ['Llanowar Elves'] });
    expect(game.cast('Llanowar Elves').resolve().counters('Llanowar Elves')).toEqual({ finality: 1 });
  });
});

describe('from exile', () => {
  test('an Adventure is exiled, and only the creature is cast from there (715.3d)', () => {
    const made = twoFaced(
      'adventure',
      card('Knight', '{R}', 'Creature'),
      card('Quest', '{R}', 'Instant — Adventure', 'You gain 1 life.'),
    );
    const game = playWith(made, { battlefield: ['2 Mountain'], hand: ['Knight'] })
      .cast('Quest')
      .resolve();
    expect(game.legalActions().flatMap(({ action }) => action.face ?? [])).toEqual(['Knight']);
  });

  test.each([
    ['foretell', 'Foretell {R}'],
    ['plot', 'Plot {1}{R}'],
  ])('%s waits for a later turn', (name, line) => {
    const game = playWith(spark(line), { battlefield: ['3 Mountain'], hand: ['Spark'] }).special(name, 'Spark');
    expect([tappedCount(game), game.can('cast', 'Spark')]).toEqual([2, false]);
    expect(game.advance('main1', { turn: 4 }).cast('Spark', 'bob').resolve().life('bob')).toBe(19);
  });

  test('a suspended creature is cast when its last counter goes, with haste', () => {
    const game = playWith(card('Giant', '{6}', 'Creature', 'Suspend 1—{R}'), {
      battlefield: ['Mountain'],
      hand: ['Giant'],
    });
    game.special('suspend', 'Giant').advance('upkeep', { turn: 4 }).resolve().choose(true);
    expect(game.keywords('Giant')).toContain('haste');
  });

  test('madness: it is cast, or goes on to the graveyard', () => {
    const discarding = () =>
      playWith(spark('Madness {R}'), { battlefield: ['Mountain'], hand: ['Spark'] })
        .effect('Discard a card.')
        .resolve();
    expect(discarding().choose(true, 'bob').life('bob')).toBe(19);
    expect(discarding().choose(false).graveyard('alice')).toEqual(['Spark']);
  });

  test('rebound works only from the hand', () => {
    const game = playWith(spark('Rebound'), { battlefield: ['3 Mountain'], hand: ['Spark'] })
      .cast('Spark', 'bob')
      .resolve();
    game.advance('upkeep', { turn: 4 }).resolve().choose(true, 'bob');
    expect([game.life('bob'), game.graveyard('alice')]).toEqual([18, ['Spark']]);
  });

  test('"this turn" ends, and a land still needs the land play', () => {
    const game = playWith([], {
      battlefield: ['Mountain'],
      library: ['Lightning Bolt', 'Forest', '5 Plains'],
      landsPlayed: 1,
    });
    game.effect('Exile the top two cards of your library. You may play those cards this turn.');
    expect([game.can('cast', 'Lightning Bolt'), game.can('playLand', 'Forest')]).toEqual([true, false]);
    expect(game.advance('upkeep').can('cast', 'Lightning Bolt')).toBe(false);
  });

  test("another's card, with mana of any type, for as long as it remains exiled", () => {
    const game = playWith([], { battlefield: ['2 Plains'] }, { battlefield: ['Grizzly Bears'] });
    game.effect(
      'Exile target creature. You may cast that card for as long as it remains exiled, and mana of any type can be spent to cast that spell.',
      'Grizzly Bears',
    );
    expect(game.cast('Grizzly Bears', { player: 'alice' }).resolve().battlefield('alice')).toContain('Grizzly Bears');
    expect(game.state.effects ?? []).toEqual([]);
  });
});

describe('while something resolves (608.2g)', () => {
  test('cascade passes over lands and costlier cards', () => {
    const game = playWith(spark('Cascade'), {
      battlefield: ['3 Mountain'],
      hand: ['Spark'],
      library: ['Forest', 'Hill Giant', 'Grizzly Bears', 'Plains'],
    });
    game.cast('Spark', 'bob').resolve().choose(true);
    expect([game.battlefield('alice').at(-1), game.library('alice')[0], game.library('alice').length]).toEqual([
      'Grizzly Bears',
      'Plains',
      3,
    ]);
  });

  test('storm counts only the spells before it', () => {
    const game = playWith(spark('Storm'), { battlefield: ['5 Mountain'], hand: ['Spark', '2 Lightning Bolt'] });
    game
      .cast('Lightning Bolt', 'alice')
      .resolve()
      .cast('Spark', 'bob')
      .cast('Lightning Bolt', 'alice')
      .resolve()
      .choose(false);
    expect(game.life('bob')).toBe(18);
  });
});

describe('from the library', () => {
  test('only the top card, for the cost that the permission names', () => {
    const made = rule(
      'You may play lands and cast spells from the top of your library. If you cast a spell this way, pay life equal to its mana value rather than pay its mana cost.',
    );
    const game = playWith(made, { battlefield: ['Rule'], library: ['2 Hill Giant', 'Grizzly Bears'] });
    expect(game.cast('Grizzly Bears').refusal().rule).toBe('601.3');
    expect(game.act(game.legalActions()[0].action).life('alice')).toBe(16);
  });
});

describe('timing and bans', () => {
  const alice = { battlefield: ['Rule', '4 Taiga'], hand: ['2 Lightning Bolt', 'Grizzly Bears'] };

  test('as though it had flash', () => {
    const game = playWith(rule('You may cast creature spells as though they had flash.'), alice);
    expect(game.advance('end').can('cast', 'Grizzly Bears')).toBe(true);
  });

  test('one spell each turn', () => {
    const game = playWith(rule("Each player can't cast more than one spell each turn."), alice);
    expect(game.cast('Lightning Bolt', 'bob').cast('Lightning Bolt', 'bob').refusal().detail).toMatch(
      /because of Rule/,
    );
  });

  test('split second leaves mana abilities alone (702.61a)', () => {
    const game = playWith(spark('Split second'), {
      battlefield: ['4 Mountain', 'Prodigal Pyromancer'],
      hand: ['Spark', 'Lightning Bolt'],
    });
    expect(
      game
        .cast('Spark', 'bob')
        .legalActions()
        .filter(({ action }) => action.source ?? action.card)
        .map(({ label }) => label),
    ).toEqual(['Activate Mountain: {T}: Add {R}.']);
  });

  test('a ban on abilities stops the payment search too', () => {
    const game = playWith(rule("Activated abilities of artifacts can't be activated."), {
      battlefield: ['Rule', 'Sol Ring'],
      hand: ['Fellwar Stone'],
    });
    expect(game.can('cast', 'Fellwar Stone')).toBe(false);
  });

  test('"the next spell" is used up by one spell', () => {
    const game = playWith([], { battlefield: ['4 Forest'], hand: ['2 Grizzly Bears'] });
    game.effect('The next creature spell you cast this turn costs {1} less to cast.').cast('Grizzly Bears').resolve();
    expect([tappedCount(game), tappedCount(game.cast('Grizzly Bears'))]).toEqual([1, 3]);
  });

  test('a cost that depends on the target is listed only if some target makes it payable', () => {
    const made = card(
      'Ambush',
      '{3}{R}',
      'Instant',
      'This spell costs {3} less to cast if it targets a tapped creature.',
      'Destroy target creature.',
    );
    const can = (tapped) =>
      playWith(
        made,
        { battlefield: ['Mountain'], hand: ['Ambush'] },
        { battlefield: [{ card: 'Hill Giant', tapped }] },
      ).can('cast', 'Ambush');
    expect([can(true), can(false)]).toEqual([true, false]);
  });
});
