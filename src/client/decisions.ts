import type { ResolveRequest, WireAnswer, WireDecision } from '../state/schema/index.js';

/** The request to send next: the same one, with `decision` answered. */
export function withChoice<Request extends Pick<ResolveRequest, 'choices'>>(
  request: Request,
  decision: Pick<WireDecision, 'key'>,
  answer: WireAnswer,
): Request {
  return { ...request, choices: [...(request.choices ?? []), { key: decision.key, answer }] };
}
