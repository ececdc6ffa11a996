import type { ActivatedAbility } from '../../src/model/ability.js';
import type { CardData } from '../../src/model/card-data.js';
import { isMeldResult } from '../../src/model/characteristics.js';
import { someNode } from '../../src/model/walk.js';
import { compileCard } from '../../src/oracle/index.js';
import type { Arbiter } from '../../src/service/arbiter.js';
import { BOARDS, type Placing, standard, TESTED } from './boards.js';
import { MOMENTS, REFILL } from './moments.js';
import { type Listed, Table } from './table.js';

export interface Result {
  /** `played`: cast or played from hand. `placed`: a permanent that had to be put there. `idle`: neither was possible. */
  played: 'played' | 'placed' | 'idle';
  /** How many activated abilities it has. */
  abilities: number;
  /** The texts of those that no board and moment allowed. */
  unused: string[];
}

/** An activated ability, with the face that has it. */
interface Printed {
  ability: ActivatedAbility;
  face: string;
}

const subjectOf = ({ action }: Listed): string =>
  'card' in action ? action.card : 'source' in action ? action.source : '';
const isPlay = ({ action }: Listed): boolean => action.type === 'cast' || action.type === 'playLand';
const isUse = ({ action }: Listed): boolean => action.type === 'activate' || action.type === 'special';
const isTested = (listed: Listed): boolean => subjectOf(listed) === TESTED;

/** A label has the card's current name where the text has `~`. */
function isOf({ label, action }: Listed, { text }: ActivatedAbility): boolean {
  const pieces = text.split('~');
  return (
    action.type === 'activate' && pieces.every((piece) => label.includes(piece)) && label.endsWith(pieces.at(-1) ?? '')
  );
}

/** One card's way through the sweep. */
class Exercise {
  readonly printed: Printed[];
  readonly unused: Set<Printed>;
  /** Whether it has, gives or makes anything that could be activated. */
  private readonly hasUses: boolean;
  private readonly tried = new Set<string>();

  constructor(
    private readonly arbiter: Arbiter,
    private readonly card: CardData,
    /** The labels of what the standard board allows without the card. */
    private readonly furniture: ReadonlySet<string>,
  ) {
    const { faces } = compileCard(card);
    this.printed = faces.flatMap(({ name, abilities }) =>
      abilities.flatMap((ability) => (ability.kind === 'activated' ? [{ ability, face: name }] : [])),
    );
    this.unused = new Set(this.printed);
    this.hasUses = faces.some(({ abilities }) =>
      someNode(abilities, (node) => 'kind' in node && (node.kind === 'activated' || node.kind === 'specialAction')),
    );
  }

  open(state: object): Table {
    return new Table(this.arbiter, JSON.stringify(state));
  }

  /** The card on each board at each moment, for as long as the caller looks for one that suits it. */
  *settings(placing: Placing): Generator<Table> {
    for (const board of BOARDS) {
      const start = this.open(board(placing));
      for (const moment of MOMENTS) {
        const table = start.fork();
        if (moment.length === 0 || table.attempt(moment, 'priority')) yield table;
      }
    }
  }

  /** Plays it in every way that is listed at the first moment that allows any, and gives the first way's game. */
  play(): Table | undefined {
    for (const table of this.settings({ card: this.card, zone: 'hand' })) {
      const plays = table.listed('alice').filter((listed) => isTested(listed) && isPlay(listed));
      if (plays.length === 0) continue;
      this.useAbilities(table, isTested);
      return plays.map((listed) => table.after(listed))[0];
    }
    return undefined;
  }

