import type { Lease } from '../locks/lease.js';
import { isContention, type Refusal } from '../locks/refusal.js';
import type { Terms } from '../locks/terms.js';
import type { Partition } from '../quorum/partition.js';
import { Waiter } from '../waiting/waiter.js';
import type { Handle } from './handle.js';
import type { Holders } from './holders.js';
import { toError } from './reports.js';

/** A user's call for a lock. It turns the end of the wait into a handle, `null` or an error. */
export class LockCall extends Waiter {
  constructor(
    resources: readonly string[],
    terms: Terms,
    isTry: boolean,
    startMs: number,
    private readonly holders: Holders,
    private readonly resolve: (handle: Handle | null) => void,
    private readonly reject: (reason: unknown) => void,
  ) {
    super(resources, terms, isTry, startMs);
    holders.keepAlive.begin();
  }

  override granted(lease: Lease): void {
    this.holders.keepAlive.end();
    this.resolve(this.holders.add(lease, this.resources, this.startMs));
  }

  override refused(refusal: Refusal, partition: Partition, heldByQueue: boolean): void {
    this.holders.keepAlive.end();
    if (this.isTry && isContention(refusal)) {
      this.resolve(null);
    } else {
      const heldHere = heldByQueue || this.holders.isInTheWay(this.resources, refusal);
      this.reject(toError(refusal, partition, this, heldHere));
    }
  }

  override cancelled(reason: unknown): void {
    this.holders.keepAlive.end();
    this.reject(reason);
  }
}
