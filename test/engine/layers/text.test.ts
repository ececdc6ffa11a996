import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const change = (what, kind, more = '') =>
  `Change the text of target ${what} by replacing all instances of one ${kind} with another${more}.`;
const COLOR = change('spell or permanent', 'color word');
const LAND_TYPE = change('spell or permanent', 'basic land type');
const CREATURE_TYPE = `${change('spell or permanent', 'creature type')} The new creature type can't be Wall.`;

test('a changed colour word changes what a static ability affects, and not the colour of the permanent (612.1)', () => {
  const game = play({
    cards: [card('Banner', 'Enchantment', 'Red creatures get +1/+1.', { mana_cost: '{R}' })],
    alice: { battlefield: ['Banner', 'Hill Giant', 'Grizzly Bears'] },
  });
  game.effect(COLOR, 'Banner').choose('red', 'green').advance('main1', { turn: 3 });
  expect([game.pt('Hill Giant'), game.pt('Grizzly Bears')]).toEqual(['3/3', '3/3']);
  expect(game.permanent('Banner').current?.colors).toEqual(['R']);
});

test('changes apply in timestamp order, and one that ends leaves the other (613.7)', () => {
  const game = play({
    cards: [enchantment('Banner', 'Black creatures get +1/+1.')],
    alice: { battlefield: ['Banner', 'Hill Giant', 'Grizzly Bears'] },
  });
  game.effect(COLOR, 'Banner').choose('black', 'red');
  const either = change('permanent', 'color word with another or one basic land type', ' until end of turn');
  game.effect(either, 'Banner').choose('color word', 'red', 'green');
  expect([game.pt('Hill Giant'), game.pt('Grizzly Bears')]).toEqual(['3/3', '3/3']);
  game.advance('upkeep');
  expect([game.pt('Hill Giant'), game.pt('Grizzly Bears')]).toEqual(['4/4', '2/2']);
});

test('a spell whose changed text no longer fits its target does not resolve (608.2b)', () => {
  const game = play({
    cards: [card('Doom', 'Instant', 'Destroy target nonblack creature.')],
    alice: { hand: ['Doom'], battlefield: ['Hill Giant'] },
  });
  game.cast('Doom', 'Hill Giant').effect(COLOR, 'Doom').choose('black', 'red').resolve();
  expect([game.battlefield('alice'), game.graveyard('alice')]).toEqual([['Hill Giant'], ['Doom']]);
});

test('a copy of a changed spell has the printed text (707.2)', () => {
  const game = play({
    cards: [card('Muster', 'Instant', 'Create a 1/1 green Elf creature token.')],
    alice: { hand: ['Muster'] },
  });
  game.cast('Muster').effect(CREATURE_TYPE, 'Muster').choose('Elf', 'Ooze');
  game.effect('Copy target spell.', 'Muster').resolve();
  expect(game.battlefield('alice')).toEqual(['Elf Token', 'Ooze Token']);
});

test('a change to a permanent spell goes on applying to the permanent (400.7a)', () => {
  const game = play({
    cards: [creature('Warden', '2/2', 'When this creature enters, you gain 1 life for each Forest you control.')],
    alice: { hand: ['Warden'], battlefield: ['2 Island'] },
  });
  game.cast('Warden').effect(LAND_TYPE, 'Warden').choose('Forest', 'Island').resolve();
  expect(game.life('alice')).toBe(22);
});

test('a basic land with a changed type taps for the new colour, and keeps its name (305.6, 612.2)', () => {
  const game = play({ alice: { battlefield: ['Forest'] } });
  game.effect(LAND_TYPE, 'Forest').choose('Forest', 'Plains').activate('Forest');
  expect(game.mana('alice')).toBe('{W}');
  expect(game.permanent('Forest').current).toMatchObject({ name: 'Forest', subtypes: ['Plains'] });
});

