import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

describe('characteristic-defining abilities (604.3)', () => {
  test('they follow the game', () => {
    const game = play({
      alice: { battlefield: ['Tarmogoyf'], graveyard: ['Forest'] },
      bob: { battlefield: ['Mountain'], hand: ['Lightning Bolt'], graveyard: ['Hill Giant'] },
    });
    expect(game.pt('Tarmogoyf')).toBe('2/3');
    expect(game.cast('Lightning Bolt', 'Tarmogoyf').resolve().pt('Tarmogoyf')).toBe('3/4');
  });

  test('without its ability a star is 0, and the rest of what is printed stays (208.2a)', () => {
    const game = play({ alice: { battlefield: ['Tarmogoyf'], graveyard: ['Forest'] } });
    expect(game.effect('All creatures lose all abilities until end of turn.').pt('Tarmogoyf')).toBe('0/1');
  });

  test('they work in every zone', () => {
    const game = play({ alice: { graveyard: ['Woodland Changeling', 'Hill Giant'] } });
    game.effect('Return all Goblin cards from your graveyard to your hand.');
    expect(game.hand('alice')).toEqual(['Woodland Changeling']);
  });
});

describe('types (205.1)', () => {
  test('a land that is "still a land" keeps its types and abilities until the turn ends', () => {
    const game = play({ alice: { battlefield: ['Mutavault', 'Forest'] } });
    game.activate('Mutavault', { ability: 2, pay: ['Forest'] }).resolve();
    expect(game.permanent('Mutavault').current).toMatchObject({ power: 2, couldProduce: ['C'] });
    expect(game.permanent('Mutavault').current.types.sort()).toEqual(['Creature', 'Land']);
    expect(game.advance('upkeep').permanent('Mutavault').current.types).toEqual(['Land']);
  });

  test('an effect can reach cards in other zones', () => {
    const game = play({
      alice: { battlefield: [{ card: 'Conspiracy', chosen: 'Goblin' }, 'Grizzly Bears'], graveyard: ['Hill Giant'] },
    }).effect('Return all Goblin cards from your graveyard to your hand.');
    expect(game.permanent('Grizzly Bears').current.subtypes).toEqual(['Goblin']);
    expect(game.hand('alice')).toEqual(['Hill Giant']);
  });
});

describe('copies (707)', () => {
  test('counters and other effects are not copied (707.2)', () => {
    const game = play({
      alice: { battlefield: ['4 Island'], hand: ['Clone'] },
      bob: { battlefield: [{ card: 'Hill Giant', counters: { '+1/+1': 1 } }, 'Glorious Anthem'] },
    });
    game.cast('Clone').resolve().choose(true);
    expect(game.permanent('Clone').current).toMatchObject({ name: 'Hill Giant', power: 3, colors: ['R'] });
  });

  test('an exception replaces the ability that defined that value (707.9d)', () => {
    const game = play({ alice: { battlefield: ['7 Island', 'Tarmogoyf'], hand: ['Quicksilver Gargantuan'] } });
    game.cast('Quicksilver Gargantuan').resolve().choose(true);
    expect(game.permanent('Quicksilver Gargantuan').current).toMatchObject({ name: 'Tarmogoyf', power: 7 });
  });

  test('a copy enters as the original would (707.5)', () => {
    const centaur = { card: 'Phantom Centaur', counters: { '+1/+1': 1 } };
    const game = play({ alice: { battlefield: ['4 Island', centaur], hand: ['Clone'] } });
    expect(game.cast('Clone').resolve().choose(true).counters('Clone')).toEqual({ '+1/+1': 3 });
  });
});

describe('control (613.1b)', () => {
  test('it returns when the effect ends, and "you control" follows it', () => {
    const game = play({
      alice: { battlefield: ['3 Mountain', 'Glorious Anthem'], hand: ['Act of Treason'] },
      bob: { battlefield: ['Hill Giant'] },
    });
    game.cast('Act of Treason', 'Hill Giant').resolve().attack('Hill Giant').advance('upkeep');
    expect(game.life('bob')).toBe(16);
    expect(game.battlefield('bob')).toEqual(['Hill Giant']);
  });
});
