// Questions about an official ruling of a staple, or about a card, each drawn at random. Each board, and the rule that
// a judge would quote for it, was written before its summary was read. The labels are model-labelled.

export const cast = (card, targets?, more = {}) => ({ type: 'cast', card, targets, ...more });
export const activate = (source, targets?, more = {}) => ({ type: 'activate', source, targets, ...more });
export const attack = (...attackers) => ({ type: 'attack', attackers });
export const advance = (step) => ({ type: 'advance', step });
export const playLand = (card) => ({ type: 'playLand', card });
export const RESOLVE = { type: 'resolve' };
const LANDS = ['4 Plains', '4 Island', '4 Swamp', '4 Mountain', '4 Forest'];

/** Both players have lands of every color, and every open decision takes its default. */
export function ask(question, rules, { alice = {}, bob = {}, carol = undefined, choices = [], ...state }, ...actions) {
  const seat = (id, { battlefield = [], ...zones }) => ({ id, battlefield: [...battlefield, ...LANDS], ...zones });
  const players = [seat('alice', alice), seat('bob', bob), ...(carol ? [seat('carol', carol)] : [])];
  const request = { state: { players, ...state }, actions, choices, options: { decisions: 'default' } };
  return { question, rules: rules.split(' or '), request };
}

export const on = (...battlefield) => ({ battlefield });
export const holding = (hand, ...battlefield) => ({ hand: [hand].flat(), battlefield });
export const block = (blocker, attacker) => ({ type: 'block', blocks: [{ blocker, attacker }] });
export const whatIf = (text, targets?, player = 'alice') => ({ type: 'effect', text, targets, player });
export const ONE = { type: 'resolve', count: 1 };
export const SOLDIER = { token: '1/1 white Soldier creature token', id: 'soldier' };
export const MARKED = { card: 'Memnite', counters: { '+1/+1': 1 } };
export const ISAMARU = { card: 'Isamaru, Hound of Konda', commander: true };
export const HAWKS = { card: 'Suntail Hawk', summoningSick: true, count: 4 };

/** The same question without the lands, where they would change the answer. */
export function landless(asked) {
  for (const player of asked.request.state.players) player.battlefield.splice(-LANDS.length);
  return asked;
}

/** The same question in Two-Headed Giant: alice and ann against bob and ben. */
export function twoHeaded(asked, ann = {}) {
  const { state } = asked.request;
  const [alice, bob] = state.players;
  state.format = 'twoHeadedGiant';
  state.players = [alice, { id: 'ann', ...ann }, bob, { id: 'ben' }];
  return asked;
}

export const worn = (card, attachedTo) => ({ card, attachedTo });
export const BOBS_TURN = { active: 'bob' };
/** From here, the first priority is in alice's upkeep. */
export const UPKEEP = { step: 'untap' };