test('landwalk changes with its land type, but the colour that fear stands for is no word of the text', () => {
  const cards = [creature('Stalker', '2/2', 'Swampwalk'), creature('Dread', '2/2', 'Fear')];
  const game = play({
    cards,
    alice: { battlefield: ['Stalker', 'Dread'] },
    bob: { battlefield: ['Island', 'Hill Giant'] },
  });
  game.effect(LAND_TYPE, 'Stalker').choose('Swamp', 'Island').effect(COLOR, 'Dread').choose('black', 'red');
  game.attack('Stalker', 'Dread');
  expect(game.block(['Hill Giant', 'Stalker']).refusal().code).toBe('illegal_action');
  expect(game.block(['Hill Giant', 'Dread']).refusal().code).toBe('illegal_action');
});

test('a creature type changes in the type line and in the plural, but not in a name (612.2)', () => {
  const text = 'Other Merfolk get +1/+1.\nCreatures named Merfolk Friend get +0/+3.';
  const cards = [creature('Lord', '2/2', text, { type_line: 'Creature — Merfolk' }), creature('Merfolk Friend', '1/1')];
  const game = play({ cards, alice: { battlefield: ['Lord', 'Merfolk Friend', 'Grizzly Bears'] } });
  expect(game.fork().effect(CREATURE_TYPE, 'Lord').choose('Merfolk', 'Wall').refusal().code).toBe('invalid_choice');
  game.effect(CREATURE_TYPE, 'Lord').choose('Merfolk', 'Bear');
  expect([game.pt('Grizzly Bears'), game.pt('Merfolk Friend')]).toEqual(['3/3', '1/4']);
  expect(game.permanent('Lord').current?.subtypes).toEqual(['Bear']);
});

test('an ability that an effect gave is not changed (612.3)', () => {
  const game = play({ alice: { battlefield: ['Grizzly Bears', 'Mountain'], hand: ['Lightning Bolt'] } });
  game.effect('Target creature gains protection from red until end of turn.', 'Grizzly Bears');
  game.effect(COLOR, 'Grizzly Bears').choose('red', 'blue');
  expect(game.cast('Lightning Bolt', 'Grizzly Bears').refusal().rule).toBe('702.16b');
});

test('a changed ability has still been activated this turn (602.5b)', () => {
  const cards = [
    creature('Mage', '1/1', '{0}: Red creatures get +1/+0 until end of turn. Activate only once each turn.'),
  ];
  const game = play({ cards, alice: { battlefield: ['Mage'] } })
    .activate('Mage')
    .resolve();
  expect(game.effect(COLOR, 'Mage').choose('red', 'blue').can('activate', 'Mage')).toBe(false);
});

test('exchanged text boxes take their abilities along, and nothing else (612.5)', () => {
  const text = "As this creature enters, you may exchange its text box and another creature's.\nDefender";
  const cards = [creature('Trader', '5/3', text), creature('Chief', '1/1', 'Flying\nCreatures you control get +1/+0.')];
  const game = play({ cards, alice: { hand: ['Trader'] }, bob: { battlefield: ['Chief'] } });
  game.cast('Trader').resolve().choose(true).advance('upkeep');
  expect([game.pt('Trader'), game.keywords('Trader')]).toEqual(['6/3', ['flying']]);
  expect([game.pt('Chief'), game.keywords('Chief')]).toEqual(['1/1', ['defender']]);
});

test('the full text of a card includes its name and size, and a copy does not have it (612.6, 707.2)', () => {
  const text =
    'As long as the top card of your graveyard is a creature card, this creature has the full text of that card and has the text "{0}: Discard a card."\n{0}: Discard a card.';
  const game = play({
    cards: [creature('Mimic', '0/1', text)],
    alice: { battlefield: ['Mimic'], graveyard: ['Hill Giant'], hand: ['Forest'] },
  });
  expect(game.permanent('Mimic').current).toMatchObject({ name: 'Hill Giant', power: 3, colors: ['R'] });
  game.effect("Create a token that's a copy of target creature.", 'Mimic', { player: 'bob' });
  expect(game.battlefield('bob')).toEqual(['Mimic']);
  game.activate('Hill Giant').resolve();
  expect(game.permanents('Mimic').map(({ current }) => current?.power)).toEqual([0, 0]);
});
