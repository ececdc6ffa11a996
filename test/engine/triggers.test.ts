import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { play } from '../support/play.js';

test('a creature that dies with another sees both deaths (101.4, 603.10a)', () => {
  const game = play({
    alice: { battlefield: ['Blood Artist', '2 Swamp'], hand: ['Accursed Marauder'] },
    bob: { battlefield: ['Grizzly Bears'] },
  });
  game.cast('Accursed Marauder').resolve().choose('Blood Artist', 'bob', 'bob');
  expect([game.life('alice'), game.life('bob')]).toEqual([22, 18]);
});

const outcaster = () =>
  play({
    alice: { battlefield: ['Rumbling Baloth', '3 Forest'], hand: ['Beastbond Outcaster'], library: ['Island'] },
    bob: { battlefield: ['3 Swamp'], hand: ['Murder'] },
  });

test('an intervening "if" that stays true lets the ability resolve (603.4)', () => {
  expect(outcaster().cast('Beastbond Outcaster').resolve().hand('alice')).toEqual(['Island']);
});

test('an intervening "if" is checked again on resolution (603.4)', () => {
  const game = outcaster().cast('Beastbond Outcaster').resolve(1).cast('Murder', 'Rumbling Baloth').resolve();
  expect(game.hand('alice')).toEqual([]);
  expect(game.events('removedFromStack')).toMatchObject([{ rule: '603.4' }]);
});

test('an ability whose "if" is false does not trigger, and the log says so (603.4)', () => {
  const game = outcaster().cast('Murder', 'Rumbling Baloth').resolve().cast('Beastbond Outcaster').resolve();
  expect(game.events('triggered')).toEqual([]);
  expect(game.events('notTriggered')).toMatchObject([{ rule: '603.4' }]);
});

test("the active player's triggers go on the stack first, and so resolve last (603.3b)", () => {
  const game = play({
    alice: { battlefield: ['Soul Warden', '2 Forest'], hand: ['Grizzly Bears'] },
    bob: { battlefield: ['Soul Warden'] },
  });
  const gains = game.cast('Grizzly Bears').resolve().events('lifeGained');
  expect(gains.map(({ player }) => player)).toEqual(['bob', 'alice']);
});

test('a player orders unlike triggers, and is not asked about like ones (603.3b)', () => {
  const wipe = (battlefield) => play({ alice: { battlefield } }).effect('Destroy all creatures.');
  expect(wipe(['Doomed Traveler', 'Blood Artist']).decision()).toMatchObject({ player: 'alice', rule: '603.3b' });
  expect(wipe(['3 Doomed Traveler']).resolve().permanents('Spirit')).toHaveLength(3);
});

test('a state trigger does not trigger again while it is on the stack (603.8)', () => {
  const game = play({
    alice: { battlefield: ['Emperor Crocodile', 'Grizzly Bears'] },
    bob: { battlefield: ['Mountain'], hand: ['Lightning Bolt'] },
  });
  game.cast('Lightning Bolt', 'Grizzly Bears').resolve(1);
  expect(game.state.stack).toHaveLength(1);
  expect(game.resolve().graveyard('alice')).toEqual(['Grizzly Bears', 'Emperor Crocodile']);
  expect(game.events('triggered')).toHaveLength(1);
});

test('a delayed trigger finds the card that its ability exiled, and returns a new object (603.7c, 400.7)', () => {
  const game = play({
    alice: { battlefield: ['3 Plains'], hand: ['Flickerwisp'] },
    bob: { battlefield: [{ card: 'Grizzly Bears', counters: { '+1/+1': 2 } }] },
  });
  game.cast('Flickerwisp').resolve().choose('Grizzly Bears');
  expect(game.exile('bob')).toEqual(['Grizzly Bears']);
  expect(game.advance('end').resolve().pt('Grizzly Bears')).toBe('2/2');
});

test.each([
  ['Panharmonicon', 22],
  ['Torpor Orb', 20],
])('%s changes how often an entering creature triggers (603.2d)', (artifact, life) => {
  const game = play({ alice: { battlefield: [artifact, 'Soul Warden', '2 Forest'], hand: ['Grizzly Bears'] } });
  expect(game.cast('Grizzly Bears').resolve().life('alice')).toBe(life);
});

const AGAIN =
  'causes a triggered ability of a permanent you control to trigger, that ability triggers an additional time.';
const DOUBLED = `If a creature entering or dying ${AGAIN}`;
const STOPPED = "Creatures entering or dying don't cause abilities to trigger.";
const SACRIFICE = 'Sacrifice a creature.';
const CREATE = 'Create a 1/1 white Soldier creature token.';

test.each([
  ['Whenever a creature dies', SACRIFICE, 2, 0],
  ['Whenever a creature leaves the battlefield', SACRIFICE, 2, 0],
  ['Whenever a card is put into your graveyard from anywhere', SACRIFICE, 2, 0],
  ['Whenever you sacrifice a creature', SACRIFICE, 1, 1],
  ['Whenever a creature is sacrificed', SACRIFICE, 1, 1],
  ['Whenever a token you control enters', CREATE, 2, 0],
  ['Whenever you create a token', CREATE, 1, 1],
  ['Whenever a creature enters or you sacrifice a creature', CREATE, 2, 0],
])('"%s": only a move itself is doubled or stopped, and not the act behind it', (trigger, text, doubled, stopped) => {
  const gain = (rule) => {
    const cards = custom(`${rule}\n${trigger}, you gain 1 life.`);
    const game = play({ cards, alice: { battlefield: ['Custom', 'Grizzly Bears'] } });
    return game.effect(text).resolve().life('alice') - 20;
  };
  expect([gain(DOUBLED), gain(STOPPED)]).toEqual([doubled, stopped]);
});

