import { describe, expect, test } from 'vitest';
import { play } from '../../support/play.js';

describe("X is the spell's for what happens as it enters, and 0 afterwards (107.3m)", () => {
  test('Endless One enters with X counters, and with none after Cloudshift', () => {
    const game = play({ alice: { battlefield: ['4 Plains'], hand: ['Endless One', 'Cloudshift'] } });
    expect(game.cast('Endless One', { x: 3 }).resolve().pt('Endless One')).toBe('3/3');
    expect(game.cast('Cloudshift', 'Endless One').resolve().graveyard('alice')).toContain('Endless One');
  });

  test("The Meathook Massacre's trigger uses X", () => {
    const game = play({
      alice: { battlefield: ['4 Swamp'], hand: ['The Meathook Massacre'] },
      bob: { battlefield: ['Grizzly Bears', 'Hill Giant'] },
    });
    game.cast('The Meathook Massacre', { x: 2 }).resolve();
    expect([game.graveyard('bob'), game.pt('Hill Giant'), game.life('alice')]).toEqual([['Grizzly Bears'], '1/1', 21]);
  });

  test('an X that is left open is asked, up to what can be paid', () => {
    const game = play({ alice: { battlefield: ['3 Swamp', 'Sol Ring'], hand: ['The Meathook Massacre'] } });
    expect(game.cast('The Meathook Massacre').decision()).toMatchObject({ form: 'number', min: 0, max: 3 });
  });
});

describe('{T} and {Q} (107.5, 107.6, 302.6)', () => {
  const having = (card, state, more = {}) =>
    play({ alice: { battlefield: [{ card, ...state }, '3 Plains'], ...more } });

  test('a tapped permanent cannot pay {T}', () => {
    const game = having('Prodigal Pyromancer').activate('Prodigal Pyromancer', 'bob').resolve();
    expect(game.life('bob')).toBe(19);
    expect(game.activate('Prodigal Pyromancer', 'bob').refusal().rule).toBe('107.5');
  });

  test('an untapped permanent cannot pay {Q}', () => {
    expect(having('Patrol Signaler').activate('Patrol Signaler').refusal().rule).toBe('107.6');
    const game = having('Order of Whiteclay', { tapped: true }, { graveyard: ['Grizzly Bears'] });
    expect(game.activate('Order of Whiteclay', 'Grizzly Bears').tapped('Order of Whiteclay')).toBe(false);
    expect(game.resolve().battlefield('alice')).toContain('Grizzly Bears');
  });

  test('summoning sickness stops both', () => {
    const pyromancer = having('Prodigal Pyromancer', { summoningSick: true });
    expect(pyromancer.activate('Prodigal Pyromancer', 'bob').refusal().rule).toBe('302.6');
    const signaler = having('Patrol Signaler', { summoningSick: true, tapped: true });
    expect(signaler.activate('Patrol Signaler').refusal().rule).toBe('302.6');
  });

  test('it is for creatures only, and only for those symbols', () => {
    expect(having('Sol Ring', { summoningSick: true }).activate('Sol Ring').mana('alice')).toBe('{C}{C}');
    expect(having('Blood Pet', { summoningSick: true }).activate('Blood Pet').mana('alice')).toBe('{B}');
  });
});

