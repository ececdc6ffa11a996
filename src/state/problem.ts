/** The contract's error codes, each with its usual HTTP status and its title. */
export const PROBLEM_KINDS = {
  invalid_request: { status: 400, title: 'Invalid request' },
  unauthorized: { status: 401, title: 'Unauthorized' },
  not_found: { status: 404, title: 'Not found' },
  method_not_allowed: { status: 405, title: 'Method not allowed' },
  too_large: { status: 413, title: 'Request too large' },
  unknown_card: { status: 422, title: 'Unknown card' },
  unsupported_card: { status: 422, title: 'Unsupported card' },
  invalid_state: { status: 422, title: 'Invalid state' },
  illegal_action: { status: 422, title: 'Illegal action' },
  invalid_choice: { status: 422, title: 'Invalid choice' },
  limit_exceeded: { status: 422, title: 'Limit exceeded' },
  rate_limited: { status: 429, title: 'Rate limited' },
  internal: { status: 500, title: 'Internal error' },
} as const;

export type ProblemCode = keyof typeof PROBLEM_KINDS;
export type ProblemStatus = (typeof PROBLEM_KINDS)[ProblemCode]['status'] | 403 | 503;

export interface UnsupportedLine {
  card: string;
  line: string;
  reason?: string;
}

export interface ProblemDetails {
  /** A JSON pointer into the request; the whole request if absent. */
  pointer?: string;
  rule?: string;
  suggestions?: string[];
  /** With `unsupported_card`: each card and line. */
  cards?: UnsupportedLine[];
  /** With `too_large` and `limit_exceeded`: the limit's name. */
  limit?: string;
  requestId?: string;
  /** Only for the codes that have two statuses. */
  status?: ProblemStatus;
}

/** An RFC 9457 problem document. */
export interface ProblemDocument extends ProblemDetails {
  type: string;
  title: string;
  status: ProblemStatus;
  code: ProblemCode;
  detail: string;
  pointer: string;
}

/** A refusal that the contract names. Anything else thrown is a fault of ours. */
export class Problem extends Error {
  override readonly name = 'Problem';
  readonly code: ProblemCode;
  readonly status: ProblemStatus;
  readonly details: ProblemDetails;

  constructor(code: ProblemCode, detail: string, details: ProblemDetails = {}) {
    // A sentence that ends by quoting one needs no second full stop.
    super(detail.replace(/(\w[.!?]["”])\.(?= |$)/g, '$1'));
    this.code = code;
    this.status = details.status ?? PROBLEM_KINDS[code].status;
    this.details = details;
  }

  toJSON(): ProblemDocument {
    const { status: _status, pointer = '', ...rest } = this.details;
    return {
      type: `urn:mtg-arbiter:problem:${this.code}`,
      title: PROBLEM_KINDS[this.code].title,
      status: this.status,
      code: this.code,
      detail: this.message,
      pointer,
      ...rest,
    };
  }
}

/** The JSON pointer (RFC 6901) of a path. */
export function pointerTo(...path: readonly PropertyKey[]): string {
  return path.map((part) => `/${String(part).replaceAll('~', '~0').replaceAll('/', '~1')}`).join('');
}

/** A user's text for a message: quoted, and cut so that a huge input makes no huge error. */
export function quote(text: string): string {
  return JSON.stringify(text.length > 120 ? `${text.slice(0, 120)}…` : text);
}
