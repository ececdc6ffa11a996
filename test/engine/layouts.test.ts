import { expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { play } from '../support/play.js';

const twoFaced = (layout: string, ...card_faces: { name: string }[]) => ({
  name: card_faces.map(({ name }) => name).join(' // '),
  layout,
  card_faces,
});

const TALE = 'I, II — You gain 1 life.\nIII — You gain 10 life.';

test('a Saga reads a chapter as it enters and in each first main phase, and then is sacrificed (714)', () => {
  const game = play({ cards: [card('Tale', 'Enchantment — Saga', TALE)], alice: { hand: ['Tale'] } });
  expect(game.cast('Tale').resolve().life('alice')).toBe(21);
  expect(game.advance('main1', { turn: 6 }).battlefield('alice')).toEqual(['Tale']);
  expect([game.resolve().life('alice'), game.graveyard('alice')]).toEqual([32, ['Tale']]);
});

test('read ahead skips the chapters before the chosen one (702.155a)', () => {
  const game = play({ cards: [card('Tale', 'Enchantment — Saga', `Read ahead\n${TALE}`)], alice: { hand: ['Tale'] } });
  expect(game.cast('Tale').resolve().choose(3).life('alice')).toBe(30);
});

test('a leveler has the size and the abilities of its level (711.2)', () => {
  const text = 'Level up {0}\nLEVEL 1-2\n3/3\nFlying\nLEVEL 3+\n5/5\nTrample';
  const game = play({ cards: [creature('Pupil', '1/1', text)], alice: { battlefield: ['Pupil'] } });
  const levelUp = () => [game.activate('Pupil').resolve().pt('Pupil'), game.keywords('Pupil').includes('flying')];
  expect([levelUp(), levelUp(), levelUp()]).toEqual([
    ['3/3', true],
    ['3/3', true],
    ['5/5', false],
  ]);
});

test("a Class gains its levels in order, and keeps each level's abilities (716.2a)", () => {
  const text = `{0}: Level 2
When this Class becomes level 2, you gain 2 life.
Creatures you control have flying.
{0}: Level 3
Creatures you control get +1/+1.`;
  const game = play({
    cards: [card('Course', 'Enchantment — Class', text)],
    alice: { battlefield: ['Course', 'Hill Giant'] },
  });
  expect(game.activate('Course', { ability: 2 }).refusal().code).toBe('illegal_action');
  game.activate('Course', { ability: 1 }).resolve().activate('Course', { ability: 2 }).resolve();
  expect([game.life('alice'), game.pt('Hill Giant'), game.keywords('Hill Giant')]).toEqual([22, '4/4', ['flying']]);
});

test('a Case is solved in the end step (719.3)', () => {
  const text = 'To solve — You control a Giant.\nSolved — Creatures you control get +1/+1.';
  const game = play({
    cards: [card('Riddle', 'Enchantment — Case', text)],
    alice: { battlefield: ['Riddle', 'Hill Giant'] },
  });
  expect([game.pt('Hill Giant'), game.advance('end').resolve().pt('Hill Giant')]).toEqual(['3/3', '4/4']);
});

test('a Spacecraft is a creature once it is stationed enough (721.2b)', () => {
  const ship = card('Ship', 'Artifact — Spacecraft', 'Station\n3+ | Flying', { power: '5', toughness: '4' });
  const game = play({ cards: [ship], alice: { battlefield: ['Ship', 'Hill Giant'] } });
  expect(game.permanent('Ship').current.types).toEqual(['Artifact']);
  expect(game.activate('Ship').resolve().pt('Ship')).toBe('5/4');
});

test('each door of a Room is unlocked by itself (709.5)', () => {
  const door = (name: string, life: number) =>
    card(name, 'Enchantment — Room', `When you unlock this door, you gain ${life} life.`);
  const game = play({
    cards: [twoFaced('split', door('Hall', 1), door('Attic', 10))],
    alice: { hand: ['Hall // Attic'] },
  });
  expect(game.cast('Hall // Attic', { face: 'Attic' }).resolve().life('alice')).toBe(30);
  expect(game.special('unlock', 'Hall // Attic').resolve().life('alice')).toBe(31);
  expect(game.can('special', 'Hall // Attic')).toBe(false);
});

test('a copy of a Room enters locked, and has both doors to unlock (709.5b-d)', () => {
  const door = (name: string) => card(name, 'Enchantment — Room', 'When you unlock this door, you gain 1 life.');
  const mirror = card(
    'Mirror',
    'Artifact',
    'You may have this artifact enter as a copy of any enchantment on the battlefield.',
  );
  const game = play({
    cards: [twoFaced('split', door('Hall'), door('Attic')), mirror],
    alice: { hand: ['Hall // Attic', 'Mirror'] },
  });
  game.cast('Hall').resolve().cast('Mirror').resolve().choose(true);
  expect(game.special('unlock', 'Mirror', { face: 'Attic' }).resolve().life('alice')).toBe(22);
  expect(game.permanent('Mirror').current?.name).toBe('Attic');
});

test('a copy of a Room spell enters with the door that was cast unlocked, and has the other (709.5d)', () => {
  const door = (name: string) => card(name, 'Enchantment — Room', 'When you unlock this door, you gain 1 life.');
  const game = play({ cards: [twoFaced('split', door('Hall'), door('Attic'))], alice: { hand: ['Hall // Attic'] } });
  game.cast('Attic').effect('Copy target spell.', 'Attic').resolve();
  expect(game.life('alice')).toBe(22);
  expect(game.legalActions().filter(({ action }) => action.type === 'special')).toHaveLength(2);
});

test('a Siege is attacked by its own controller, and cast transformed when it is defeated (310.9b, 310.12b)', () => {
  const siege = twoFaced(
    'transform',
    card('Raid', 'Battle — Siege', '', { defense: '3' }),
    creature('Victor', '4/4', '', { mana_cost: '' }),
  );
  const game = play({ cards: [siege], alice: { battlefield: ['Raid', 'Hill Giant'] } });
  game.attack({ attacker: 'Hill Giant', defender: 'Raid' }).advance('main2').choose(true);
  expect(game.pt('Victor')).toBe('4/4');
});

test('a flip card flips (710.2)', () => {
  const novice = creature('Novice', '1/1', 'Whenever this creature attacks, flip it.');
  const game = play({
    cards: [twoFaced('flip', novice, creature('Master', '3/3'))],
    alice: { battlefield: ['Novice'] },
  });
  expect(game.attack('Novice').advance('main2').life('bob')).toBe(17);
});

test('daybound follows day and night, which follow the spells of the last turn (702.145, 731.2)', () => {
  const wolf = twoFaced('transform', creature('Farmer', '1/1', 'Daybound'), creature('Wolf', '4/4', 'Nightbound'));
  const game = play({ cards: [wolf, creature('Pup', '1/1')], alice: { battlefield: ['Farmer'], hand: ['2 Pup'] } });
  expect(game.advance('main1', { turn: 4 }).pt('Wolf')).toBe('4/4');
  expect(game.cast('Pup').resolve().cast('Pup').resolve().advance('upkeep').pt('Farmer')).toBe('1/1');
});

test('a prepared creature lets its spell be cast once, as a copy (722.3c)', () => {
  const mage = twoFaced(
    'prepare',
    creature('Mage', '1/1', 'This creature enters prepared.'),
    card('Salve', 'Instant', 'You gain 3 life.'),
  );
  const game = play({ cards: [mage], alice: { hand: ['Mage'] } })
    .cast('Mage')
    .resolve();
  expect(game.fork().effect('Destroy target creature.', 'Mage').exile('alice')).toEqual([]);
  expect([game.cast('Salve').resolve().life('alice'), game.exile('alice'), game.graveyard('alice')]).toEqual([
    23,
    [],
    [],
  ]);
  expect(game.cast('Salve').refusal().code).toBe('illegal_action');
});
