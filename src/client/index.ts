export type {
  CardNames,
  Health,
  ScenarioAnswer,
  ScenarioList,
  ScenarioSummary,
  StoredResolution,
} from '../http/schemas.js';
export { ArbiterError, type ReceivedProblem } from './arbiter-error.js';
export { ArbiterClient, type Decide } from './client.js';
export { withChoice } from './decisions.js';
export type { CallOptions, ClientOptions } from './transport.js';
export type * from './types.js';
