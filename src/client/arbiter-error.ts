import type { ProblemDocument } from '../state/problem.js';

/** What lies between the client and Arbiter may answer with any status. */
export type ReceivedProblem = Omit<ProblemDocument, 'status'> & { status: number };

/** A refusal by the server. A network failure is thrown as `fetch` throws it. */
export class ArbiterError extends Error {
  override readonly name = 'ArbiterError';
  readonly status: number;
  /** Later releases may add codes. */
  readonly code: ProblemDocument['code'];

  constructor(readonly problem: ReceivedProblem) {
    super(problem.detail);
    this.status = problem.status;
    this.code = problem.code;
  }
}

const CODES_OF_STATUSES: Readonly<Record<number, ProblemDocument['code']>> = {
  401: 'unauthorized',
  403: 'unauthorized',
  404: 'not_found',
  413: 'too_large',
  429: 'rate_limited',
};

const DETAILS_OF_STATUSES: Readonly<Record<number, string>> = {
  429: 'The server is refusing requests for now (429): a rate or a quota is spent. Try again later.',
  502: 'The server could not be reached through its gateway (502). Try again.',
  503: 'The server is unavailable (503). Try again.',
  504: 'The server took too long to answer (504). Try again.',
};

/** The error for a reply that holds no answer. A proxy on the way may have sent anything, even a page of HTML. */
export function errorOf(response: Response, body: string): ArbiterError {
  const made: ReceivedProblem = {
    type: 'about:blank',
    title: response.statusText,
    status: response.status,
    code: CODES_OF_STATUSES[response.status] ?? 'internal',
    detail:
      DETAILS_OF_STATUSES[response.status] ??
      `The server answered ${response.status} with something other than Arbiter's JSON. Is the URL right?`,
    pointer: '',
  };
  try {
    return new ArbiterError({ ...made, ...JSON.parse(body) });
  } catch {
    return new ArbiterError(made);
  }
}
