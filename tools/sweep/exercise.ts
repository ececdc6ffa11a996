import type { CardData } from '../../src/model/card-data.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { Problem } from '../../src/state/problem.js';
import type { FullState, WireAction } from '../../src/state/schema/index.js';

/** The id of the card under test. */
const TESTED = 'tested';

const MANA = ['W', 'U', 'B', 'R', 'G', 'C'].map((type) => `{${type}}`.repeat(8)).join('');

const VANILLA = ['Grizzly Bears', 'Serra Angel', 'Ornithopter', 'Pacifism', 'Shock', 'Divination', 'Forest'];

/** A board with a target of most kinds on each side, cards in every zone, and mana of every type. */
function board(card: string, zone: 'hand' | 'battlefield' | 'graveyard'): object {
  const side = (id: string, own: Record<string, unknown[]>): object => ({
    id,
    life: 50,
    battlefield: [
      ...['Plains', 'Island', 'Badlands', 'Mountain', 'Snow-Covered Forest', 'Llanowar Elves', 'Serra Angel'],
      ...['Ornithopter', 'Glorious Anthem', { card: 'Walking Corpse', id: `${id}-corpse`, tapped: true }],
      ...['Bonesplitter', 'Holy Strength'].map((name) => ({ card: name, attachedTo: `${id}-corpse` })),
      ...(own.battlefield ?? []),
    ],
    hand: ['Forest', 'Raging Goblin', 'Shock', 'Opt', 'Memnite', 'Fervor', ...(own.hand ?? [])],
    graveyard: [...VANILLA, ...(own.graveyard ?? [])],
    library: [...VANILLA, '20 Island'],
  });
  return {
    players: [
      { ...side('alice', { [zone]: [{ card, id: TESTED }] }), mana: MANA },
      side('bob', { battlefield: ['Jace Beleren'] }),
    ],
  };
}

/** Something that must never happen: a crash, or a refusal of what the product itself returned or listed. */
export class Fault extends Error {}

/** A game that is sent through JSON at every step, with each open decision left to its default. */
class Table {
  isOver = false;
  state: FullState;

  constructor(
    private readonly arbiter: Arbiter,
    opening: object,
  ) {
    this.state = this.send(opening, []);
  }

  private send(state: object, actions: readonly object[], until = 'stackEmpty'): FullState {
    const request = { state, actions, options: { decisions: 'default', seed: 1, until } };
    const answer = this.arbiter.resolve(this.arbiter.parse(JSON.parse(JSON.stringify(request))));
    this.isOver = answer.status === 'gameOver';
    return answer.state;
  }

  act(actions: readonly object[], until?: string): void {
    if (this.isOver) return;
    try {
      this.state = this.send(this.state, actions, until);
    } catch (error) {
      const detail = error instanceof Problem ? `${error.code}: ${error.message}` : String(error);
      throw new Fault(`${JSON.stringify(actions)}: ${detail}`, { cause: error });
    }
  }

  private listed(player: string): ReturnType<Arbiter['legalActions']>['actions'] {
    if (this.isOver) return [];
    return this.arbiter.legalActions(this.arbiter.parseActions({ state: this.state, player })).actions;
  }

  /** What alice may do with the card under test. */
  options(): WireAction[] {
    return this.listed('alice')
      .map(({ action }) => action)
      .filter((action) => ('card' in action ? action.card : 'source' in action ? action.source : '') === TESTED);
  }

  fork(): Table {
    return new Table(this.arbiter, this.state);
  }

  /** Tries each of the card's activated abilities, and goes on with the last one's game. */
  useAbilities(): Table {
    const forks = this.options()
      .filter(({ type }) => type !== 'cast' && type !== 'playLand')
      .map((action) => {
        const fork = this.fork();
        fork.act([action], 'priority');
        fork.act([]);
        return fork;
      });
    const stays = ({ state }: Table): boolean => state.players[0]?.battlefield.some(({ id }) => id === TESTED) === true;
    return forks.findLast(stays) ?? this;
  }

