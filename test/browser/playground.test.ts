import { exec } from 'node:child_process';
import { promisify } from 'node:util';
import { expect, test } from 'vitest';
import { EXAMPLE_REQUEST } from '../../src/http/example.js';
import {
  API_KEY,
  button,
  open,
  region,
  STAGE,
  screenshot,
  scrollsSideways,
  setRequest,
  settled,
  textOf,
} from './browser.js';

const SCENARIO = '#scenario=doubling-and-prevention-order';
const UNDECIDED = { ...EXAMPLE_REQUEST, choices: [] };

const after = (page, player) => region(region(page, 'After'), player);
const decision = (page) => page.getByRole('group', { name: 'Decision' });
const legal = (page, label) => page.getByRole('group', { name: 'Legal actions' }).getByRole('button', { name: label });
const game = (alice, bob, ...actions) => ({
  state: {
    players: [
      { id: 'alice', ...alice },
      { id: 'bob', ...bob },
    ],
  },
  actions,
});

async function add(page, player, text, zone = 'battlefield') {
  await page.getByLabel(`Zone for ${player}`).selectOption(zone);
  await page.getByRole('combobox', { name: `Add a card for ${player}` }).fill(text);
  await page.getByRole('combobox', { name: `Add a card for ${player}` }).press('Enter');
}

async function act(page, label) {
  await settled(page);
  const taken = await page.locator('.actions li').count();
  await button(region(page, 'Actions'), label).click();
  await page.locator('.actions li').nth(taken).waitFor();
  await settled(page);
}

async function copied(page, label) {
  await button(page, label).click();
  await page.getByText('Copied to the clipboard').waitFor();
  await page.keyboard.press('Escape');
  return page.evaluate(() => navigator.clipboard.readText());
}

test('a scenario is found by its cards, and opens with its answer', async () => {
  const page = await open();
  await page.locator('.starters a').first().waitFor();
  await screenshot(page, 'welcome');
  await page.getByRole('combobox', { name: 'Common scenarios' }).fill('mending hands pure flame axe');
  await page.getByRole('listbox').getByRole('option').first().click();
  await textOf(region(page, 'Before')).toContain('Quest for Pure Flame');
});

test('a decision is answered with a button, and can be taken back (616.1)', async () => {
  const page = await open();
  await setRequest(page, UNDECIDED);
  await decision(page).waitFor();
  await screenshot(page, 'decision');
  await button(decision(page), /Mending Hands/).click();
  await textOf(after(page, 'bob')).toContain('18 life');
  await screenshot(page, 'playground', { fullPage: true });
  await page.getByTitle('Choose again').click();
  await button(decision(page), /Quest for Pure Flame/).click();
  await textOf(after(page, 'bob')).toContain('14 life');
});

test.each([[['Resolve the stack']], [Array(4).fill('Pass priority')]])(
  'a decision is not asked again after %j',
  async (labels) => {
    const page = await open();
    await setRequest(page, UNDECIDED);
    await button(decision(page), /Mending Hands/).click();
    for (const label of labels) await act(page, label);
    await textOf(after(page, 'bob')).toContain('18 life');
    expect(await page.locator('.warning, .decision').count()).toBe(0);
  },
);

test('a response takes back the answers that it makes idle', async () => {
  const page = await open();
  const request = structuredClone(UNDECIDED);
  request.state.players[0].hand.push('Counterspell');
  request.state.players[0].battlefield.push('2 Island');
  await setRequest(page, request);
  await button(decision(page), /Mending Hands/).click();
  await page.getByLabel('Acting player').selectOption('alice');
  await act(page, 'Cast Counterspell');
  await button(decision(page), /Mending Hands/).click();
  await textOf(after(page, 'bob')).toContain('10 life');
  expect(await page.locator('.warning').count()).toBe(0);
});

