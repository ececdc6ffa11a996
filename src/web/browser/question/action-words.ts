import type { Action, Choice } from '../../../client/index.js';
import { type Namer, STEP_WORDS } from '../../../text/objects.js';

export function actionWords(action: Action, name: Namer): string {
  const details = [
    'using' in action && action.using && action.using !== 'normal' && `with ${action.using}`,
    'x' in action && action.x !== undefined && `with X = ${action.x}`,
    'modes' in action && action.modes && `choosing mode ${action.modes.join(' and ')}`,
    'targets' in action && action.targets?.length && `→ ${action.targets.flat().map(name).join(', ')}`,
    action.player && `(${action.player})`,
  ];
  return [verbWords(action, name), ...details].filter(Boolean).join(' ');
}

function verbWords(action: Action, name: Namer): string {
  switch (action.type) {
    case 'cast':
      return `Cast ${action.face ?? name(action.card)}`;
    case 'activate':
      return `Activate ${name(action.source)}${typeof action.ability === 'string' ? ` “${action.ability}”` : ''}`;
    case 'playLand':
      return `Play ${action.face ?? name(action.card)}`;
    case 'special':
      return `${name(action.card)}: ${action.name.replace(/[A-Z]/g, ' $&').toLowerCase()}`;
    case 'attack': {
      const attackers = action.attackers.map((entry) => name(typeof entry === 'string' ? entry : entry.attacker));
      return `Attack with ${attackers.join(', ') || 'nothing'}`;
    }
    case 'block':
      return (
        action.blocks.map(({ blocker, attacker }) => `${name(blocker)} blocks ${name(attacker)}`).join('; ') ||
        'No blocks'
      );
    case 'pass':
      return 'Pass priority';
    case 'start':
      return 'Start the game';
    case 'resolve':
      return action.count ? `Resolve ${action.count} from the stack` : 'Resolve the stack';
    case 'advance':
      return `Go on to the ${STEP_WORDS[action.step]}`;
    case 'effect':
      return `What if: ${action.text}`;
    case 'concede':
      return 'Concede';
  }
}

export function isKeyed(choice: Choice): choice is Extract<Choice, { key: string }> {
  return typeof choice === 'object' && 'key' in choice && typeof choice.key === 'string';
}

export function choiceWords(choice: Choice, name: Namer): string {
  const answer = isKeyed(choice) ? choice.answer : choice;
  if (typeof answer === 'boolean') return answer ? 'Yes' : 'No';
  if (Array.isArray(answer)) return answer.map((item) => name(String(item))).join(', ') || 'None';
  if (typeof answer !== 'object') return name(String(answer));
  return Object.entries(answer)
    .map(([option, amount]) => `${amount} to ${name(option)}`)
    .join(', ');
}
