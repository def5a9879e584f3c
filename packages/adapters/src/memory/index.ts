import { randomBytes } from 'node:crypto';
import { LockConfigError, NODE, type ServerNode } from '@quorumlock/core';
import { FengariState } from './fengari-state.js';
import { Interpreter } from './interpreter.js';
import type { Snapshot } from './keyspace.js';
import { MemoryServer } from './server.js';

/** A Redis server inside this process, for tests. Any number of `createLocks` may share it. */
export interface MemoryNode extends ServerNode {
  /** Kills the server: its connections drop and its data is gone. */
  stop(): void;
  /** Starts a stopped server, empty or from a snapshot. Does nothing to a running one. */
  start(options?: { snapshot?: Snapshot }): void;
  /** `stop`, then `start`. */
  restart(options?: { snapshot?: Snapshot }): void;
  /** A copy of the data as it is now. */
  snapshot(): Snapshot;
  /** Keeps connections open and answers nothing. */
  freeze(): void;
  /** Runs what arrived while it was frozen. */
  thaw(): void;
  /** Deletes every key, as `FLUSHALL` does. */
  flush(): void;
}

const host = { wallMs: () => Date.now(), uniqueId: () => randomBytes(20).toString('hex') };

let interpreter: Interpreter | undefined;

function boot(snapshot?: Snapshot): MemoryServer {
  // Scripts keep no state and never overlap, so all servers share one Lua.
  interpreter ??= new Interpreter(new FengariState());
  return new MemoryServer(host, interpreter, snapshot);
}

// Fake timers stop `nextTick`, `setImmediate` and `queueMicrotask`, but not promises.
const soon = (task: () => void) => void Promise.resolve().then(task);

/** Nodes for `createLocks` that run the library's own Lua scripts and need no server or timer. */
export function memoryNodes(count: number): MemoryNode[] {
  if (!Number.isInteger(count) || count < 1 || count > 15) {
    throw new LockConfigError('memoryNodes takes the number of nodes, from 1 to 15');
  }
  return Array.from({ length: count }, (_, index) => memoryNode(`memory-${index + 1}`));
}

function memoryNode(name: string): MemoryNode {
  let server: MemoryServer | undefined = boot();
  // Clients wait a moment for a server that has only just started. A new node has had no holders.
  server.status.startedAtMs -= 60_000;
  /** What waits for a thaw. Set only while frozen. */
  let backlog: (() => void)[] | undefined;
  const drops = new Set<() => void>();
  const stopped = () => new Error(`${name} is stopped`);
  const whenAwake = (task: () => void) => (backlog ? backlog.push(task) : task());

  const connect: ServerNode['connect'] = (listener) => {
    const peer = server;
    const unanswered = new Set<(cause: Error) => void>();
    const channels = new Set<string>();
    let ended: Error | undefined;
    const tell = (event: () => void) => soon(() => ended ?? event());
    const hear = (text: string, channel: string) => tell(() => listener.message(text, channel));
    const end = (cause: Error) => {
      ended ??= cause;
      drops.delete(drop);
      peer?.subscribers.delete(hear);
      for (const reject of unanswered) reject(cause);
    };
    const drop = () => {
      end(stopped());
      soon(() => listener.closed(stopped()));
    };
    const request = (run: (server: MemoryServer) => unknown) =>
      new Promise((resolve, reject) => {
        if (ended || !peer) return reject(ended);
        unanswered.add(reject);
        whenAwake(() => {
          unanswered.delete(reject);
          try {
            resolve(run(peer));
          } catch (error) {
            reject(error);
          }
        });
      });

    if (peer) {
      drops.add(drop);
      whenAwake(() => tell(() => listener.ready()));
    } else drop();

    return {
      send: (command, args) => request((running) => running.execute(command, args)),
      subscribe: (channel) =>
        request(({ subscribers }) => {
          if (!ended) subscribers.set(hear, channels.add(channel));
        }),
      close: () => end(new Error('Connection is closed')),
    };
  };

  const node: MemoryNode = {
    [NODE]: true,
    name,
    address: `memory:${host.uniqueId()}`,
    connect,
    stop() {
      server = undefined;
      backlog = undefined;
      for (const drop of drops) drop();
    },
    start(options) {
      server ??= boot(options?.snapshot);
    },
    restart(options) {
      node.stop();
      node.start(options);
    },
    snapshot() {
      if (!server) throw stopped();
      return server.data.snapshot();
    },
    freeze() {
      if (server) backlog ??= [];
    },
    thaw() {
      const tasks = backlog ?? [];
      backlog = undefined;
      for (const task of tasks) task();
    },
    flush: () => server?.flush(),
  };
  return node;
}