test('every ending is shown side by side, and one can be followed', async () => {
  const page = await open();
  await setRequest(page, UNDECIDED);
  await button(page, 'Every ending').click();
  const endings = page.getByRole('region', { name: /^Ending/ });
  await expect.poll(() => endings.count()).toBe(2);
  expect((await endings.nth(0).boundingBox()).y).toBe((await endings.nth(1).boundingBox()).y);
  await screenshot(page, 'endings');
  await button(endings.filter({ hasText: '14 life' }), 'Follow this ending').click();
  await textOf(after(page, 'bob')).toContain('14 life');
});

test("the log nests effects under causes, with each rule's text a click away", async () => {
  const page = await open();
  await setRequest(page, EXAMPLE_REQUEST);
  await button(region(page, 'Log').locator('li li'), '120.3a').first().click();
  await textOf(page.getByRole('dialog')).toContain('A made-up rule about life.');
});

test('routine steps are folded away until they are asked for', async () => {
  const page = await open();
  await setRequest(page, EXAMPLE_REQUEST);
  await textOf(region(page, 'Log')).toContain('Lava Axe deals 2 damage');
  await textOf(region(page, 'Log')).not.toContain('Mountain becomes tapped');
  await button(page, /Show all \d+ steps/).click();
  await textOf(region(page, 'Log')).toContain('Mountain becomes tapped');
});

test('deployed, a scenario whose answer is "you can\'t" shows why without a key', async () => {
  const page = await open(`${STAGE}#scenario=menace-and-one-blocker`);
  await textOf(region(page, 'Answer').getByRole('alert')).toContain('two or more creatures');
});

test('a question on the first page opens with its ruling and its boards', async () => {
  const page = await open('/', { viewport: { width: 1360, height: 1120 } });
  await expect.poll(() => page.locator('.starters a').count()).toBe(8);
  await page.getByRole('link', { name: /Deathtouch with trample/ }).click();
  await textOf(after(page, 'bob')).toContain('15 life');
  await screenshot(page, 'scenario');
});

test('a board is built and played by keyboard alone', async () => {
  const page = await open();
  const tabTo = async (target) => {
    await target.waitFor();
    for (let presses = 0; !(await target.evaluate((element) => element === document.activeElement)); presses++) {
      expect(presses).toBeLessThan(150);
      await page.keyboard.press('Tab');
    }
  };
  const adder = page.getByRole('combobox', { name: 'Add a card for alice' });
  await tabTo(adder);
  await page.keyboard.type('2 mountain\n');
  await tabTo(page.getByLabel('Zone for alice'));
  await page.keyboard.press('h');
  await page.keyboard.press('Shift+Tab');
  await page.keyboard.type('lightning bo');
  await textOf(page.getByRole('listbox').getByRole('option')).toBe('Lightning Bolt');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await tabTo(legal(page, /Lightning Bolt/));
  await page.keyboard.press('Enter');
  await tabTo(button(decision(page), /bob/));
  await page.keyboard.press('Enter');
  await textOf(after(page, 'bob')).toContain('17 life');
});

test("a newcomer's slips each have a way on: a spell on the battlefield, and no mana for it", async () => {
  const page = await open();
  await add(page, 'alice', 'lightning bolt');
  await button(page, 'Put it in the hand').click();
  await button(page, 'Why not Lightning Bolt?').click();
  await textOf(page.getByRole('dialog').getByRole('alert')).toContain('{R}');
  await page.keyboard.press('Escape');
  await add(page, 'alice', '2 treasure tokens');
  await legal(page, 'Cast Lightning Bolt').waitFor();
  expect(await button(page, 'Why not').count()).toBe(0);
});

test('a land that cannot be played says why (305.2)', async () => {
  const page = await open();
  await setRequest(page, game({ hand: ['2 Forest'] }, {}, { type: 'playLand', card: 'Forest' }));
  await button(page, 'Why not Forest?').click();
  await textOf(page.getByRole('dialog').getByRole('alert')).toContain('305.2');
});

