import { STEP_NAMES } from '../../engine/turn/schedule.js';
import type { Story } from './closing.js';
import { bare } from './phrases.js';

// A request in which only time passes.

/** Who draws on the first turn is a question of its own (103.8). A skip is that only if the request ends just after it. */
function firstDraw({ game, state: { turn }, events }: Story): string {
  if (turn.number !== 1) return '';
  const skip = events.find(({ rule }) => rule === '103.8a');
  if (skip && turn.step === 'main1') return `: ${bare(skip.text)} (rule 103.8a)`;
  const draw = game.players.length > 2 && events.find(({ type, rule }) => type === 'cardDrawn' && rule === '504.1');
  return draw
    ? `: ${draw.player} draws on the first turn, as nobody skips that in a multiplayer game (rule 103.8c)`
    : '';
}

function skippedCombat({ state: { turn }, events }: Story): string {
  const steps = events.filter(({ type }) => type === 'stepBegan').slice(-2);
  return turn.step === 'endCombat' && steps[0]?.step === 'declareAttackers'
    ? ': with no attackers, there is no declare blockers or combat damage step (rule 508.8)'
    : '';
}

export function nothingToTell(story: Story): string {
  const { turn } = story.state;
  if (story.events.length === 0) return 'Nothing happens.';
  const holder = turn.priority === null ? '' : `, and ${turn.priority} has priority`;
  return `Nothing of note happens${firstDraw(story) || skippedCombat(story)}. It is ${turn.active}'s ${STEP_NAMES[turn.step]}${holder}.`;
}
