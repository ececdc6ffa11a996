export interface Dispute {
  /** The rule that the recording breaks. */
  rule: string;
  reason: string;
}

/** Recorded games, by id, whose expectation the Comprehensive Rules contradict. They never count as passed. */
export const DISPUTED: Readonly<Record<string, Dispute>> = {};
