import { expect, test } from 'vitest';
import { hasSharedCards, sharedCatalog } from '../../tools/shared-cards.js';
import { type Play, play } from '../support/play.js';

// A short notation for what a real card should do. Each action resolves in full; open choices take their defaults.

/** The card under test, alice's Grizzly Bears and bob's Hill Giant, whose ids are `bears` and `giant`. */
export const IT = 'it';
export const BEARS = 'Grizzly Bears';
export const GIANT = 'Hill Giant';
export const WURM = 'Craw Wurm';

export const POOL = [...'WUBRGC'].map((type) => `{${type}}`.repeat(8)).join('');
const LIBRARY = ['Island', 'Forest', 'Craw Wurm', 'Shock', 'Plains', '10 Swamp'];

type Step = string | ((game: Play) => unknown);

const each = (game: Play, name: string) => {
  const found = game.permanents(name);
  expect(found.length, `${name} is on the battlefield`).toBeGreaterThan(0);
  return found;
};
const every = (test) => (game, name, wanted, more) => each(game, name).every((it) => test(it, wanted, more, game));
const words = ({ current }) => [...current.types, ...current.subtypes, ...current.supertypes, ...current.colors];
const sees = (game: Play, viewer: string, name: string) =>
  JSON.stringify(play({ ...game.state }, { viewer }, sharedCatalog()).answer.view.state).includes(name);

const FACTS: [RegExp, (game: Play, ...parts: string[]) => boolean][] = [
  [/^(alice|bob|carol) at (-?\d+)$/, (game, player, life) => game.life(player) === Number(life)],
  [/^(alice|bob) holds (\d+)$/, (game, player, size) => game.hand(player).length === Number(size)],
  [/^(alice|bob) has (\d+) (.+)$/, (game, player, n, kind) => (game.player(player).counters?.[kind] ?? 0) === +n],
  [/^(alice|bob) controls (.+)$/, (game, id, name) => game.player(id).battlefield.includes(game.permanent(name))],
  [/^(alice|bob) (graveyard|exile) (\d+)$/, (game, player, zone, size) => game.zone(player, zone).length === +size],
  [/^top is (.+)$/, (game, name) => game.library('alice')[0] === name],
  [/^spent (\d+)$/, (game, size) => game.mana('alice').length === POOL.length - 3 * Number(size)],
  [/^scried (\d+) times$/, (game, n) => game.events().filter(({ text }) => / scries /.test(text)).length === Number(n)],
  [/^(alice|bob) sees (.+)$/, (game, viewer, name) => sees(game, viewer, name)],
  [/^(alice|bob) cannot see (.+)$/, (game, viewer, name) => !sees(game, viewer, name)],
  [/^pool ?(.*)$/, (game, mana) => game.mana('alice') === mana],
  [/^(\d+) (.+)$/, (game, count, name) => game.permanents(name).length === Number(count)],
  [/^(.+) in (graveyard|exile|hand|library)$/, (game, name, zone) => game.all(name, [zone]).length > 0],
  [/^(.+) is (-?\d+\/-?\d+)$/, every(({ current }, size) => `${current.power}/${current.toughness}` === size)],
  [/^(.+) is (tapped|untapped)$/, every(({ tapped }, state) => (tapped ? 'tapped' : 'untapped') === state)],
  [/^(.+) is no (.+)$/, every((it, word) => !words(it).includes(word))],
  [/^(.+) is (.+)$/, every((it, list) => list.split(' ').every((word) => words(it).includes(word)))],
  [/^(.+) has (\d+) (.+)$/, every(({ counters }, n, kind) => (counters?.[kind] ?? 0) === Number(n))],
  [/^(.+) has (.+)$/, every(({ current }, list) => list.split(', ').every((it) => current.keywords.includes(it)))],
  [/^(.+) lacks (.+)$/, every(({ current }, keyword) => !current.keywords.includes(keyword))],
  [/^(.+) took (\d+)$/, every(({ damage }, amount) => (damage ?? 0) === Number(amount))],
  [/^(.+) on (.+)$/, every(({ attachedTo }, host, _, game) => attachedTo === game.permanent(host).id)],
];

