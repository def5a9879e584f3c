import type { Fault } from '../protocol/fault.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Result } from './calls.js';
import { ClusterRouter } from './cluster-router.js';
import type { Cluster, Endpoint, Node } from './node.js';
import { Server, type Work } from './server.js';

/** The way to whichever server has one key space. */
export interface Route {
  /** None while a cluster has not said which. */
  readonly server: Server | undefined;
  /** Why calls fail at once, unless they are needed. */
  readonly fault: Fault | undefined;
  /** The id of the server that had the key space when this instance first met it, if known. */
  readonly firstId: string | undefined;
  call<T>(work: Work<T>, needed: boolean): Promise<Result<T>>;
}

class DirectRoute implements Route {
  constructor(readonly server: Server) {}

  get fault() {
    return this.server.fault;
  }

  get firstId() {
    return this.server.identity.firstId;
  }

  call<T>(work: Work<T>, needed: boolean) {
    return this.server.call(work, needed);
  }
}

class SlotRoute implements Route {
  constructor(
    private readonly router: ClusterRouter,
    private readonly hashSlot: number,
  ) {}

  get server() {
    return this.router.serverOf(this.hashSlot);
  }

  get fault() {
    return this.router.faultOf(this.hashSlot);
  }

  get firstId() {
    return this.router.firstIdOf(this.hashSlot) || this.server?.identity.firstId;
  }

  call<T>(work: Work<T>, needed: boolean) {
    return this.router.call(this.hashSlot, work, needed);
  }
}

/** All the servers of one instance. Every key space on a server shares its one connection. */
export class Servers {
  readonly #standalone = new Map<Endpoint, Server>();
  readonly #routers = new Map<Cluster, ClusterRouter>();

  constructor(
    private readonly timeoutMs: number,
    private readonly runtime: Runtime,
    /** Called when a server changes state; or with none, when a cluster's slots change servers. */
    private readonly onChange: (server?: Server) => void,
  ) {}

  /** The route to the key space of `node` that `key` is in. Opens no connection. */
  route(node: Node, key: string): Route {
    const { timeoutMs, runtime, onChange } = this;
    if (!node.cluster) {
      const server =
        this.#standalone.get(node) ?? new Server(node, false, timeoutMs, runtime, onChange);
      this.#standalone.set(node, server);
      return new DirectRoute(server);
    }
    const { cluster } = node;
    const router =
      this.#routers.get(cluster) ??
      new ClusterRouter(cluster, timeoutMs, runtime, this.#newPrimary, onChange);
    this.#routers.set(cluster, router);
    return new SlotRoute(router, cluster.hashSlotOf(key));
  }

  /** Closes every connection. Open calls, and all later ones, fail. */
  close(): void {
    const fault: Fault = { problem: 'client-ended', cause: 'the locks are closed' };
    for (const each of [...this.#standalone.values(), ...this.#routers.values()]) each.close(fault);
  }

  readonly #newPrimary = (endpoint: Endpoint, tellRouter: () => void): Server =>
    new Server(endpoint, true, this.timeoutMs, this.runtime, (server) => {
      tellRouter();
      this.onChange(server);
    });
}