test('a deck with a commander makes a Commander game, and its library is counted', async () => {
  const page = await open();
  await button(page, 'Paste a decklist').click();
  const list = 'Commander\n1 Isamaru, Hound of Konda\n\nDeck\n1 Fog\n1 Shock\n1 Murder\n1 Island\n1 Swamp\n30 Plains';
  await page.getByRole('textbox', { name: 'Decklist' }).fill(list);
  await button(page, 'Add the cards').click();
  await textOf(after(page, 'alice')).toMatch(/40 life.*and 30 more/s);
});

test('on a phone, a question opens with its answer on the screen', async () => {
  const page = await open('/', { viewport: { width: 360, height: 740 }, hasTouch: true, isMobile: true });
  await page.getByRole('link', { name: /Blood Artist in a board wipe/ }).tap();
  await after(page, 'bob').waitFor();
  await expect.poll(async () => (await page.locator('.summary').boundingBox()).y).toBeLessThan(400);
});

test('a permanent shows its counters, its size now and its layers (613.4c)', async () => {
  const page = await open();
  await add(page, 'alice', 'Grizzly Bears');
  await button(region(page, 'Board'), 'Grizzly Bears').click();
  await page.getByLabel('Counters').fill('2 +1/+1');
  await screenshot(page, 'edit-card');
  await button(page, 'Save').click();
  await button(page, 'What if…').click();
  await page.getByLabel('A sentence of rules text').fill('Creatures you control get +1/+0 until end of turn.');
  await page.keyboard.press('Enter');
  await textOf(after(page, 'alice')).toMatch(/2 × \+1\/\+1\s+5\/4/);
  await button(after(page, 'alice'), /Grizzly Bears/).click();
  await textOf(page.getByRole('list', { name: 'Layers' })).toMatch(/7c/i);
  await screenshot(page, 'layers');
});

test('attackers and blockers are declared from their candidates', async () => {
  const page = await open();
  await setRequest(page, game({ battlefield: ['Hill Giant'] }, { battlefield: ['Grizzly Bears'] }));
  await legal(page, /attack/i).click();
  await page.getByRole('dialog').getByLabel('Hill Giant').selectOption({ label: 'attacks bob' });
  await button(page.getByRole('dialog'), 'Declare').click();
  await textOf(region(page, 'After')).toContain('Hill Giant attacks bob');
  await page.getByLabel('Acting player').selectOption('bob');
  await legal(page, /block/i).click();
  await page.getByRole('dialog').getByLabel('Grizzly Bears').selectOption({ label: 'blocks Hill Giant' });
  await button(page.getByRole('dialog'), 'Declare').click();
  await textOf(region(page, 'After')).toContain('blocked by Grizzly Bears');
  await button(page, 'Deal combat damage').click();
  await textOf(after(page, 'bob')).toMatch(/graveyard\s+Grizzly Bears/i);
  await button(page, 'Go on to…').click();
  await button(page.getByRole('dialog'), 'second main phase').click();
  await textOf(region(page, 'After')).toContain('second main phase');
});

test('damage is divided in a form that checks the total (510.1c)', async () => {
  const page = await open();
  const blocks = ['Grizzly Bears', 'Llanowar Elves'].map((blocker) => ({ blocker, attacker: 'Hill Giant' }));
  const actions = [
    { type: 'attack', attackers: ['Hill Giant'] },
    { type: 'block', blocks },
    { type: 'advance', step: 'main2' },
  ];
  await setRequest(
    page,
    game({ battlefield: ['Hill Giant'] }, { battlefield: ['Grizzly Bears', 'Llanowar Elves'] }, ...actions),
  );
  await decision(page)
    .getByLabel(/Grizzly Bears/)
    .fill('0');
  await decision(page)
    .getByLabel(/Llanowar Elves/)
    .fill('1');
  await button(page, 'Confirm').click();
  await textOf(decision(page)).toContain('add up to 1, not 3');
  await decision(page)
    .getByLabel(/Llanowar Elves/)
    .fill('3');
  await button(page, 'Confirm').click();
  await textOf(after(page, 'bob')).toMatch(/graveyard\s+Llanowar Elves$/i);
});