test('its own "from anywhere" ability triggers though dying causes none to (603.6c)', () => {
  const text = 'When this card is put into a graveyard from anywhere, you gain 1 life.';
  const cards = [...custom(STOPPED), creature('Relic', '1/1', text)];
  const game = play({ cards, alice: { battlefield: ['Custom', 'Relic'] } });
  expect(game.effect(SACRIFICE).resolve().life('alice')).toBe(21);
});

test('"that many", after "one or more creatures attack", counts the creatures', () => {
  const text = 'Whenever one or more creatures you control attack, you gain that much life.';
  const cards = [{ name: 'Muster', type_line: 'Enchantment', oracle_text: text }];
  const game = play({ cards, alice: { battlefield: ['Muster', 'Grizzly Bears', 'Hill Giant'] } });
  expect(game.attack('Grizzly Bears', 'Hill Giant').resolve().life('alice')).toBe(22);
});

const custom = (oracle_text, type_line = 'Enchantment') => [{ name: 'Custom', type_line, oracle_text }];

test('a state trigger with an "if" does not trigger once that is false (603.4, 603.8)', () => {
  const text = 'When you have no cards in hand, if this permanent is an enchantment, it becomes a 4/4 Bear creature.';
  const game = play({ cards: custom(text), alice: { battlefield: ['Custom'] } });
  expect(game.resolve().pt('Custom')).toBe('4/4');
  expect(game.events('triggered')).toHaveLength(1);
});

test('an ability that says that its card may be in the command zone works there (113.6b)', () => {
  const text = 'Whenever another creature enters, if ~ is in the command zone or on the battlefield, you gain 1 life.';
  const game = play({
    cards: custom(text),
    alice: { command: ['Custom'], battlefield: ['2 Forest'], hand: ['Grizzly Bears'] },
  });
  expect(game.cast('Grizzly Bears').resolve().life('alice')).toBe(21);
});

test('"each other player" leaves out the player that the trigger spoke of', () => {
  const game = play({
    cards: custom('Whenever a player casts a spell, each other player gains 5 life.'),
    alice: { battlefield: ['Custom', 'Hill Giant'] },
    bob: { battlefield: ['Mountain'], hand: ['Lightning Bolt'] },
  });
  game.cast('Lightning Bolt', 'Hill Giant').resolve();
  expect([game.life('alice'), game.life('bob')]).toEqual([25, 20]);
});

test('a coin that is not flipped is not lost (705.2)', () => {
  const text = 'You may flip a coin. If you lose the flip, you lose 3 life.';
  expect(play().effect(text).choose(false).life('alice')).toBe(20);
  expect(play().effect(text).choose(true, 'tails').life('alice')).toBe(17);
});

test('"the other creature" of a block stays the same after the Equipment has moved', () => {
  const text =
    'Whenever equipped creature blocks or becomes blocked by a creature, destroy the other creature.\n{0}: Attach this Equipment to target creature an opponent controls.\nEquip {0}';
  const game = play({
    cards: [card('Barb', 'Artifact — Equipment', text)],
    alice: { battlefield: ['Hill Giant', { card: 'Barb', attachedTo: 'Hill Giant' }] },
    bob: { battlefield: ['Grizzly Bears'] },
  });
  game.attack('Hill Giant').block(['Grizzly Bears', 'Hill Giant']);
  game.activate('Barb', { ability: 1 }).resolve();
  expect([game.graveyard('alice'), game.graveyard('bob')]).toEqual([[], ['Grizzly Bears']]);
});

test('a creature that an effect made blocked "was blocked this turn" (509.1h)', () => {
  const text = 'At end of combat, destroy each creature that blocked or was blocked this turn.';
  const game = play({ cards: [card('Heat', 'Enchantment', text)], alice: { battlefield: ['Hill Giant', 'Heat'] } });
  game.attack('Hill Giant').advance('declareBlockers');
  game.effect('Target unblocked attacking creature becomes blocked.').resolve().advance('end');
  expect(game.graveyard('alice')).toEqual(['Hill Giant']);
});

test('"kicks a spell" triggers for each time that the spell is kicked (702.33d)', () => {
  const cards = [
    card('Fan', 'Enchantment', 'Whenever a player kicks a spell, you gain 1 life.'),
    card('Cup', 'Artifact', 'Multikicker {1}'),
  ];
  const game = play({ cards, alice: { battlefield: ['Fan', '3 Forest'], hand: ['Cup'] } });
  expect(game.cast('Cup').choose(2).resolve().life('alice')).toBe(22);
});

test('a creature that exiles itself cannot then return as the target "from your graveyard"', () => {
  const text =
    'When this creature dies, exile it and return target creature card from your graveyard to the battlefield.';
  const game = play({ cards: [creature('Thief', '2/2', text)], alice: { battlefield: ['Thief'] } });
  game.effect('Destroy target creature.').resolve();
  expect([game.battlefield('alice'), game.graveyard('alice')]).toEqual([[], []]);
});
