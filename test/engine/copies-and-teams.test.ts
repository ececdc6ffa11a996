import { describe, expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';
import { twoFaced } from './casting/made-up.js';

const DEFAULTS = { decisions: 'default' } as const;
const mimic = (name, more = '') =>
  creature(name, '0/0', `You may have this creature enter as a copy of any creature on the battlefield${more}.`);

describe('Two-Headed Giant', () => {
  const teams = (text: string, step = 'main1') => {
    const players = ['alice', 'anna', 'bob', 'ben'].map((id) => ({
      id,
      team: id[0],
      battlefield: id === 'alice' ? ['Card'] : [],
    }));
    return play({ format: 'twoHeadedGiant', turn: { step }, cards: [enchantment('Card', text)], players }, DEFAULTS);
  };
  const lifeAfter = (text: string, player = 'alice') => teams(text, 'untap').advance('draw', { player }).life('alice');

  test('a shared step triggers an ability once, unless it speaks of "that player" (805.4d)', () => {
    expect(lifeAfter('At the beginning of your upkeep, you gain 1 life.')).toBe(31);
    expect(lifeAfter("At the beginning of each opponent's upkeep, you gain 1 life.", 'bob')).toBe(31);
    expect(lifeAfter("At the beginning of each player's upkeep, that player gains 1 life.")).toBe(32);
  });

  test('"during each player\'s turn, that player may" gives each teammate a use, and speaks of the user (805.4)', () => {
    const text =
      "During each player's turn, that player may play a land or cast a spell from among cards exiled with this enchantment. When they do, exile the top card of their library.";
    const exile = ['Forest', 'Mite', 'Island'].map((name) => ({ card: name, exiledWith: 'Card' }));
    const players = [
      { id: 'alice', battlefield: ['Card'], library: ['Fog'], exile },
      { id: 'anna', library: ['Blaze'] },
      { id: 'bob' },
      { id: 'ben' },
    ];
    const game = play({
      format: 'twoHeadedGiant',
      cards: [enchantment('Card', text), creature('Mite', '1/1')],
      players,
    });
    game.cast('Mite', { player: 'anna' }).resolve();
    expect([game.library('alice'), game.library('anna')]).toEqual([['Fog'], []]);
    expect(game.playLand('Island', { player: 'anna' }).refusal().code).toBe('illegal_action');
    expect(game.playLand('Forest', { player: 'alice' }).resolve().library('alice')).toEqual([]);
  });

  test('teammates cannot together pay more life than their team has (810.9b)', () => {
    const game = teams('{0}: Each player may pay 20 life.', 'main1').activate('Card').resolve();
    expect([game.life('alice'), game.life('bob')]).toEqual([10, 10]);
  });

  test("if one player can't get poison counters, their teammate can't (810.10c)", () => {
    const game = teams("You can't get poison counters.").effect('Target player gets a poison counter.', 'anna');
    expect(game.player('anna').counters).toBeUndefined();
  });

  test("setting each player's life total sets each team's once (810.9d)", () => {
    expect(teams('Hexproof').effect("Each player's life total becomes 10.").life('bob')).toBe(10);
  });

  test("if one player's life total can't change, their teammate can't pay life (810.9h)", () => {
    const game = teams("Your life total can't change.").effect('You may pay 2 life. If you do, draw a card.', {
      player: 'anna',
    });
    expect(game.hand('anna')).toEqual([]);
  });

  test('a team survives without life if one of its players does (810.8a)', () => {
    const game = teams("You don't lose the game for having 0 or less life.").effect('You lose 40 life.');
    expect(game.player('anna').lost).toBeUndefined();
  });

  test("a team's poison counters count once (810.10a)", () => {
    const game = teams('Hexproof').effect('Target player gets two poison counters.', 'ben');
    expect(game.effect('You gain 1 life for each poison counter your opponents have.').life('alice')).toBe(32);
  });
});

describe('copies of cards with two faces', () => {
  test('a copy of a flipped permanent is unflipped, and can flip (707.2, 707.3)', () => {
    const cards = [
      twoFaced('flip', creature('Pupil', '1/1', '{0}: Flip this creature.'), creature('Master', '4/4')),
      mimic('Mimic'),
    ];
    const game = play(
      { cards, alice: { hand: ['Mimic'] }, bob: { battlefield: [{ card: 'Pupil', face: 'Master' }] } },
      DEFAULTS,
    );
    expect(game.cast('Mimic').resolve().pt('Mimic')).toBe('1/1');
    expect(game.activate('Mimic').resolve().pass().pt('Mimic')).toBe('4/4');
  });

  test('the exceptions of a token copy hold on both its faces (707.8a)', () => {
    const cards = [twoFaced('transform', creature('Day', '1/1'), creature('Night', '3/3', 'Flying'))];
    const game = play({ cards, bob: { battlefield: [{ card: 'Day', face: 'Night' }] } });
    game
      .effect("Create a token that's a copy of target creature, except it has haste.", 'Night')
      .effect('Destroy all creatures your opponents control.');
    expect(game.keywords('Night')).toEqual(['flying', 'haste']);
    expect(game.effect('Transform target creature.', 'Night').keywords('Day')).toEqual(['haste']);
  });
});

test('the counters of a copy effect are lost to a later copy effect (707.9e)', () => {
  const cards = [mimic('Ego', ', except it enters with an additional +1/+1 counter on it'), mimic('Mimic')];
  const game = play({ cards, alice: { hand: ['Ego'], battlefield: ['Glorious Anthem', 'Mimic', 'Hill Giant'] } });
  expect(game.fork().cast('Ego').resolve().choose(true, 'Hill Giant').pt('Ego')).toBe('5/5');
  expect(game.cast('Ego').resolve().choose(true, 'Mimic', true, 'Hill Giant').pt('Ego')).toBe('4/4');
});

test('what a permanent exiles as it enters is not itself, nor a card that enters with it (614.13a)', () => {
  const cards = [
    creature('Ghoul', '1/1', 'As this creature enters, exile any number of creature cards from your graveyard.'),
  ];
  const game = play({ cards, alice: { graveyard: ['Ghoul', 'Hill Giant'] } });
  expect(
    game.effect('Return all creature cards from your graveyard to the battlefield.').battlefield('alice'),
  ).toHaveLength(2);
});

test('permanents that enter together get timestamps in an order of their controller’s choice, if it matters (613.7m)', () => {
  const sized = (name, size) => enchantment(name, `Creatures have base power and toughness ${size}.`);
  const cards = [sized('Small', '1/1'), sized('Large', '5/5')];
  const game = play({
    cards,
    alice: { battlefield: ['Hill Giant'], graveyard: ['Small', 'Large', 'Glorious Anthem'] },
  });
  game.effect('Return all enchantment cards from your graveyard to the battlefield.').choose(['Large', 'Small']);
  expect(game.pt('Hill Giant')).toBe('2/2');
});

test('of a commander that has mutated, only the commander goes to the command zone (903.9c)', () => {
  const cards = [
    creature('Mutant', '4/4', 'Mutate {0}'),
    card('Chief', 'Legendary Creature — Beast', '', { power: '1', toughness: '1' }),
  ];
  const game = play(
    { cards, format: 'commander', alice: { battlefield: [{ card: 'Chief', commander: true }], hand: ['Mutant'] } },
    DEFAULTS,
  );
  game
    .cast('Mutant', 'Chief', { using: 'mutate' })
    .resolve()
    .effect("Return target creature to its owner's hand.", 'Chief');
  expect([game.hand('alice'), game.zone('alice', 'command')]).toEqual([['Mutant'], ['Chief']]);
});
