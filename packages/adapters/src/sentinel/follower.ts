import { type Address, formatAddress } from '../address.js';
import type { Open } from '../connection.js';

/** A deposed primary may be frozen, or answer as if nothing had happened, so polling is needed. */
const POLL_MS = 500;

export interface Primary {
  address: Address;
  /** Rises with each failover. */
  epoch: number;
  open: Open;
}

export interface Locator {
  locate(): Promise<Primary>;
  /** Called when the last connection has ended. */
  close?(): void;
}

/** Connects to the primary that `locator` names, and disconnects when it names another. */
export function follow(locator: Locator): Open {
  const checks = new Set<(latest: Primary) => void>();
  let timer: NodeJS.Timeout | undefined;
  const poll = async () => {
    // Losing the Sentinels is no reason to leave a primary that works.
    const latest = await locator.locate().catch(() => undefined);
    if (latest) for (const check of checks) check(latest);
  };

  return async (scope) => {
    let current: Primary | undefined;
    const check = (latest: Primary) => {
      // A Sentinel that missed the last failover must not undo it.
      if (!current || latest.epoch < current.epoch) return;
      const name = formatAddress(latest.address);
      if (name !== formatAddress(current.address)) scope.fail(new Error(`Failed over to ${name}`));
    };
    if (checks.size === 0) timer = setInterval(poll, POLL_MS).unref();
    checks.add(check);
    scope.signal.addEventListener('abort', () => {
      checks.delete(check);
      if (checks.size > 0) return;
      clearInterval(timer);
      locator.close?.();
    });
    current = await locator.locate();
    scope.signal.throwIfAborted();
    return current.open(scope);
  };
}
