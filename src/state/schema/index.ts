export * from './actions.js';
// Only the types: a request builds none of these schemas, which would slow a cold start.
export type * from './answers.js';
export * from './card.js';
export * from './past.js';
export * from './requests.js';
export * from './state.js';
