import type { Reply } from '@quorumlock/adapters/memory/commands';
import { Interpreter } from '@quorumlock/adapters/memory/interpreter';
import type { Snapshot } from '@quorumlock/adapters/memory/keyspace';
import { MemoryServer } from '@quorumlock/adapters/memory/server';
import { Slots } from './cluster.js';
import { wasmState } from './wasm-state.js';
import type { World } from './world.js';

/** What the servers refuse, as ACLs and hosts do. */
export type Denied = 'INFO in scripts' | 'INFO' | 'channels';

type Loss = 'restart' | 'failover' | 'flush' | 'eviction';

const interpreter = new Interpreter(wasmState());

class RestrictedServer extends MemoryServer {
  denied: readonly Denied[] = [];
  private inScript = false;

  override execute(command: string, args: readonly string[]): unknown {
    this.inScript = command.toUpperCase().startsWith('EVAL');
    return super.execute(command, args);
  }

  protected override call(name: string, args: readonly string[]): Reply {
    const { denied } = this;
    const refused =
      name === 'INFO'
        ? denied.includes('INFO') || (this.inScript && denied.includes('INFO in scripts'))
        : name === 'PUBLISH' && denied.includes('channels');
    if (refused) throw new Error(`NOPERM this user has no permissions to run '${name}'`);
    return super.call(name, args);
  }
}

/** One voter: a server with its own clock, and the truth about when it lost data. */
export class SimNode {
  /** None while it is down. */
  server: RestrictedServer | undefined;
  readonly losses: { atMs: number; kind: Loss }[] = [];
  /** Only if it stands for a cluster. */
  readonly slots: Slots | undefined;
  private offsetMs: number;
  private backlog: (() => void)[] | undefined;

  constructor(
    private readonly world: World,
    readonly name: string,
    private readonly rate: number,
  ) {
    this.offsetMs = world.epochMs + (world.random() - 0.5) * 7_200_000;
    this.slots = world.setup.clustered ? new Slots(world, name) : undefined;
    this.start();
  }

  wallMs = () => Math.floor(this.offsetMs + this.world.time.nowMs * this.rate);

  uniqueId = () => this.world.uniqueId().padEnd(40, 'f');

  /** The true time at which a key that lives through this millisecond of the server is gone. */
  goneAtMs(expiresAtMs: number): number {
    return (expiresAtMs + 1 - this.offsetMs) / this.rate;
  }

  /** The live data, for an observer. */
  get data() {
    if (this.server) this.server.data.nowMs = this.wallMs();
    return this.server?.data;
  }

  lossSince(sinceMs: number) {
    return this.losses.find(({ atMs }) => atMs >= sinceMs);
  }

  whenAwake(task: () => void): void {
    if (this.backlog) this.backlog.push(task);
    else task();
  }

  freeze(): void {
    this.backlog ??= [];
  }

  thaw(): void {
    const tasks = this.backlog ?? [];
    this.backlog = undefined;
    for (const task of tasks) task();
  }

  start(snapshot?: Snapshot): RestrictedServer {
    this.server ??= new RestrictedServer(this, interpreter, snapshot);
    this.server.denied = this.world.setup.denied ?? [];
    return this.server;
  }

  stop(): void {
    this.lose('restart');
    this.server = undefined;
    for (const link of this.world.links) if (link.node === this) link.drop();
    this.thaw();
  }

  /**
   * A replica with this data takes over. In a fail-back it is a server that was primary before.
   * Behind a proxy or a cluster client, the connections stay open.
   */
  failOver(snapshot: Snapshot | undefined, how?: 'back' | 'behind a proxy'): void {
    const former = this.server?.status;
    if (!former) return;
    this.lose('failover');
    this.server = undefined;
    const { status } = this.start(snapshot);
    status.startedAtMs -= 86_400_000;
    status.formerReplicationId = former.replicationId;
    if (how === 'back')
      Object.assign(status, { runId: former.runId, evictedKeys: former.evictedKeys });
    for (const link of this.world.links) {
      if (link.node !== this) continue;
      if (how === 'behind a proxy') link.reroute();
      else link.drop();
    }
    this.thaw();
  }

  flush(): void {
    this.lose('flush');
    this.server?.flush();
  }

  /** Evicts about half of the keys, or of those that have an expiry. */
  evict(volatileOnly: boolean): void {
    const { data, server } = this;
    if (!data || !server) return;
    const victims = data
      .keys()
      .filter((key) => !volatileOnly || Number.isFinite(data.get(key)?.expiresAtMs))
      .filter(() => this.world.random() < 0.6);
    for (const key of victims) data.delete(key);
    server.status.evictedKeys += victims.length;
    if (victims.length > 0) this.lose('eviction');
  }

  stepBack(ms: number): void {
    this.offsetMs -= ms;
  }

  private lose(kind: Loss): void {
    if (this.server) this.losses.push({ atMs: this.world.time.nowMs, kind });
  }
}
