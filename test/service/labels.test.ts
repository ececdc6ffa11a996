import { expect, test } from 'vitest';
import { card, creature, enchantment } from '../support/made-up.js';
import { play } from '../support/play.js';

const labelsOf = (it) => it.decision().options.map(({ label }) => label);
const whens = (it) => it.outcomes().outcomes.map(({ when }) => when.join(' '));

const twoBears = () =>
  play({
    turn: { step: 'beginCombat' },
    alice: { battlefield: ['Grizzly Bears', { card: 'Grizzly Bears', id: 'big', counters: { '+1/+1': 1 } }] },
  })
    .pass()
    .pass();

test('attackers of one name are told apart, and either label is an answer', () => {
  const [small, big] = labelsOf(twoBears());
  expect([small, big]).toEqual([expect.stringContaining('2/2'), expect.stringContaining('3/3')]);
  expect(twoBears().choose([big]).events('attacked')).toMatchObject([{ object: 'big' }]);
});

test('a label without its details still means the first such option', () => {
  const [attacked, other] = twoBears().choose(['Grizzly Bears attacks bob']).events('attacked');
  expect([attacked.object === 'big', other]).toEqual([false, undefined]);
});

test('unlike options that nothing else tells apart are numbered', () => {
  const cards = [creature('Ox', '2/2', '{0}: You gain 1 life. Activate only once each turn.')];
  const start = () =>
    play({ cards, alice: { battlefield: [{ card: 'Ox', id: 'used' }, 'Ox'] } }, { until: 'stackEmpty' })
      .activate('used')
      .effect('Sacrifice a creature.');
  const labels = labelsOf(start());
  expect(labels).toEqual(["Ox (alice's, 2/2) (first)", "Ox (alice's, 2/2) (second)"]);
  expect(start().choose(labels[0]).player('alice').graveyard).toMatchObject([{ id: 'used' }]);
  expect(start().choose("Ox (alice's, 2/2)").refusal().detail).toMatch(/Several unlike options/);
});

test.each([
  [
    'a commander',
    { format: 'commander', alice: { battlefield: [{ card: 'Grizzly Bears', commander: true }] } },
    (it) => it.effect('Destroy all creatures.'),
    ['alice puts Grizzly Bears into the command zone.', 'alice does not put Grizzly Bears into the command zone.'],
  ],
  [
    'a repeated cost',
    { cards: [card('Cup', 'Artifact', 'Multikicker {1}')], alice: { hand: ['Cup'], battlefield: ['Forest'] } },
    (it) => it.cast('Cup'),
    [
      'alice does not pay the optional cost "Multikicker {1}" for Cup.',
      'alice pays the optional cost "Multikicker {1}" for Cup once.',
    ],
  ],
  [
    'a Phyrexian symbol',
    {
      cards: [{ ...enchantment('Probe', ''), mana_cost: '{G/P}' }],
      alice: { hand: ['Probe'], battlefield: ['Forest'] },
    },
    (it) => it.cast('Probe'),
    ['alice pays {G} and no life for Probe.', 'alice pays no mana and 2 life for Probe.'],
  ],
])('the choice for %s is told as a deed', (_, setup, act, told) => {
  expect(whens(act(play(setup)))).toEqual(told);
});

test('triggers of one text say which permanent each is from', () => {
  const cards = [creature('Warden', '1/1', 'Whenever you gain life, put a +1/+1 counter on this creature.')];
  const it = play({ cards, alice: { battlefield: ['Warden', { card: 'Warden', tapped: true }] } });
  expect(labelsOf(it.effect('You gain 1 life.')).map((label) => label.includes('tapped'))).toEqual([false, true]);
});

test('cascade names the card that it offers', () => {
  const cards = [creature('Elf', '3/2', 'Cascade', { mana_cost: '{G}' }), creature('Ox', '2/2')];
  const it = play(
    { cards, alice: { hand: ['Elf'], battlefield: ['Forest'], library: ['Ox'] } },
    { until: 'stackEmpty' },
  );
  expect(it.cast('Elf').decision().prompt).toContain('"cast Ox without paying its mana cost"');
});
