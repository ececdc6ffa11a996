import fc from 'fast-check';
import { expect, test } from 'vitest';
import { card, creature } from '../../support/made-up.js';
import { play } from '../../support/play.js';

// The engine's search, against a model of a few sources that tries every activation in every order.

const ANY = [...'WUBRG'];
const land = (name, text) => card(name, 'Land', text);
const rock = (name, text) => card(name, 'Artifact', text);
const creaturesOf = (board) => board.permanents.filter(({ name }) => SOURCES[name].card.power);

/** `adds` gives the runs of mana to choose from. The other fields are costs. */
const SOURCES = {
  Field: { card: land('Field', '{T}: Add {W}.'), tap: true, adds: () => ['W'] },
  Bog: { card: land('Bog', '{T}: Add {B}.'), tap: true, adds: () => ['B'] },
  Elf: { card: creature('Elf', '1/1', '{T}: Add {G}.'), tap: true, adds: () => ['G'] },
  Myr: { card: creature('Myr', '1/1', '{T}: Add {U}.'), tap: true, adds: () => ['U'] },
  Bear: { card: creature('Bear', '2/2') },
  Signet: { card: rock('Signet', '{1}, {T}: Add {W}{U}.'), mana: 1, tap: true, adds: () => ['WU'] },
  Drum: {
    card: rock('Drum', '{T}, Tap an untapped creature you control: Add {U}.'),
    tap: true,
    takes: 'tap',
    adds: () => ['U'],
  },
  Altar: { card: rock('Altar', 'Sacrifice a creature: Add {C}{C}.'), takes: 'sacrifice', adds: () => ['CC'] },
  Crow: {
    card: creature('Crow', '1/1', '{1}, {Q}: Add one mana of any color.'),
    mana: 1,
    untap: true,
    adds: () => ANY,
  },
  Cradle: {
    card: land('Cradle', '{T}: Add {G} for each creature you control.'),
    tap: true,
    adds: (board) => ['G'.repeat(creaturesOf(board).length)],
  },
  Crypt: {
    card: land('Crypt', '{T}: Add {B} for each creature card in your graveyard.'),
    tap: true,
    adds: (board) => ['B'.repeat(board.dead)],
  },
  Cube: {
    card: rock('Cube', '{1}, {T}: Double the amount of each type of unspent mana you have.'),
    mana: 1,
    tap: true,
    adds: (board) => [board.pool],
  },
  Charm: { card: rock('Charm', '{T}: Add {C}. You gain 1 life.'), tap: true, life: -1, adds: () => ['C'] },
  Font: { card: land('Font', '{T}, Pay 2 life: Add {B}.'), tap: true, life: 2, adds: () => ['B'] },
  Hub: { card: land('Hub', '{T}, Pay {E}: Add {U}.'), tap: true, energy: 1, adds: () => ['U'] },
};

const changing = (board, at, change) => ({
  ...board,
  permanents: change
    ? board.permanents.with(at, { ...board.permanents[at], ...change })
    : board.permanents.toSpliced(at, 1),
});

/** Every board that is left once one creature has been tapped or sacrificed. */
function taking(board, how) {
  if (!how) return [board];
  return board.permanents.flatMap((one, at) => {
    if (!creaturesOf(board).includes(one) || (how === 'tap' && one.tapped)) return [];
    return [how === 'tap' ? changing(board, at, { tapped: true }) : { ...changing(board, at), dead: board.dead + 1 }];
  });
}

function activations(board, at) {
  const { name, tapped } = board.permanents[at];
  const { tap, untap, mana, takes, life = 0, energy = 0, adds } = SOURCES[name];
  if (!adds || (tap && tapped) || (untap && !tapped) || life > board.life || energy > board.energy) return [];
  const turned = tap || untap ? changing(board, at, { tapped: !tapped }) : board;
  const pools = mana ? [...new Set(board.pool)].map((type) => board.pool.replace(type, '')) : [board.pool];
  return pools
    .flatMap((pool) => taking({ ...turned, pool, life: board.life - life, energy: board.energy - energy }, takes))
    .flatMap((paid) => adds(paid).map((run) => ({ ...paid, pool: [...paid.pool, ...run].sort().join('') })));
}

function isPayable(start, cost, also) {
  const covers = ({ pool }) =>
    pool.length >= cost.length && ANY.every((type) => pool.split(type).length >= cost.join('').split(type).length);
  const boards = new Map([['', start]]);
  for (const board of boards.values()) {
    if (covers(board) && taking(board, also).length > 0) return true;
    for (const next of board.permanents.flatMap((_, at) => activations(board, at)))
      boards.set(JSON.stringify(next), next);
  }
  return false;
}

const ALSO = { tap: 'tap an untapped creature you control', sacrifice: 'sacrifice a creature' };

function gameWith(permanents, cost, also, life) {
  const text = `${also ? `As an additional cost to cast this spell, ${ALSO[also]}.\n` : ''}Scry 0.`;
  const spell = card('Spell', 'Sorcery', text, { mana_cost: cost.map((symbol) => `{${symbol}}`).join('') });
  const battlefield = permanents.map(({ name, tapped }) => ({ card: name, tapped }));
  const cards = [spell, ...Object.values(SOURCES).map((source) => source.card)];
  return play(
    { cards, alice: { life, counters: { energy: 1 }, hand: ['Spell'], battlefield } },
    { decisions: 'default' },
  );
}

