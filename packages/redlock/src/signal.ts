import type { Handle } from '@quorumlock/core';
import type { RedlockAbortSignal } from './types.js';

/**
 * A signal that aborts if the lock is lost while its routine runs. The handle's own signal would
 * not do: it also aborts at the release, which programs would take for a loss.
 */
export function signalFor(handle: Handle, toError: () => Error): RedlockAbortSignal {
  const controller = new AbortController();
  const signal: RedlockAbortSignal = controller.signal;
  const check = () => {
    if (!signal.error && handle.onLoss && handle.loss) {
      signal.error = toError();
      controller.abort(signal.error);
    }
    return signal.error !== undefined;
  };
  handle.onLoss = check;
  // Reads the clock, so that it is also right straight after the event loop was blocked.
  return Object.defineProperty(signal, 'aborted', { get: check });
}
