import { describe, expect, test } from 'vitest';
import { card, playWith, tappedCount } from '../casting/made-up.js';

const rock = (name, ...lines) => card(name, '{1}', 'Artifact', ...lines);
const spell = (cost, ...lines) => card('Spell', cost, 'Sorcery', ...(lines.length > 0 ? lines : ['You gain 1 life.']));
const paying = (cards, battlefield, more = {}) => playWith(cards, { battlefield, hand: ['Spell'], ...more });

describe('sources with costs of their own', () => {
  test('one source that costs mana pays for the next', () => {
    const cards = [spell('{W}{B}{R}'), rock('Dawn', '{1}, {T}: Add {W}{U}.'), rock('Dusk', '{1}, {T}: Add {B}{R}.')];
    const game = paying(cards, ['Dawn', 'Dusk', 'Forest']).cast('Spell');
    expect([tappedCount(game), game.mana('alice')]).toEqual([3, '']);
  });

  test('a filter with no {T} is used again and again', () => {
    const cards = [spell('{U}{U}{B}'), rock('Prism', '{1}: Add one mana of any color.')];
    expect(tappedCount(paying(cards, ['Prism', '3 Forest']).cast('Spell'))).toBe(3);
    expect(paying(cards, ['Prism', '2 Forest']).can('cast', 'Spell')).toBe(false);
  });

  test('restricted mana does not pay for a filter', () => {
    const cards = [card('Spell', '{U}', 'Artifact'), rock('Prism', '{1}: Add one mana of any color.')];
    expect(paying(cards, ['Prism', "Mishra's Workshop"]).can('cast', 'Spell')).toBe(false);
  });

  test('creatures are tapped for mana before they are sacrificed for it', () => {
    const cards = [spell('{2}{G}'), rock('Altar', 'Sacrifice a creature: Add {C}{C}.')];
    expect(paying(cards, ['Altar', 'Llanowar Elves']).cast('Spell').graveyard('alice')).toEqual(['Llanowar Elves']);
  });

  test('a creature that a source taps is not also tapped for its own mana', () => {
    const cards = [spell('{2}'), rock('Drum', '{T}, Tap an untapped creature you control: Add one mana of any color.')];
    expect(paying(cards, ['Drum', 'Llanowar Elves']).can('cast', 'Spell')).toBe(false);
    expect(tappedCount(paying(cards, ['Drum', 'Llanowar Elves', 'Hill Giant']).cast('Spell'))).toBe(3);
  });

  test('two sources do not both sacrifice the only creature', () => {
    const cards = [spell('{3}'), rock('Altar', 'Sacrifice a creature: Add {C}{C}.')];
    expect(paying(cards, ['Altar', 'Blood Pet']).can('cast', 'Spell')).toBe(false);
    expect(paying(cards, ['2 Altar', 'Hill Giant']).can('cast', 'Spell')).toBe(false);
  });

  test('the only artifact is kept for the cost that needs it', () => {
    const cards = [
      spell('{R}', 'As an additional cost to cast this spell, sacrifice an artifact.', 'You gain 1 life.'),
    ];
    expect(paying(cards, [{ token: 'Treasure' }]).can('cast', 'Spell')).toBe(false);
    expect(
      paying(cards, [{ token: 'Treasure', count: 2 }])
        .cast('Spell')
        .battlefield('alice'),
    ).toEqual([]);
  });

  test('life for mana is limited by the life total (119.4)', () => {
    const cards = [spell('{2}'), card('Pit', '', 'Land', '{T}, Pay 2 life: Add {B}.')];
    expect([3, 4].map((life) => paying(cards, ['2 Pit'], { life }).can('cast', 'Spell'))).toEqual([false, true]);
  });

  test('a mana ability works from the hand', () => {
    const cards = [spell('{R}'), card('Guide', '{3}', 'Creature', 'Exile this card from your hand: Add {R}.')];
    expect(
      paying(cards, [], { hand: ['Spell', 'Guide'] })
        .cast('Spell')
        .exile('alice'),
    ).toEqual(['Guide']);
  });

  test('"only as an instant" keeps it out of a payment', () => {
    const cards = [spell('{R}'), rock('Eye', 'Sacrifice this artifact: Add {R}. Activate only as an instant.')];
    expect(paying(cards, ['Eye']).can('cast', 'Spell')).toBe(false);
    expect(paying(cards, ['Eye']).activate('Eye').can('cast', 'Spell')).toBe(true);
  });
});

describe('choices that the search makes for the player', () => {
  test('any combination of colours', () => {
    const cards = [spell('{W}{U}{U}{1}'), rock('Well', '{T}: Add four mana in any combination of colors.')];
    expect(paying(cards, ['Well']).cast('Spell').mana('alice')).toBe('');
  });

  test('a colour that is chosen first', () => {
    const text = '{1}, {T}: Choose a color. Add an amount of mana of that color equal to your devotion to that color.';
    const game = paying(
      [spell('{G}{G}{G}'), card('Shrine', '', 'Land', text)],
      ['Shrine', 'Plains', '3 Grizzly Bears'],
    );
    expect(game.cast('Spell').mana('alice')).toBe('');
  });

  test('which colours are spent is asked only if the spell cares', () => {
    const cards = [spell('{2}', 'You gain 1 life for each color of mana spent to cast this spell.')];
    const game = paying(cards, ['2 Taiga']).cast('Spell');
    expect(
      game
        .decision()
        .options.map(({ name }) => name)
        .sort(),
    ).toEqual(['{G}, {G}', '{G}, {R}', '{R}, {R}']);
    expect(game.choose('{G}, {R}').resolve().life('alice')).toBe(22);
  });

  test('thousands of mana are paid at once', () => {
    const game = paying([spell('{X}{R}', 'You gain X life.')], ['Mountain'], { mana: '{G}'.repeat(5000) });
    expect(game.cast('Spell').decision().max).toBe(5000);
    expect([game.choose(4999).mana('alice'), game.resolve().life('alice')]).toEqual(['{G}', 5019]);
  });

  test('the pool is used before any source', () => {
    const game = paying([spell('{1}{R}')], ['Mountain', 'Forest'], { mana: '{R}' }).cast('Spell');
    expect([tappedCount(game), game.mana('alice')]).toEqual([1, '']);
  });
});

describe('effects on spending', () => {
  test('as though it were any colour does not pay {C} (609.4b)', () => {
    const lens = rock('Lens', 'You may spend mana as though it were mana of any color.');
    const can = (cost) => paying([spell(cost), lens], ['Lens', 'Forest']).can('cast', 'Spell');
    expect([can('{U}'), can('{C}')]).toEqual([true, false]);
  });

  test('life in place of one type', () => {
    const cards = [
      spell('{1}{B}{B}'),
      rock('Pact', 'For each {B} in a cost, you may pay 2 life rather than pay that mana.'),
    ];
    expect(paying(cards, ['Pact', 'Forest']).cast('Spell').life('alice')).toBe(16);
  });

  test('only some types pay for X', () => {
    const game = paying([spell('{X}{1}', 'Spend only black mana on X.', 'You gain X life.')], ['2 Swamp', '3 Forest']);
    expect(game.cast('Spell').decision()).toMatchObject({ min: 0, max: 2 });
  });

  test('mana that is kept stays, and the rest is lost (500.5)', () => {
    const game = playWith(rock('Well', "You don't lose unspent green mana as steps and phases end."), {
      battlefield: ['Well'],
      mana: '{R}{G}',
    });
    expect(game.advance('end').mana('alice')).toBe('{G}');
  });
});
