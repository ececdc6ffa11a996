import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

const withGiant = (more = {}) => play({ alice: { battlefield: ['Hill Giant'], ...more } });

describe('keyword actions', () => {
  test('explore takes a land, or else gives a counter (701.44a)', () => {
    const land = withGiant({ library: ['Forest'] }).effect('Target creature explores.', 'Hill Giant');
    const other = withGiant({ library: ['Lava Axe'] })
      .effect('Target creature explores.', 'Hill Giant')
      .choose(true);
    expect([land.hand('alice'), land.pt('Hill Giant')]).toEqual([['Forest'], '3/3']);
    expect([other.graveyard('alice'), other.pt('Hill Giant')]).toEqual([['Lava Axe'], '4/4']);
  });

  test('connive counts the nonland cards discarded (701.50d)', () => {
    const game = withGiant({ library: ['Forest', 'Lava Axe'] }).effect('Target creature connives 2.', 'Hill Giant');
    expect(game.pt('Hill Giant')).toBe('4/4');
  });

  test('amass makes one Army and then grows it (701.47a)', () => {
    const game = play().effect('Amass Zombies 2.').effect('Amass Orcs 1.');
    expect(game.permanent('Zombie Army').current).toMatchObject({ power: 3, subtypes: ['Zombie', 'Army', 'Orc'] });
  });

  test('bolster goes to the least toughness (701.39a)', () => {
    expect(
      withGiant({ battlefield: ['Hill Giant', 'Grizzly Bears'] })
        .effect('Bolster 2.')
        .pt('Grizzly Bears'),
    ).toBe('4/4');
  });

  test('manifest dread leaves a 2/2 and buries the other card (701.62a)', () => {
    const game = play({ alice: { library: ['Lava Axe', 'Forest'] } })
      .effect('Manifest dread.')
      .choose('Lava Axe');
    expect([game.pt('Lava Axe'), game.graveyard('alice')]).toEqual(['2/2', ['Forest']]);
  });

  test('an earthbent land comes back tapped (701.66a)', () => {
    const game = play({ alice: { battlefield: ['Forest'] } }).effect('Earthbend 2.', 'Forest');
    expect(game.pt('Forest')).toBe('2/2');
    game.effect('Destroy target creature.', 'Forest').resolve();
    expect([game.tapped('Forest'), game.permanent('Forest').current.types]).toEqual([true, ['Land']]);
  });

  test('a creature has menace for as long as it is suspected (701.60c)', () => {
    const game = withGiant().effect('Suspect target creature.', 'Hill Giant');
    expect(game.keywords('Hill Giant')).toEqual(['menace']);
    expect(game.effect('All suspected creatures are no longer suspected.').keywords('Hill Giant')).toEqual([]);
  });

  test('the Ring gains its abilities one temptation at a time (701.54c)', () => {
    const once = withGiant({ library: ['2 Forest'] }).effect('The Ring tempts you.');
    const twice = once.fork().effect('The Ring tempts you.');
    expect(once.permanent('Hill Giant').current.supertypes).toEqual(['Legendary']);
    expect(once.attack('Hill Giant').resolve().graveyard('alice')).toEqual([]);
    expect(twice.attack('Hill Giant').resolve().graveyard('alice')).toEqual(['Forest']);
  });

  test('the higher mana value wins a clash (701.30d)', () => {
    const game = play({ alice: { library: ['Lava Axe', 'Island'] }, bob: { library: ['Forest', 'Swamp'] } });
    game.effect('Clash with an opponent. If you win, you gain 2 life.').choose(false, true);
    expect([game.life('alice'), game.library('bob')]).toEqual([22, ['Swamp', 'Forest']]);
  });

  test('a tied vote goes the way that the card says (701.38a)', () => {
    const game = play().effect(
      'Starting with you, each player votes for grace or ruin. If grace gets more votes, you gain 5 life. If ruin gets more votes or the vote is tied, you lose 1 life.',
    );
    expect(game.choose('grace', 'ruin').life('alice')).toBe(19);
  });
});

describe('chance', () => {
  test('a process repeats until a flip is lost (705.2)', () => {
    const game = play().effect('Flip a coin. If you win the flip, you gain 1 life and repeat this process.');
    expect(game.choose('heads', 'heads', 'tails').life('alice')).toBe(22);
  });

  test('only the row of the result applies (706.3a)', () => {
    const table = 'Roll a d20. 1—9 | You gain 1 life. You gain 2 life. 10—19 | You gain 10 life. 20 | You lose 1 life.';
    expect([9, 10, 20].map((result) => play().effect(table).choose(result).life('alice'))).toEqual([23, 30, 19]);
  });
});
