export interface BreakerSettings {
  /** Failures in a row that open the breaker. */
  readonly failures: number;
  /** How long it stays open before it lets one call through to try again. */
  readonly pauseMs: number;
}

/** Stops calls to something that keeps failing, so that requests do not each wait for its time-out. */
export class Breaker {
  private failuresInRow = 0;
  private retryAt = 0;

  constructor(
    private readonly settings: BreakerSettings,
    private readonly now: () => number,
  ) {}

  /** Whether to make a call now. */
  admit(): boolean {
    if (this.failuresInRow < this.settings.failures) return true;
    if (this.now() < this.retryAt) return false;
    this.pause();
    return true;
  }

  succeeded(): void {
    this.failuresInRow = 0;
  }

  failed(): void {
    this.failuresInRow += 1;
    this.pause();
  }

  private pause(): void {
    this.retryAt = this.now() + this.settings.pauseMs;
  }
}