function check(game: Play, fact: string): void {
  const [pattern, holds] = FACTS.find(([form]) => form.test(fact)) ?? [];
  if (!pattern) throw new Error(`"${fact}" is no fact.`);
  expect(holds(game, ...pattern.exec(fact).slice(1)), `${fact}\n${game.log()}`).toBe(true);
}

export function run(game: Play, script: Step[]): void {
  for (const step of script) {
    if (typeof step !== 'string') step(game);
    else for (const fact of step.split('; ')) check(game, fact);
  }
  expect(game.answer.status).not.toBe('decision');
}

function caseWith(zone: string) {
  return (card: string, ...script: (Step | object)[]) => {
    const {
      it,
      mine = [],
      theirs = [],
      alice = {},
      bob = {},
      ...state
    } = typeof script[0] === 'object' ? script.shift() : {};
    test.skipIf(!hasSharedCards())(card, () => {
      const own = { mana: POOL, library: LIBRARY, battlefield: [{ card: BEARS, id: 'bears' }, ...mine], ...alice };
      own[zone] = [{ card, id: IT, ...it }, ...(own[zone] ?? [])];
      const other = { mana: POOL, library: LIBRARY, battlefield: [{ card: GIANT, id: 'giant' }, ...theirs], ...bob };
      const options = { until: 'stackEmpty', decisions: 'default' };
      const game = play({ alice: own, bob: other, ...state }, options, sharedCatalog());
      run(game, script);
    });
  };
}

/** A case for a card that starts in alice's hand, on her battlefield or in her graveyard. */
export const held = caseWith('hand');
export const out = caseWith('battlefield');
export const buried = caseWith('graveyard');

export const cast =
  (...details) =>
  (game: Play) =>
    game.cast(IT, ...details);
export const casts =
  (card, ...details) =>
  (game: Play) =>
    game.cast(card, ...details);
export const use =
  (ability, ...details) =>
  (game: Play) =>
    game.activate(IT, ...details, { ability });
export const uses =
  (source, ...details) =>
  (game: Play) =>
    game.activate(source, ...details);
export const land =
  (card = IT, more = {}) =>
  (game: Play) =>
    game.playLand(card, more);
export const special =
  (name, more = {}) =>
  (game: Play) =>
    game.special(name, IT, more);
export const choose =
  (...answers) =>
  (game: Play) =>
    game.choose(...answers);
export const prefer =
  (...wishes) =>
  (game: Play) =>
    game.prefer(...wishes);
/** Alice's "what if". */
export const does =
  (text, ...details) =>
  (game: Play) =>
    game.effect(text, ...details, { player: 'alice' });
export const bobDoes =
  (text, ...details) =>
  (game: Play) =>
    game.effect(text, ...details, { player: 'bob' });
export const untap = does('Untap all permanents.');
/** Alice's pool is exactly this. */
export const only = (pool, more = {}) => ({ alice: { mana: pool, ...more } });
/** Alice holds these too. */
export const holding = (...hand) => ({ alice: { hand } });
/** Another line of play from here. The game then goes on without it. */
export const aside =
  (...script: Step[]) =>
  (game: Play) => {
    void game.state;
    run(game.fork(), script);
  };
/** Another line of play from the setup, while its stack still waits. */
export const atOnce =
  (...script: Step[]) =>
  (game: Play) =>
    run(game.fork(), script);
export const kill = (name) => does('Destroy target permanent.', name);
export const mana = does(`Add ${POOL}.`);
export const to =
  (step, player = 'alice') =>
  (game: Play) =>
    game.advance(step, { player });
export const attack =
  (...attackers) =>
  (game: Play) =>
    game.attack(...attackers);
export const block =
  (...blocks) =>
  (game: Play) =>
    game.block(...blocks);
/** Goes on to the end of this turn's combat. */
export const fight = (game: Play) => game.advance('main2');
export const cannot = (step) => (game: Play) => {
  step(game);
  expect(game.refusal().code).toBe('illegal_action');
};

/** Setup: bob's spell waits on the stack. */
export const answering = (card, ...targets) => ({ stack: [{ card, controller: 'bob', targets }] });
export const BOBS_TURN = { turn: { active: 'bob' } };
export const tapped = (card) => ({ card, tapped: true });
/** Setup: these cards are on top of alice's library. */
export const deck = (library, more = {}) => ({ alice: { library: [...library, '9 Swamp'], ...more } });
