import { expect, test } from 'vitest';
import { loadScenario } from '../../src/scenarios/load.js';
import { withoutRoutine } from '../../src/text/routine-events.js';
import { arbiter } from '../support/play.js';

const requestOf = (slug) => arbiter.parse(loadScenario(`scenarios/${slug}.yaml`).request);
const answerTo = (slug) => arbiter.resolve(requestOf(slug));

test.each([
  ['blood-moon-and-urborg', /^Urborg, Tomb of Yawgmoth is a legendary Mountain land, because of Blood Moon/],
  [
    'humility-counters-and-anthems',
    /Serra Angel is a 3\/3 with no abilities, because of its counters, Humility and Glorious Anthem/,
  ],
  ['tarmogoyf-and-lightning-bolt', /Tarmogoyf survives.* a 3\/4 with 3 damage/],
  [
    'overrun-and-later-creatures',
    /^alice casts Overrun: Grizzly Bears gets \+3\/\+3 and gains trample until end of turn\./,
  ],
  ['deathtouch-and-trample', /tramples over to bob for 5, as deathtouch .* \(rule 702\.2c\)/],
  [
    'trample-and-indestructible',
    /Darksteel Myr survives as a 0\/1 with 1 damage, because it is indestructible \(rule 702\.12b\)/,
  ],
  ['path-of-bravery-gains-once', /Combat damage is still to come/],
  ['furnace-and-dictate', /but Furnace of Rath makes that 6, then Dictate.* makes that 12.* bob ends at 8 life/],
  [
    'platinum-angel-dies',
    /^Disenchant destroys Platinum Angel\. With Platinum Angel gone, .* bob loses the game.* alice wins the game/,
  ],
  [
    'spell-with-no-target-left',
    /In response, bob casts Unsummon, which returns Grizzly Bears to bob's hand.* Lightning Helix does not resolve/,
  ],
  [
    'clone-ignores-counters-and-auras',
    /^alice casts Clone, which enters the battlefield as a copy of Grizzly Bears \(rule 707\.5\)/,
  ],
  ['two-token-doublers', /would create 2 tokens, but .* makes that 8.* alice creates 8 Soldier Tokens\./],
  ['two-panharmonicons', /^When Elvish Visionary enters, its ability triggers 3 times.*: alice draws 3 cards in all/],
  [
    'persist-and-a-plus-counter',
    /as they cancel out.* is destroyed by lethal damage.* That triggers Kitchen Finks's persist ability.* with a -1\/-1 counter/,
  ],
  ['first-strike-in-a-fight', /Youthful Knight fights Grizzly Bears, dealing 2 damage and taking 2/],
  ['dividing-damage-among-blockers', /Hill Giant deals 1 combat damage to Grizzly Bears and 2 to Serra Angel/],
  [
    'commander-tax',
    /Isamaru, Hound of Konda, which enters the battlefield\. Isamaru costs \{4\} more in commander tax/,
  ],
  ['torbran-and-furnace', /^bob must decide \(rule 616\.1\): .* Before that, alice casts Lightning Bolt\.$/],
  // Shock is resolving as control changes, but does not change it.
  ['leaving-the-game-with-a-stolen-creature', /carol gains control of Serra Angel(?! with)/],
])('the summary of %s gives the ruling', (slug, ruling) => {
  expect(answerTo(slug).summary).toMatch(ruling);
});

test('once the game is over, a summary tells what is on the stack as too late, and not as still to come', () => {
  const { summary, state } = answerTo('whose-trigger-resolves-first');
  expect(state.stack).not.toEqual([]);
  expect(summary).toMatch(/bob wins the game\. The life that alice would gain [^.]* comes too late/);
  expect(summary).not.toMatch(/still holds/);
});

const effect = (text, targets?) => ({ type: 'effect', text, targets });
const cast = (card, ...targets) => ({ type: 'cast', card, targets });

test.each([
  [
    'one result, with its cause',
    [cast('Shock', 'bob')],
    'Shock deals 2 damage to bob, who ends at 18 life (rule 120.3a).',
  ],
  ['a spell that its result names', [cast('Murder', 'Hill Giant')], 'Murder destroys Hill Giant (rule 701.8a).'],
  [
    'a permanent that only enters',
    [cast('Grizzly Bears')],
    'alice casts Grizzly Bears, which enters the battlefield (rule 608.3a).',
  ],
  [
    'a "what if" with no result',
    [effect('If you control an artifact, you gain 2 life.')],
    'The "what if" resolves, but alice gains no life, because "if you control an artifact" is false (rule 608.2c).',
  ],
  [
    'like deeds of several players',
    [effect('Each player creates a Treasure token.')],
    /^alice and bob each create a Treasure/,
  ],
  ['many basic lands', [effect('Destroy all lands.')], /^The "what if" destroys 8 basic lands/],
])('a summary tells %s', (_, actions, summary) => {
  const battlefield = ['2 Mountain', '3 Swamp', '2 Forest', 'Island'];
  const players = [
    { id: 'alice', hand: ['Shock', 'Murder', 'Grizzly Bears'], battlefield },
    { id: 'bob', battlefield: ['Hill Giant'] },
  ];
  const told = arbiter.resolve(
    arbiter.parse({ state: { players }, actions, options: { decisions: 'default' } }),
  ).summary;
  if (typeof summary === 'string') expect(told).toBe(summary);
  else expect(told).toMatch(summary);
});

test('an ending names the effect that was chosen, without its text', () => {
  const endings = arbiter.outcomes(requestOf('torbran-and-furnace')).outcomes;
  expect(endings.find(({ state }) => state.players[1].life === 12).when[0]).toMatch(
    /^bob applies Furnace of Rath first to Lightning Bolt's 3 damage/,
  );
});

test('without routine steps, a log keeps what was paid and done, and every cause is in it', () => {
  const told = withoutRoutine(answerTo('tarmogoyf-and-lightning-bolt').events);
  expect(told.map(({ type }) => type)).toEqual(['manaPaid', 'spellCast', 'targeted', 'resolved', 'damageDealt']);
  expect(told.filter(({ cause }) => cause && !told.some(({ seq }) => seq === cause))).toEqual([]);
});

test('mana that is made for its own sake is not routine', () => {
  const { events } = answerTo('pithing-needle-and-mana-abilities');
  expect(withoutRoutine(events).map(({ type }) => type)).toContain('manaAdded');
});
