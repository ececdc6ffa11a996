import { expect, test } from 'vitest';
import { play } from '../support/play.js';

const swords = () =>
  play({
    alice: { battlefield: ['Plains'], hand: ['Swords to Plowshares'] },
    bob: { battlefield: ['Hill Giant', 'Gladecover Scout', 'Mountain'], hand: ['Lightning Bolt'] },
  });

test('a spell reads the last known power and controller of what it exiled (608.2h)', () => {
  expect(swords().cast('Swords to Plowshares', 'Hill Giant').resolve().life('bob')).toBe(23);
});

test('a spell with no legal target does nothing at all (608.2b)', () => {
  const game = swords().cast('Swords to Plowshares', 'Hill Giant').cast('Lightning Bolt', 'Hill Giant').resolve();
  expect([game.life('alice'), game.life('bob')]).toEqual([20, 20]);
  expect(game.graveyard('alice')).toEqual(['Swords to Plowshares']);
  expect(game.events('removedFromStack')).toMatchObject([{ rule: '608.2b' }]);
});

test("hexproof stops an opponent's spell, and not its controller's (702.11b)", () => {
  const game = swords();
  expect(game.cast('Swords to Plowshares', 'Gladecover Scout').refusal()).toMatchObject({
    code: 'illegal_action',
    rule: '702.11b',
  });
  expect(game.cast('Lightning Bolt', 'Gladecover Scout').resolve().graveyard('bob')).toContain('Gladecover Scout');
});

test('a spell with one legal target left resolves, and the lost share is not dealt (608.2b, 601.2d)', () => {
  const game = play({
    alice: { battlefield: ['Island', '2 Mountain'], hand: ['Electrolyze'], library: ['Forest'] },
    bob: { battlefield: ['Grizzly Bears', 'Mountain'], hand: ['Lightning Bolt'] },
  });
  game.cast('Electrolyze', 'Grizzly Bears', 'bob').cast('Lightning Bolt', 'Grizzly Bears').resolve();
  expect(game.life('bob')).toBe(19);
  expect(game.hand('alice')).toEqual(['Forest']);
});

test('a creature that has died deals damage with the lifelink that it last had (702.15c, 608.2h)', () => {
  const game = play({
    alice: { battlefield: ['Child of Night', '3 Mountain'], hand: ['Arcbond'] },
    bob: { battlefield: ['Mountain'], hand: ['Lightning Bolt'] },
  });
  game.cast('Arcbond', 'Child of Night').resolve().cast('Lightning Bolt', 'Child of Night').resolve();
  expect(game.graveyard('alice')).toContain('Child of Night');
  expect([game.life('alice'), game.life('bob')]).toEqual([23, 17]);
});

const banishing = () =>
  play({
    alice: { battlefield: ['3 Plains'], hand: ['Banishing Light'] },
    bob: { battlefield: ['Grizzly Bears', '2 Plains'], hand: ['Disenchant'] },
  }).cast('Banishing Light');

test('what is exiled "until" comes back at once, with no trigger (610.3)', () => {
  const game = banishing().resolve();
  expect(game.exile('bob')).toEqual(['Grizzly Bears']);
  expect(game.cast('Disenchant', 'Banishing Light').resolve(1).battlefield('bob')).toContain('Grizzly Bears');
});

test('if the "until" has already happened, the target never leaves (610.3b)', () => {
  const game = banishing().resolve(1);
  const { id } = game.permanent('Grizzly Bears');
  game.cast('Disenchant', 'Banishing Light').resolve();
  expect(game.battlefield('bob')).toContain('Grizzly Bears');
  expect(game.events('zoneChanged').filter(({ object }) => object === id)).toEqual([]);
});

test('a mode with no legal target is neither offered nor accepted (700.2a)', () => {
  const game = () =>
    play({ alice: { battlefield: ['Plains', 'Swamp', 'Forest', 'Grizzly Bears'], hand: ['Abzan Charm'] } });
  const { options } = game().cast('Abzan Charm').decision();
  expect(options.map(({ value }) => value)).toEqual(['2', '3']);
  expect(
    game()
      .cast('Abzan Charm', { modes: [1] })
      .refusal(),
  ).toMatchObject({ rule: '700.2a' });
});

test('by default a process that may be repeated without end is done once', () => {
  const game = play({}, { decisions: 'default' });
  expect(game.effect('You gain 1 life. You may repeat this process any number of times.').life('alice')).toBe(21);
});
