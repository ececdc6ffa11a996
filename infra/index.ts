export { ArbiterApi, type ArbiterApiProps } from './arbiter-api.js';
export type { ArbiterSettings } from './settings.js';
