import { addEffortAgain, measured } from './effort.js';

/**
 * Remembers results by key. The latest are held on to, so that memory is bounded; an older one is still
 * found for as long as anything else holds it, so that one key never has two live results.
 */
export class Remembered<Value extends object> {
  private readonly known = new Map<string, { reference: WeakRef<Value>; effort: number }>();
  private readonly recent: Value[] = [];
  private next = 0;
  private sweepAt: number;

  constructor(private readonly capacity: number) {
    this.sweepAt = 2 * capacity;
  }

  get(key: string, make: () => Value): Value {
    const entry = this.known.get(key);
    const known = entry?.reference.deref();
    if (entry && known) {
      addEffortAgain(known, entry.effort);
      return known;
    }
    const { value, effort } = measured(make);
    if (this.known.size >= this.sweepAt) this.sweep();
    this.known.set(key, { reference: new WeakRef(value), effort });
    this.recent[this.next] = value;
    this.next = (this.next + 1) % this.capacity;
    return value;
  }

  private sweep(): void {
    for (const [key, { reference }] of this.known) if (!reference.deref()) this.known.delete(key);
    this.sweepAt = 2 * Math.max(this.capacity, this.known.size);
  }
}
