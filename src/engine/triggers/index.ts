export { checkStateTriggers, trigger, triggerMatches } from './fire.js';
export { matchTriggers } from './match.js';
export { putTriggersOnStack } from './to-stack.js';