  /** Uses each ability that is new, and gives the game of the last that left the card on the battlefield. */
  useAbilities(table: Table, isWanted = ({ label }: Listed) => !this.furniture.has(label), player = 'alice'): Table {
    if (!this.hasUses) return table;
    let last = table;
    for (const listed of table.listed(player)) {
      // A copy of the card has the same labels.
      const key = `${isTested(listed)} ${listed.label}`;
      if (!isUse(listed) || !isWanted(listed) || this.tried.has(key)) continue;
      this.tried.add(key);
      const next = table.after(listed);
      for (const printed of this.unused)
        if (isTested(listed) && isOf(listed, printed.ability)) this.unused.delete(printed);
      if (next.state?.players[0]?.battlefield.some(({ id }) => id === TESTED)) last = next;
    }
    // One ability may be what allows another.
    return last !== table && this.unused.size > 0 ? this.useAbilities(last, isWanted, player) : last;
  }

  /** Looks for a board and a moment for an ability that the standard game gave no chance. */
  seek(printed: Printed): void {
    const { ability, face } = printed;
    const [zone = 'battlefield'] = ability.zones;
    const [, level] = /: Level (\d)$/.exec(ability.text) ?? [];
    const entry = {
      ...(zone === 'battlefield' && this.card.card_faces && { face }),
      ...(level && { level: Number(level) - 1 }),
    };
    if (zone === 'stack') return;
    for (const table of this.settings({ card: this.card, zone, entry })) {
      for (const player of ability.activator ? ['alice', 'bob'] : ['alice']) this.useAbilities(table, isTested, player);
      if (!this.unused.has(printed)) return;
    }
  }
}

/** Goes to the player's next combat, in which all who can attack and one blocks, if that is legal. */
function fight(table: Table, player: string): void {
  table.act([{ type: 'advance', step: 'beginCombat', player }]);
  const candidates = table.listed(player).find(({ action }) => action.type === 'attack')?.candidates ?? [];
  const attackers = candidates.map(({ id, against }) => ({ attacker: id, defender: against[0] }));
  if (attackers.length === 0 || !table.attempt([{ type: 'attack', attackers }])) return;
  const blocks = table.listed(player === 'alice' ? 'bob' : 'alice').find(({ action }) => action.type === 'block');
  const blocker = blocks?.candidates?.find(({ id }) => id === TESTED) ?? blocks?.candidates?.[0];
  const attacker = blocker?.against.find((id) => id === TESTED) ?? blocker?.against[0];
  if (blocker) table.attempt([{ type: 'block', blocks: [{ blocker: blocker.id, attacker }] }]);
}

function runTurns(exercise: Exercise, start: Table): void {
  let table = start;
  fight(table, 'bob');
  if (exercise.unused.size > 0) {
    table.act([{ type: 'advance', step: 'main1', player: 'alice' }, REFILL]);
    table = exercise.useAbilities(table);
  }
  fight(table, 'alice');
  table.act([{ type: 'advance', step: 'upkeep' }]);
  table.act([]);
}

/** Gives a function that plays a card in every way that is listed, uses its abilities, and runs two turns with combat. */
export function exerciser(arbiter: Arbiter, withTurns: boolean): (card: CardData) => Result {
  const bare = new Table(arbiter, JSON.stringify(standard({ card: { name: 'Forest' }, zone: 'battlefield' })));
  const furniture = new Set(bare.listed('alice').map(({ label }) => label));
  return (card) => {
    const exercise = new Exercise(arbiter, card, furniture);
    const isPermanent = !/\b(Instant|Sorcery)\b/.test(card.card_faces?.[0]?.type_line ?? card.type_line ?? '');
    const played = isMeldResult(compileCard(card)) ? undefined : exercise.play();
    const start = played ?? exercise.open(standard({ card, zone: isPermanent ? 'battlefield' : 'graveyard' }));
    const table = exercise.useAbilities(start);
    if (withTurns) runTurns(exercise, table);
    for (const printed of exercise.unused) exercise.seek(printed);
    return {
      played: played ? 'played' : isPermanent ? 'placed' : 'idle',
      abilities: exercise.printed.length,
      unused: [...exercise.unused].map(({ ability }) => ability.text),
    };
  };
}
