import { decodeTicket, type Ticket } from '../protocol/ticket.js';
import { LockConfigError } from './errors.js';
import { show } from './options.js';

const MOST_RESOURCES = 1000;
const MOST_NAME_BYTES = 1024;

function checkName(name: unknown): void {
  let fault: string | undefined;
  if (typeof name !== 'string' || name === '') {
    fault = 'must be a non-empty string';
  } else if (name.length * 3 > MOST_NAME_BYTES && Buffer.byteLength(name) > MOST_NAME_BYTES) {
    fault = `must have at most ${MOST_NAME_BYTES} bytes`;
  } else if (!name.isWellFormed()) {
    // All lone surrogates are sent as the same bytes, so such names would share a key.
    fault = 'must be well-formed Unicode';
  }
  if (fault) throw new LockConfigError(`A resource name ${fault}; got ${show(name)}.`);
}

/** The distinct names of a resource, in the caller's order. */
export function toResources(resource: unknown): readonly string[] {
  if (!Array.isArray(resource)) {
    checkName(resource);
    return Object.freeze([resource as string]);
  }
  const names = [...new Set<string>(resource)];
  if (names.length === 0 || names.length > MOST_RESOURCES) {
    throw new LockConfigError(
      `A lock takes 1 to ${MOST_RESOURCES} resources; got ${names.length}.`,
    );
  }
  names.forEach(checkName);
  return Object.freeze(names);
}

export function toTicket(text: string): Ticket {
  try {
    return decodeTicket(text.trim(), toResources);
  } catch {
    const advice = 'Pass the whole string that lock.handOver() gave.';
    throw new LockConfigError(`That is not a ticket. ${advice}`);
  }
}