  /** Goes to the player's next combat, in which all who can attack and one blocks, if that is legal. */
  fight(player: string): void {
    this.act([{ type: 'advance', step: 'beginCombat', player }]);
    const candidates = this.listed(player).find(({ action }) => action.type === 'attack')?.candidates ?? [];
    const attackers = candidates.map(({ id, against }) => ({ attacker: id, defender: against[0] }));
    if (attackers.length === 0 || !this.attempt({ type: 'attack', attackers })) return;
    const blocks = this.listed(player === 'alice' ? 'bob' : 'alice').find(({ action }) => action.type === 'block');
    const blocker = blocks?.candidates?.find(({ id }) => id === TESTED) ?? blocks?.candidates?.[0];
    const attacker = blocker?.against.find((id) => id === TESTED) ?? blocker?.against[0];
    if (blocker) this.attempt({ type: 'block', blocks: [{ blocker: blocker.id, attacker }] });
  }

  /** An action that nothing listed, and that the rules may well forbid. */
  attempt(action: object, until?: string): boolean {
    try {
      this.act([action], until);
      return true;
    } catch (error) {
      const cause = error instanceof Fault ? error.cause : undefined;
      if (cause instanceof Problem && cause.code === 'illegal_action') return false;
      throw error;
    }
  }
}

const isPlay = ({ type }: WireAction): boolean => type === 'cast' || type === 'playLand';

const MANA_AGAIN = { type: 'effect', player: 'alice', text: `Add ${MANA}.` };
const BLOCKED = [
  { type: 'attack', attackers: ['Serra Angel'] },
  { type: 'block', blocks: [{ blocker: 'Serra Angel', attacker: 'Serra Angel' }] },
];
const BOB_ATTACKS = [
  { type: 'advance', step: 'beginCombat', player: 'bob' },
  { type: 'attack', attackers: ['Serra Angel'] },
];

/** Moments at which a card that cannot be cast at once might be: in answer to a spell, or in combat. */
const OPENINGS: readonly (readonly object[])[] = [
  [],
  [{ type: 'cast', player: 'bob', card: 'Shock', targets: ['alice'] }],
  ...['Raging Goblin', 'Opt', 'Memnite', 'Fervor'].map((card) => [{ type: 'cast', player: 'alice', card }]),
  [{ type: 'activate', player: 'alice', source: 'Bonesplitter', targets: ['Serra Angel'] }],
  [{ type: 'cast', player: 'bob', card: 'Shock', targets: ['alice-corpse'] }],
  [{ type: 'attack', attackers: ['Serra Angel'] }, MANA_AGAIN],
  [...BLOCKED, MANA_AGAIN],
  [...BOB_ATTACKS, MANA_AGAIN],
  [...BOB_ATTACKS, { type: 'block', blocks: [{ blocker: 'Serra Angel', attacker: 'Serra Angel' }] }, MANA_AGAIN],
];

/** `played`: cast or played from hand. `placed`: a permanent that had to be put there. `idle`: neither could be done. */
export type Played = 'played' | 'placed' | 'idle';

function firstPlays(arbiter: Arbiter, { name }: CardData): Table[] {
  for (const opening of OPENINGS) {
    const table = new Table(arbiter, board(name, 'hand'));
    if (opening.length > 0) table.act(opening, 'priority');
    const plays = table.options().filter(isPlay);
    if (plays.length === 0) continue;
    if (opening.length === 0) table.useAbilities();
    return plays.map((action) => {
      const fork = opening.length > 0 ? new Table(arbiter, board(name, 'hand')) : table.fork();
      if (opening.length > 0) fork.act(opening, 'priority');
      fork.act([action], 'priority');
      fork.act([]);
      return fork;
    });
  }
  return [];
}

/** Plays a card in every way that is listed, uses its abilities, and runs two turns with combat. */
export function exercise(arbiter: Arbiter, card: CardData): Played {
  const plays = firstPlays(arbiter, card);
  const isPermanent = !/\b(Instant|Sorcery)\b/.test(card.card_faces?.[0]?.type_line ?? card.type_line ?? '');
  const start = plays[0] ?? new Table(arbiter, board(card.name, isPermanent ? 'battlefield' : 'graveyard'));
  let table = start.useAbilities();
  table.fight('bob');
  table.act([{ type: 'advance', step: 'main1', player: 'alice' }]);
  table = table.useAbilities();
  table.fight('alice');
  table.act([{ type: 'advance', step: 'upkeep' }]);
  table.fork();
  return plays.length > 0 ? 'played' : isPermanent ? 'placed' : 'idle';
}