describe('the total cost (601.2f)', () => {
  const untapped = (game) => game.player('alice').battlefield.filter(({ tapped }) => !tapped).length;

  test('Trinisphere applies after Phyrexian mana is announced', () => {
    const setup = (lands) => ({
      alice: { battlefield: [lands], hand: ['Dismember'] },
      bob: { battlefield: ['Trinisphere', 'Hill Giant'] },
    });
    const game = play(setup('4 Swamp')).cast('Dismember', 'Hill Giant').choose('4 life');
    expect([game.life('alice'), untapped(game)]).toEqual([16, 1]);
    expect(play(setup('2 Swamp')).can('cast', 'Dismember')).toBe(false);
  });

  test('Goreclaw reduces only what its words cover', () => {
    const battlefield = ['Goreclaw, Terror of Qal Sisma', '7 Forest'];
    const game = play({ alice: { battlefield, hand: ['Grizzly Bears', 'Nyxbloom Ancient'] } });
    expect(untapped(game.cast('Grizzly Bears'))).toBe(6);
    expect(untapped(game.resolve().cast('Nyxbloom Ancient'))).toBe(2);
  });

  test('a commander costs {2} more for each earlier cast from the command zone (903.8)', () => {
    const command = [{ card: 'Grizzly Bears', commander: true, commanderCasts: 2 }];
    const game = play({ format: 'commander', alice: { battlefield: ['7 Forest'], command } }).cast('Grizzly Bears');
    expect(untapped(game)).toBe(1);
    expect(game.resolve().permanent('Grizzly Bears').commanderCasts).toBe(3);
  });
});

test('a new Karador gives its permission afresh (400.7)', () => {
  const karador = 'Karador, Ghost Chieftain';
  const game = play({
    alice: {
      battlefield: [karador, '3 Forest', 'Plains'],
      hand: ['Cloudshift'],
      graveyard: ['Llanowar Elves', 'Grizzly Bears'],
    },
  });
  expect(game.cast('Llanowar Elves').resolve().can('cast', 'Grizzly Bears')).toBe(false);
  game.cast('Cloudshift', karador).resolve().cast('Grizzly Bears').resolve();
  expect(game.battlefield('alice')).toContain('Grizzly Bears');
});

describe('timing and lands', () => {
  test('a creature cannot be cast with a spell on the stack', () => {
    const game = play({ alice: { battlefield: ['3 Taiga'], hand: ['Lightning Bolt', 'Grizzly Bears'] } });
    expect(game.cast('Lightning Bolt', 'bob').cast('Grizzly Bears').refusal().rule).toBe('117.1a');
  });

  test('one land a turn (305.2)', () => {
    const game = play({ alice: { hand: ['2 Forest'] } }).playLand('Forest');
    expect(game.playLand('Forest').refusal().rule).toBe('305.2b');
  });

  test('each half of a split card is listed, and its name picks it', () => {
    const game = play({ alice: { battlefield: ['Mountain', 'Island'], hand: ['Fire // Ice'] } });
    const faces = game.legalActions().flatMap(({ action }) => action.face ?? []);
    expect(faces).toEqual(['Fire', 'Ice']);
    expect(game.cast('Fire', 'bob').resolve().life('bob')).toBe(18);
  });
});

describe('what a spell takes onto the battlefield', () => {
  const creature = (name, mana_cost, oracle_text) => ({
    name,
    mana_cost,
    oracle_text,
    type_line: 'Creature',
    power: '1',
    toughness: '1',
  });

  test('an ability gained by copying has an X of 0 (107.3j)', () => {
    const cards = [
      creature('Mimic', '{X}', 'You may have this creature enter as a copy of any creature on the battlefield.'),
    ];
    const battlefield = [{ card: 'Endless One', counters: { '+1/+1': 1 } }, '2 Forest'];
    const game = play({ cards, alice: { battlefield, hand: ['Mimic'] } })
      .cast('Mimic', { x: 2 })
      .resolve()
      .choose(true);
    expect(game.graveyard('alice')).toEqual(['Mimic']);
  });

  test('an ability that the spell was given changes how it enters (400.7a, 614.12)', () => {
    const cards = [creature('Lord', '{1}', 'Whenever you cast a creature spell, it gains bloodthirst 3.')];
    const game = play({
      cards,
      alice: { battlefield: ['Lord', '2 Taiga'], hand: ['Lightning Bolt', 'Llanowar Elves'] },
    });
    expect(game.cast('Lightning Bolt', 'bob').resolve().cast('Llanowar Elves').resolve().pt('Llanowar Elves')).toBe(
      '4/4',
    );
  });
});