test('a spell is listed and can be cast exactly when some order of mana abilities pays for it (601.2g)', () => {
  const permanent = fc.record({
    name: fc.constantFrom(...Object.keys(SOURCES)),
    tapped: fc.constantFrom(false, false, false, true),
  });
  const boards = fc.array(permanent, { minLength: 2, maxLength: 5, size: 'max' });
  const costs = fc.array(fc.constantFrom('1', '1', 'W', 'U', 'B', 'G'), { minLength: 1, maxLength: 4 });
  const extras = fc.constantFrom(undefined, undefined, 'tap', 'sacrifice');
  fc.assert(
    fc.property(boards, costs, extras, fc.constantFrom(1, 3, 20), (permanents, cost, also, life) => {
      // The other costs must be payable before any mana ability is used.
      fc.pre(also !== 'tap' || !permanents.some(({ name }) => name === 'Crow'));
      const payable = isPayable({ permanents, pool: '', dead: 0, life, energy: 1 }, cost, also);
      const game = gameWith(permanents, cost, also, life);
      expect(game.can('cast', 'Spell')).toBe(payable);
      if (payable) expect(game.cast('Spell').events('spellCast')).toHaveLength(1);
      else expect(game.cast('Spell').refusal().code).toBe('illegal_action');
    }),
    { seed: 2, numRuns: 1000 },
  );
}, 100000);

test('a creature that untaps for mana is tapped for another cost again and again (605.3a)', () => {
  const cards = [
    card('Spell', 'Sorcery', 'You gain 1 life.', { mana_cost: '{W}{U}{B}{R}{G}' }),
    creature('Crow', '1/1', '{2}, {Q}: Add one mana of any color.', { type_line: 'Artifact Creature — Scarecrow' }),
    rock(
      'Bench',
      'Tap an untapped creature you control: Add {C}{C}. Spend this mana only to cast artifact spells or activate abilities of artifacts.',
    ),
  ];
  const game = play({ cards, alice: { hand: ['Spell'], battlefield: ['Crow', 'Bench'] } });
  expect(game.cast('Spell').resolve().life('alice')).toBe(21);
});

test('an ability that untaps a land is no mana ability, so it cannot be used in a payment (605.1a)', () => {
  const cards = [
    card('Spell', 'Sorcery', 'You gain 1 life.', { mana_cost: '{G}{G}' }),
    creature('Tender', '1/1', '{T}: Untap target Forest.'),
  ];
  const game = play({ cards, alice: { hand: ['Spell'], battlefield: ['Tender', 'Forest'] } });
  expect(game.cast('Spell').refusal().rule).toBe('601.2h');
});

test('a card that is sacrificed for mana can then be exiled for delve (601.2g-h)', () => {
  const cards = [
    card('Spell', 'Sorcery', 'Delve\nYou gain 1 life.', { mana_cost: '{1}{U}' }),
    rock('Petal', '{T}, Sacrifice this artifact: Add one mana of any color.'),
  ];
  const game = play({ cards, alice: { hand: ['Spell'], battlefield: ['Petal'] } });
  expect(game.cast('Spell').resolve().exile('alice')).toEqual(['Petal']);
});

const costing = (mana_cost) => card('Spell', 'Sorcery', 'You gain 1 life.', { mana_cost });

test.each([
  ['Pay 1 life: Add {C}.', {}],
  ['{T}, Remove X storage counters from this artifact: Add X mana of any one color.', { storage: 80 }],
  [
    '{T}, Remove any number of storage counters from this artifact: Add {B} for each storage counter removed this way.',
    { storage: 80 },
  ],
])('"%s" pays for a cost of any size', (text, counters) => {
  const alice = { life: 100, hand: ['Spell'], battlefield: [{ card: 'Well', counters }] };
  const game = play({ cards: [costing('{75}'), rock('Well', text)], alice }, { decisions: 'default' });
  expect(game.cast('Spell').events('spellCast')).toHaveLength(1);
});

test('a land gives its own mana before it is sacrificed for more, and is then exiled for delve (601.2g)', () => {
  const cards = [
    card('Spell', 'Sorcery', 'Delve\nScry 0.', { mana_cost: '{3}' }),
    rock('Pit', 'Sacrifice a land: Add {B}.'),
  ];
  const game = play({ cards, alice: { hand: ['Spell'], battlefield: ['Pit', 'Forest'] } }, { decisions: 'default' });
  expect(game.cast('Spell').exile('alice')).toEqual(['Forest']);
});

test('restricted mana and a filter among many lands leave no doubt about a cost that is too high', () => {
  const cards = [
    costing('{13}'),
    rock('Dynamo', '{T}: Add {C}{C}. Spend this mana only to activate abilities.'),
    SOURCES.Signet.card,
  ];
  const battlefield = ['Dynamo', 'Signet', '2 Plains', '2 Island', '2 Swamp', '2 Mountain', '2 Forest'];
  expect(
    play({ cards, alice: { hand: ['Spell'], battlefield } })
      .cast('Spell')
      .refusal().code,
  ).toBe('illegal_action');
});

test('a search that cannot end is a limit, and never a cost that cannot be paid', () => {
  const cards = [
    card('Spell', 'Sorcery', 'Kicker {W}\nYou gain 1 life.'),
    rock('Spring', '{T}: Add {G}{G}.\n{1}, {Q}: Add {U}.'),
  ];
  const game = play({ cards, alice: { hand: ['Spell'], battlefield: ['Spring'] } });
  expect(game.cast('Spell').refusal()).toMatchObject({ code: 'limit_exceeded', limit: 'steps' });
});
