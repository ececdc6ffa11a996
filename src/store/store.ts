/** A request and its answer, kept as the JSON texts that are served, so that a later release need not parse them. */
export interface Resolution {
  readonly id: string;
  readonly request: string;
  readonly answer: string;
  /** Seconds since the epoch, as DynamoDB's time to live wants. */
  readonly expiresAt: number;
}

export type ReadResult =
  { readonly status: 'found'; readonly resolution: Resolution } | { readonly status: 'absent' | 'unavailable' };

export type WriteResult = 'stored' | 'tooLarge' | 'unavailable';

/** Where resolutions outlive a process. It never rejects: a failure is a result. */
export interface Store {
  read(id: string): Promise<ReadResult>;
  write(resolution: Resolution): Promise<WriteResult>;
}

export interface StoreFailure {
  readonly operation: 'read' | 'write';
  /** `"Timeout"`, `"BreakerOpen"`, `"CorruptItem"`, or the name or code of the SDK's error. */
  readonly reason: string;
}
