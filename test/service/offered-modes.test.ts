import { describe, expect, test } from 'vitest';
import { card, creature } from '../support/made-up.js';
import { play } from '../support/play.js';

const casting = (oracle_text, lands) =>
  play({
    cards: [{ name: 'Plan', type_line: 'Sorcery', mana_cost: '{W}', oracle_text }],
    alice: { hand: ['Plan'], battlefield: [`${lands} Plains`] },
  }).cast('Plan');

test('no more escalated modes are offered than can be paid for (702.120a)', () => {
  const text = 'Escalate {1}\nChoose one or more —\n• You gain 1 life.\n• You gain 2 life.\n• You gain 4 life.';
  expect([1, 2, 3].map((lands) => casting(text, lands).decision().max)).toEqual([1, 2, 3]);
});

test('a mode whose cost cannot be paid is not offered, and too many together are a bad answer (700.2h)', () => {
  const game = casting('Spree\n+ {1} — You gain 1 life.\n+ {2} — You gain 2 life.\n+ {3} — You gain 4 life.', 3);
  expect(game.decision().options.map(({ value }) => value)).toEqual(['1', '2']);
  expect(game.fork().choose(['1', '2']).refusal().code).toBe('invalid_choice');
  expect(game.choose(['2']).resolve().life('alice')).toBe(22);
});

test('a spell is not listed if the only mode that can be paid for has no target (700.2a)', () => {
  const cards = [card('Plan', 'Sorcery', 'Spree\n+ {1} — Destroy target creature.\n+ {2} — You gain 2 life.')];
  const listed = (lands) => play({ cards, alice: { hand: ['Plan'], battlefield: [lands] } }).can('cast', 'Plan');
  expect(['1 Plains', '2 Plains'].map(listed)).toEqual([false, true]);
});

test('a target that makes the cost too high is not offered (601.2c, 601.2f)', () => {
  const oracle_text = 'This spell costs {2} less to cast if it targets a tapped creature.\nDestroy target creature.';
  const tapped = (card) => ({ card, id: card, tapped: true });
  const offered = (lands) =>
    play({
      cards: [{ name: 'Plan', type_line: 'Sorcery', mana_cost: '{2}{W}', oracle_text }],
      alice: { hand: ['Plan'], battlefield: [`${lands} Plains`] },
      bob: { battlefield: ['Ornithopter', tapped('Grizzly Bears'), tapped('Hill Giant')] },
    })
      .cast('Plan')
      .decision().options;
  expect(offered(1).map(({ value }) => value)).toEqual(['Grizzly Bears', 'Hill Giant']);
  expect(offered(3)).toHaveLength(3);
});

test('tapping too few to help with a cost is a bad answer, and no illegal action', () => {
  const game = play({
    cards: [{ name: 'Well', type_line: 'Enchantment', oracle_text: 'Waterbend {4}: You gain 1 life.' }],
    alice: { battlefield: ['Well', 'Plains', 'Grizzly Bears', 'Hill Giant', 'Ornithopter'] },
  }).activate('Well');
  expect(game.fork().choose(['Grizzly Bears', 'Hill Giant']).refusal().code).toBe('invalid_choice');
  expect(game.choose(['Grizzly Bears', 'Hill Giant', 'Ornithopter']).resolve().life('alice')).toBe(21);
});

test('a creature that can pay for no part of the cost is not offered for convoke (702.51a)', () => {
  const game = play({
    cards: [{ name: 'Cheer', type_line: 'Instant', mana_cost: '{R}', oracle_text: 'Convoke\nYou gain 1 life.' }],
    alice: { hand: ['Cheer'], battlefield: ['Mountain', 'Grizzly Bears', { card: 'Hill Giant', id: 'giant' }] },
  }).cast('Cheer');
  expect(game.decision().options.map(({ value }) => value)).toEqual(['giant']);
});

test('more targets than can be paid for are a bad answer, and no illegal action', () => {
  const text = 'This spell costs {1} more to cast for each target beyond the first.\nTap any number of target lands.';
  const game = play({
    cards: [{ name: 'Plan', type_line: 'Sorcery', mana_cost: '{2}', oracle_text: text }],
    alice: { hand: ['Plan'], battlefield: ['2 Plains'] },
  }).cast('Plan');
  const lands = game.decision().options.map(({ value }) => value);
  expect(game.choose(lands).refusal().code).toBe('invalid_choice');
});

test("a discount for targets that is another player's does not raise the X that is offered", () => {
  const discount = 'Each instant and sorcery spell you cast costs {1} less to cast for each creature it targets.';
  const game = play({
    cards: [
      { name: 'Plan', type_line: 'Sorcery', mana_cost: '{X}', oracle_text: 'You gain X life.' },
      { name: 'Sage', type_line: 'Enchantment', oracle_text: discount },
    ],
    alice: { hand: ['Plan'], battlefield: ['2 Plains'] },
    bob: { battlefield: ['Sage'] },
  }).cast('Plan');
  expect(game.decision().max).toBe(2);
});

describe('dead ends that only trying shows (601.2h)', () => {
  const cards = [
    card('Altar', 'Artifact', 'Sacrifice a creature: Add {C}.'),
    creature('Martyr', '1/1', '{1}, Sacrifice this creature: You gain 1 life.'),
    creature('Elf', '3/3', '{T}: Add {G}.'),
    card('Rally', 'Sorcery', 'Teamwork 2\nYou gain 1 life.', { mana_cost: '{G}' }),
    card('Plan', 'Sorcery', 'Target creature gets +1/+1 until end of turn.'),
    creature(
      'Terror',
      '5/5',
      'Spells your opponents cast that target this creature cost an additional 3 life to cast.',
    ),
  ];
  const named = (...names) => names.map((name) => ({ card: name, id: name }));
  const offered = (game) => game.decision().options.map(({ value }) => value);

  test('what the rest of the cost needs is not offered to a mana ability', () => {
    const game = play({ cards, alice: { battlefield: named('Altar', 'Martyr', 'Grizzly Bears', 'Hill Giant') } });
    expect(offered(game.activate('Martyr'))).toEqual(['Grizzly Bears', 'Hill Giant']);
  });

  test('a target for which the life cannot be paid is neither offered nor assumed (119.4)', () => {
    const setup = { cards, alice: { life: 2, hand: ['Plan'] }, bob: { battlefield: named('Terror', 'Hill Giant') } };
    expect(play(setup).cast('Plan').decision()).toMatchObject({
      options: [{ value: 'Hill Giant' }],
      default: 'Hill Giant',
    });
    const assumed = play(setup, { decisions: 'default' }).cast('Plan');
    expect(assumed.state.stack).toMatchObject([{ card: 'Plan', targets: ['Hill Giant'] }]);
  });

  test('the only source of mana is not among the creatures to tap, though it is the strongest', () => {
    const battlefield = named('Elf', 'Grizzly Bears', 'Ornithopter');
    const casting = () => play({ cards, alice: { hand: ['Rally'], battlefield } }).cast('Rally');
    expect(offered(casting().choose(true))).toEqual(['Grizzly Bears', 'Ornithopter']);
    expect(casting().choose(true, ['Elf']).refusal()).toMatchObject({ code: 'invalid_choice', pointer: '/choices/1' });
    expect(casting().choose(true, ['Grizzly Bears']).resolve().life('alice')).toBe(21);
  });
});
