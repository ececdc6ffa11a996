import type { Game } from '../../engine/game/game.js';
import { capitalised, listWords } from '../../engine/game/names.js';
import { STEP_NAMES } from '../../engine/turn/schedule.js';
import type { FullState, WireDecision, WireEvent } from '../../state/schema/index.js';
import { mainPoints } from './choose.js';
import { cite } from './cite.js';
import { standing } from './standing.js';

interface Story {
  game: Game;
  before: FullState;
  state: FullState;
  events: readonly WireEvent[];
  decision: WireDecision | undefined;
}

function sentence(words: string, rules: readonly string[], { players }: FullState): string {
  const cited = rules.length === 0 ? '' : ` (${rules.length > 1 ? 'rules' : 'rule'} ${listWords(rules)})`;
  const told = `${words}${cited}.`;
  return players.some(({ id }) => told.startsWith(id)) ? told : capitalised(told);
}

function isBeforeDamage({ combat, turn: { step } }: FullState): boolean {
  return (combat?.attackers.length ?? 0) > 0 && (step === 'declareAttackers' || step === 'declareBlockers');
}

/** Where things stand at the end. */
function closing({ before, state, decision }: Story): string[] {
  if (decision) return [`${decision.player ?? 'Chance'} must decide (rule ${decision.rule}): ${decision.prompt}`];
  const changes: string[] = [];
  for (const [seat, { id, life, mana, lost }] of state.players.entries()) {
    const earlier = before.players[seat];
    if (life !== earlier?.life) changes.push(`${id} is at ${life} life`);
    if (mana && mana !== earlier?.mana && !lost) changes.push(`${id} has ${mana.length > 60 ? 'mana' : mana} unspent`);
  }
  const told = changes.length > 0 ? [`In the end ${listWords(changes)}.`] : [];
  if (state.players.filter(({ lost }) => !lost).length < 2) return told;
  if (isBeforeDamage(state)) told.push('Combat damage is still to come: advance to a later step to deal it.');
  const { length } = state.stack;
  if (length > 0) told.push(`The stack holds ${length === 1 ? 'one object' : `${length} objects`}.`);
  return told;
}

function nothingToTell({ state: { turn }, events }: Story): string {
  if (events.length === 0) return 'Nothing happens.';
  const holder = turn.priority === null ? '' : `, and ${turn.priority} has priority`;
  return `It is ${turn.active}'s ${STEP_NAMES[turn.step]}${holder}.`;
}

/** The ruling in a few plain sentences: what happened, and the rules that decided it. */
export function summarise(story: Story): string {
  const { game, state, events, decision } = story;
  const points = mainPoints(game, events);
  const atEnd = decision || game.result ? [] : standing(game, events);
  const told = cite(points, atEnd, decision !== undefined).map(({ text, rules }) => sentence(text, rules, state));
  return told.concat(closing(story)).join(' ') || nothingToTell(story);
}
