import { expect, test } from 'vitest';
import { loadScenario } from '../../src/scenarios/load.js';
import { withoutRoutine } from '../../src/text/routine-events.js';
import { arbiter } from '../support/play.js';

const requestOf = (slug) => arbiter.parse(loadScenario(`scenarios/${slug}.yaml`).request);
const answerTo = (slug) => arbiter.resolve(requestOf(slug));

test.each([
  ['blood-moon-and-urborg', /^Urborg, Tomb of Yawgmoth is a legendary Mountain land, because of Blood Moon/],
  ['humility-counters-and-anthems', /Serra Angel is a 3\/3 with no abilities, because of Humility and Glorious Anthem/],
  ['tarmogoyf-and-lightning-bolt', /Tarmogoyf survives as a 3\/4 with 3 damage/],
  [
    'overrun-and-later-creatures',
    /Grizzly Bears gets \+3\/\+3 and gains trample until end of turn, because of Overrun/,
  ],
  ['deathtouch-and-trample', /tramples over to bob for 5, as with deathtouch .* \(rule 702\.2c\)/],
  [
    'trample-and-indestructible',
    /Darksteel Myr survives as a 0\/1 with 1 damage, because it is indestructible \(rule 702\.12b\)/,
  ],
  ['path-of-bravery-gains-once', /Combat damage is still to come/],
  ['furnace-and-dictate', /would deal 3 damage to bob, and that becomes 6, because of .*would deal 6 damage/],
  ['platinum-angel-dies', /Platinum Angel is destroyed by Disenchant\. bob loses the game/],
])('the summary of %s gives the ruling', (slug, ruling) => {
  expect(answerTo(slug).summary).toMatch(ruling);
});

test('a summary does not speak of the stack once the game is over', () => {
  expect(answerTo('whose-trigger-resolves-first').summary).toMatch(/bob wins.*bob is at 2 life\.$/);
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
