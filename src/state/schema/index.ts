export * from './actions.js';
export * from './answers.js';
export * from './card.js';
export * from './requests.js';
export * from './state.js';
