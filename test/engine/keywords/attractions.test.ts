import { describe, expect, test } from 'vitest';
import { creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const attraction = (name, oracle_text) => ({ name, type_line: 'Artifact — Attraction', oracle_text });
const cards = [
  attraction('Spa', 'Visit — You gain 2 life.'),
  attraction('Booth', 'Visit — Draw a card.'),
  attraction(
    'Raffle',
    'Visit — Put a luck counter on Raffle. Then if there are two or more luck counters on Raffle, claim the prize!\n' +
      'Prize — You gain 5 life, then sacrifice Raffle and open an Attraction.',
  ),
  enchantment('Greeter', 'Whenever you open an Attraction, you gain 1 life.'),
  enchantment('Envy', 'Whenever you claim the prize of an Attraction, each opponent loses 3 life.'),
  enchantment('Lucky', 'Whenever you roll to visit your Attractions, if you roll a 6, you gain 7 life.'),
  enchantment('Mourner', 'Whenever an artifact is put into a graveyard from the battlefield, you gain 1 life.'),
  creature('Tourist', '1/1', "This creature gets +1/+1 for each Attraction you've visited this turn."),
];
const deck = (...names) => names.map((card) => ({ card, faceDown: true, lights: [2, 6] }));
const lit = (card, ...lights) => ({ card, lights });
const ROLL = 'Roll to visit your Attractions.';

describe('Attractions (701.51, 701.52, 702.159, 717)', () => {
  test('opening takes the top of the deck, with its lights, and nothing from the junkyard', () => {
    const game = play({ cards, alice: { battlefield: ['Greeter'], command: ['Raffle', ...deck('Spa', 'Booth')] } });
    game.effect('Open an Attraction.').resolve();
    expect(game.battlefield('alice')).toEqual(['Greeter', 'Spa']);
    expect([game.permanent('Spa').lights, game.life('alice')]).toEqual([[2, 6], 21]);
    game.effect('Open two Attractions.');
    expect(game.zone('alice', 'command')).toEqual(['Raffle']);
    expect(game.state.stack).toHaveLength(1);
  });

  test('without a deck nothing is opened, and a warning says how to give one', () => {
    const game = play().effect('Open an Attraction.');
    expect(game.events('noEffect')).toMatchObject([{ rule: '701.51a' }]);
    expect(game.answer.warnings[0].detail).toContain('faceDown');
  });

  test('"it" is what was opened', () => {
    const game = play({ cards, alice: { command: deck('Spa') } }).effect('Open an Attraction. Tap it.');
    expect(game.tapped('Spa')).toBe(true);
  });

  test('an unknown top card is refused', () => {
    const game = play({ alice: { command: [{ unknown: 9, faceDown: true }] } });
    expect(game.effect('Open an Attraction.').refusal().code).toBe('unsupported_card');
  });

  test('only the active player rolls as the main phase begins, and visits what is lit', () => {
    const game = play({
      cards,
      turn: { step: 'draw' },
      alice: { battlefield: [lit('Spa', 3, 6), lit('Booth', 2, 6)] },
      bob: { battlefield: [lit('Spa', 3)] },
    });
    game.advance('main1').choose(3).resolve();
    expect([game.life('alice'), game.life('bob'), game.hand('alice')]).toEqual([22, 20, []]);
  });

  test('a light that the state does not give is asked once', () => {
    const game = play({ cards, alice: { battlefield: ['Spa', 'Tourist'] } })
      .effect(ROLL)
      .choose(4);
    expect(game.decision()).toMatchObject({ kind: 'lit', rule: '717.1' });
    game.choose(true).resolve().effect(ROLL).choose(4).resolve().effect(ROLL).choose(5, false);
    expect([game.life('alice'), game.state.stack.length, game.pt('Tourist')]).toEqual([24, 0, '2/2']);
  });

  test('a roll to visit is made with no Attractions too, and its result can be read', () => {
    const game = play({ cards, alice: { battlefield: ['Lucky'] } });
    expect(game.effect(ROLL).choose(5).state.stack).toEqual([]);
    expect(game.effect(ROLL).choose(6).resolve().life('alice')).toBe(27);
  });

  test('the prize is a part of the visit ability, and only if it is claimed', () => {
    const game = play({ cards, alice: { battlefield: [lit('Raffle', 6), 'Envy'], command: deck('Spa') } });
    expect(game.effect(ROLL).choose(6).resolve().life('alice')).toBe(20);
    expect(game.battlefield('alice')).toEqual(['Raffle', 'Envy']);
    game.effect(ROLL).choose(6).resolve().resolve();
    expect([game.life('alice'), game.life('bob'), game.battlefield('alice')]).toEqual([25, 17, ['Envy', 'Spa']]);
  });

  test.each([
    ['Destroy target artifact.', 'command'],
    ["Return target artifact to its owner's hand.", 'command'],
    ['Exile target artifact.', 'exile'],
  ])('%s leaves it in the %s zone (717.6)', (text, zone) => {
    const game = play({ cards, alice: { battlefield: ['Spa', 'Mourner'] } }).effect(text, 'Spa');
    expect([game.zone('alice', zone), game.state.stack]).toEqual([['Spa'], []]);
  });

  test('a view hides the deck, and only an Attraction has lights', () => {
    const { view } = play({ cards, alice: { command: deck('Spa', 'Booth') } }, { viewer: 'alice' }).answer;
    expect(view.state.players[0].command).toEqual([{ unknown: 2 }]);
    expect(play({ cards, alice: { battlefield: [lit('Tourist', 6)] } }).refusal().code).toBe('invalid_state');
  });
});