test('a pasted decklist fills a zone, and a misspelt name is put right with a click', async () => {
  const page = await open();
  await button(page, 'Paste a decklist').click();
  await page
    .getByRole('textbox', { name: 'Decklist' })
    .fill('Deck\n4x Grizly Bears (M10) 1\n\nSideboard\n2 Hill Giant');
  await page.getByLabel('Into').selectOption('hand');
  await button(page, 'Add the cards').click();
  await button(page, 'Use Grizzly Bears').click();
  await textOf(after(page, 'alice')).toMatch(/hand\s+4 Grizzly Bears$/i);
});

test("a custom card shows which lines are understood, and users' text stays text", async () => {
  const page = await open();
  const name = '<img src=x onerror=alert(1)>';
  await button(page, 'Custom card').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  await page.getByLabel('Type line').fill('Creature — Bird');
  await page.getByLabel('Power').fill('1');
  await page.getByLabel('Toughness').fill('3');
  await page.getByLabel('Rules text').fill('Flying\n<b>Juggle</b> three times.');
  await textOf(page.locator('.refused')).toContain('<b>Juggle</b> three times.');
  await textOf(page.locator('.understood')).toContain('Flying');
  await screenshot(page, 'custom-card');
  await button(page, 'Add the card').click();
  await button(page, 'Go on without these lines').click();
  await textOf(after(page, 'alice')).toContain(name);
  expect(await page.locator('img').count()).toBe(0);
});

test('a shared link and the copied curl command carry the request', async () => {
  const page = await open();
  await setRequest(page, JSON.parse(JSON.stringify(EXAMPLE_REQUEST).replaceAll('bob', "o'b $HOME")));
  await textOf(after(await open(await copied(page, 'Share link')), "o'b $HOME")).toContain('18 life');
  const { stdout } = await promisify(exec)(await copied(page, 'Copy as curl'), { env: { PATH: process.env.PATH } });
  expect(JSON.parse(stdout).state.players[1]).toMatchObject({ id: "o'b $HOME", life: 18 });
});

test('Back undoes an edit, and a reload loses nothing', async () => {
  const page = await open();
  for (const name of ['Forest', 'Island']) {
    await add(page, 'alice', name);
    await textOf(after(page, 'alice')).toContain(name);
  }
  await page.reload();
  await textOf(after(page, 'alice')).toContain('Island');
  await page.goBack();
  await textOf(after(page, 'alice')).not.toContain('Island');
  await textOf(after(page, 'alice')).toContain('Forest');
});

test('a broken link and bad JSON say what is wrong', async () => {
  const page = await open('/#request=abc');
  await textOf(page.getByRole('alert')).toContain('does not hold a request');
  await setRequest(page, { state: { players: [{ id: 'alice', hnad: [] }] } });
  await textOf(page.getByRole('dialog').getByRole('alert')).toContain('"hand"');
});

test('deployed, a scenario needs no key, an edit does, and the key is never shared', async () => {
  const page = await open(STAGE + SCENARIO);
  await textOf(after(page, 'bob')).toContain('life');
  await setRequest(page, EXAMPLE_REQUEST);
  await textOf(region(page, 'Answer')).toContain('needs an API key');
  await button(page, 'API key').click();
  await page.getByLabel('Key', { exact: true }).fill(API_KEY);
  await button(page, 'Save').click();
  await textOf(after(page, 'bob')).toContain('18 life');
  expect(await copied(page, 'Copy as curl')).toMatch(/\/prod\/v1\/resolve.*\$ARBITER_API_KEY/s);
  expect(await copied(page, 'Share link')).not.toContain(API_KEY);
});

test('it fits a phone, and takes taps', async () => {
  const page = await open('/', {
    viewport: { width: 360, height: 740 },
    hasTouch: true,
    isMobile: true,
    colorScheme: 'dark',
  });
  await setRequest(page, UNDECIDED);
  await button(decision(page), /Mending Hands/).tap();
  await textOf(after(page, 'bob')).toContain('18 life');
  expect(await scrollsSideways(page)).toBe(false);
  await screenshot(page, 'phone', { fullPage: true });
});
