import type { Fault } from '../protocol/fault.js';
import type { Result } from './calls.js';
import type { Server, Work } from './server.js';

/** The way to whichever of a node's servers has a hash slot. */
export interface Router {
  /** None while a cluster has not said which. */
  serverOf(hashSlot: number): Server | undefined;
  /** The one that had the hash slot when this instance first asked. */
  firstServerOf(hashSlot: number): Server | undefined;
  /** Why calls fail at once, unless they are needed. */
  faultOf(hashSlot: number): Fault | undefined;
  call<T>(hashSlot: number, work: Work<T>, needed: boolean): Promise<Result<T>>;
  close(fault: Fault): void;
}

/** For a node that is no cluster. */
export function directRouter(server: Server): Router {
  return {
    serverOf: () => server,
    firstServerOf: () => server,
    faultOf: () => server.fault,
    call: (_, work, needed) => server.call(work, needed),
    close: (fault) => server.close(fault),
  };
}
