/** The contract's types, under the names that the package exports. */
export type { Rule } from '../catalog/catalog.js';
export type { CardData as Card } from '../model/card-data.js';
export type { CardAnswer as CardDetails } from '../service/lookup.js';
export type { ProblemCode, ProblemDocument } from '../state/problem.js';
export type {
  ActionsAnswer,
  ActionsRequest,
  CardSupport,
  CheckAnswer,
  CheckRequest,
  FullState,
  Outcome,
  OutcomesAnswer,
  Resolution,
  ResolveAnswer,
  ResolveRequest,
  Versions,
  WireAction as Action,
  WireAnswer as Answer,
  WireChoice as Choice,
  WireDecision as Decision,
  WireEvent as GameEvent,
  WireLegalAction as LegalAction,
  WireObject as GameObject,
  WireOptions as Options,
  WirePlayer as Player,
  WireRuling as Ruling,
  WireState as State,
  WireWarning as Warning,
} from '../state/schema/index.js';
