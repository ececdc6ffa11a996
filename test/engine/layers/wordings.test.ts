import { expect, test } from 'vitest';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

const enchanted = (text, host = 'Wonder', more = {}) =>
  play({
    cards: [card('Charm', 'Enchantment — Aura', `Enchant creature\n${text}`, more)],
    alice: { battlefield: [host, { card: 'Charm', attachedTo: host }] },
  });

test('"loses all other" keeps what the same effect gives', () => {
  const game = enchanted(
    'Enchanted creature is an Insect artifact creature with base power and toughness 0/1 and has indestructible, and it loses all other abilities, card types, and creature types.',
    'Archetype of Imagination',
  );
  expect(game.permanent('Archetype of Imagination').current).toMatchObject({
    types: ['Artifact', 'Creature'],
    subtypes: ['Insect'],
    keywords: ['indestructible'],
    power: 0,
  });
});

test('protection removes the Aura that gives it, unless the Aura says not (702.16c, 702.16n)', () => {
  const text = 'Enchanted creature has protection from white.';
  const white = { mana_cost: '{W}' };
  expect(enchanted(text, 'Wonder', white).graveyard('alice')).toEqual(['Charm']);
  expect(enchanted(`${text} This effect doesn't remove this Aura.`, 'Wonder', white).graveyard('alice')).toEqual([]);
});

test('"otherwise" holds whenever the condition does not', () => {
  const text = "Enchanted creature gets +2/+2 as long as it's blue. Otherwise, it gets -1/-1.";
  expect([enchanted(text).pt('Wonder'), enchanted(text, 'Hill Giant').pt('Hill Giant')]).toEqual(['4/4', '2/2']);
});

test('base power leaves out counters and bonuses (208.4b)', () => {
  const battlefield = [{ card: 'Grizzly Bears', counters: { '+1/+1': 1 } }, 'Hill Giant', 'Glorious Anthem'];
  const game = play({ alice: { battlefield } }).effect('Destroy all creatures with base power 2.');
  expect(game.graveyard('alice')).toEqual(['Grizzly Bears']);
});

test('a duration at the end of a sentence covers what comes before a choice', () => {
  const game = play({ alice: { battlefield: ['Hill Giant'] } });
  game.effect('Target creature gets +1/+1 and becomes the color of your choice until end of turn.', 'Hill Giant');
  expect(game.choose('blue').permanent('Hill Giant').current).toMatchObject({ power: 4, colors: ['U'] });
  expect(game.advance('upkeep').permanent('Hill Giant').current).toMatchObject({ power: 3, colors: ['R'] });
});

test('each effect keeps the color that was chosen for it', () => {
  const text = '{0}: Choose a color. This creature gains protection from the chosen color until end of turn.';
  const game = play({
    cards: [creature('Golem', '2/2', text)],
    alice: { battlefield: ['Golem', 'Mountain'], hand: ['Lightning Bolt'] },
  });
  game.activate('Golem').resolve().choose('red').activate('Golem').resolve().choose('blue');
  expect(game.cast('Lightning Bolt', 'Golem').refusal().rule).toBe('702.16b');
});

test('"the same is true for" gives each keyword by itself', () => {
  const text =
    'As long as a creature card with flying is in a graveyard, this creature has flying. The same is true for trample and haste.';
  const game = play({
    cards: [creature('Golem', '2/2', text)],
    alice: { battlefield: ['Golem'], graveyard: ['Colossal Dreadmaw'] },
  });
  expect(game.keywords('Golem')).toEqual(['trample']);
});

test('a reconfigured Equipment can be asked to come off (702.151a)', () => {
  const game = play({
    cards: [creature('Golem', '2/2', 'Reconfigure {0}', { type_line: 'Artifact Creature — Equipment' })],
    alice: { battlefield: ['Hill Giant', { card: 'Golem', attachedTo: 'Hill Giant' }] },
  });
  game.activate('Golem').choose('2').resolve();
  expect(game.permanent('Golem').current.types).toEqual(['Artifact', 'Creature']);
});

test('"unless" governs only what follows "then"', () => {
  const game = play().effect('You draw a card, then lose 3 life unless you pay 1 life.').choose(true);
  expect([game.hand('alice').length, game.life('alice')]).toEqual([1, 19]);
});

test('"for as long as it remains tapped" ends when it leaves (611.2b)', () => {
  const text = '{T}: Gain control of target creature for as long as this artifact remains tapped.';
  const game = play({
    cards: [card('Idol', 'Artifact', text)],
    alice: { battlefield: ['Idol'] },
    bob: { battlefield: ['Hill Giant'] },
  });
  expect(game.activate('Idol', 'Hill Giant').resolve().battlefield('bob')).toEqual([]);
  expect(game.effect('Destroy all artifacts.').battlefield('bob')).toEqual(['Hill Giant']);
});

test('hexproof from abilities stops an ability and no spell (702.11d)', () => {
  const game = play({
    cards: [creature('Golem', '4/4', 'Hexproof from activated and triggered abilities')],
    alice: { battlefield: ['Prodigal Pyromancer', 'Mountain'], hand: ['Lightning Bolt'] },
    bob: { battlefield: ['Golem'] },
  });
  expect(game.activate('Prodigal Pyromancer', 'Golem').refusal().code).toBe('illegal_action');
  expect(game.cast('Lightning Bolt', 'Golem').resolve().permanent('Golem').damage).toBe(3);
});

test('base power and toughness can be set to those of another, as they then are (611.2d)', () => {
  const text = "{0}: Change the base power and toughness of target creature to this creature's power and toughness.";
  const game = play({
    cards: [creature('Golem', '5/1', text)],
    alice: { battlefield: ['Golem', 'Hill Giant', 'Glorious Anthem'] },
  });
  expect(game.activate('Golem', 'Hill Giant').resolve().pt('Hill Giant')).toBe('7/3');
});
