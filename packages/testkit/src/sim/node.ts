import type { Snapshot } from '@quorumlock/adapters/memory/keyspace';
import { type Primary, Slots } from './cluster.js';
import { hashSlotOf, isMarker, resourceAt, SLOTS } from './layout.js';
import { SimServer } from './server.js';
import { markerIn, recordOf, shiftMs } from './stored.js';
import type { World } from './world.js';

/** An eviction that takes a marker is a flush. One that the records make up for is no loss. */
export type Loss = 'restart' | 'failover' | 'flush' | 'eviction';

const DAY_MS = 86_400_000;
/** The clocks of the servers between which keys move differ by up to this. */
const MOST_SKEW_MS = 3000;

/** One voter: a server with its own clock, and the truth about when it lost data. */
export class SimNode {
  /** None while it is down. */
  server: SimServer | undefined;
  readonly losses: { atMs: number; kind: Loss }[] = [];
  /** When keys went to another server. That loses nothing, but the engine cannot know it. */
  readonly movesAtMs: number[] = [];
  /** When it last came back with older data. */
  restoredAtMs = Number.NEGATIVE_INFINITY;
  /** Only if it stands for a cluster. */
  readonly slots: Slots | undefined;
  private offsetMs: number;
  private skewsMs: readonly [number, number];
  private mayEvict: boolean;
  private backlog: (() => void)[] | undefined;

  constructor(
    private readonly world: World,
    readonly name: string,
    private readonly rate: number,
  ) {
    const { clustered, evicting = false, young } = world.setup;
    this.offsetMs = world.epochMs + (world.random() - 0.5) * 7_200_000;
    this.skewsMs = [0, this.drawSkewMs()];
    this.slots = clustered ? new Slots(world, name) : undefined;
    this.mayEvict = evicting;
    this.start().status.startedAtMs -= young ? 0 : DAY_MS;
  }

  wallMs = () => Math.floor(this.offsetMs + this.world.time.nowMs * this.rate);

  skewMs = (primary: Primary) => this.skewsMs[primary];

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

  /** Whether it has lost data or, as the engine must assume after a move, may have. */
  changedSince(sinceMs: number, untilMs = Infinity): boolean {
    const isWithin = (atMs: number) => atMs >= sinceMs && atMs <= untilMs;
    return this.movesAtMs.some(isWithin) || this.losses.some(({ atMs }) => isWithin(atMs));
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

  start(snapshot?: Snapshot): SimServer {
    if (snapshot && !this.server) this.restoredAtMs = this.world.time.nowMs;
    this.server ??= new SimServer(this, this.world.setup.denied ?? [], snapshot);
    this.server.status.mayEvict = this.mayEvict;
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
    status.startedAtMs -= DAY_MS;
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

  /** All keys go to a server with another id and clock, each with the time that it has left. */
  moveKeys(): void {
    const former = this.server;
    if (!former) return;
    this.moving(() => {
      this.server = undefined;
      this.skewsMs = [this.drawSkewMs(), this.drawSkewMs()];
      const { status } = this.start(former.data.snapshot());
      // A loss that no script has seen yet could not be detected without these.
      const { startedAtMs, formerReplicationId, evictedKeys } = former.status;
      Object.assign(status, { startedAtMs, formerReplicationId, evictedKeys });
    });
    for (const link of this.world.links) if (link.node === this) link.drop();
    this.thaw();
  }

  /** Runs a step that puts keys on another server. */
  moving(step: () => void): void {
    this.movesAtMs.push(this.world.time.nowMs);
    if (this.makesTimesJump(step)) this.lose('failover');
  }

  flush(): void {
    this.lose('flush');
    this.server?.flush();
  }

  /** Evicts about half of the keys, or of those that have an expiry. Its policy says so from now on. */
  evict(volatileOnly: boolean): void {
    const { data, server } = this;
    if (!data || !server) return;
    const victims = data
      .keys()
      .filter((key) => !volatileOnly || Number.isFinite(data.get(key)?.expiresAtMs))
      .filter(() => this.world.random() < 0.6);
    this.mayEvict = server.status.mayEvict = true;
    if (victims.length === 0) return;
    // A server that could evict from the start must have records, once a roll call has ended there.
    const isSettled = (key: string) => markerIn(this, hashSlotOf(key))?.get('called') === '';
    const mustHaveRecords = this.world.setup.evicting && victims.every(isSettled);
    const recorded = mustHaveRecords || this.hasRecords(victims);
    const jumped = this.makesTimesJump(() => {
      for (const key of victims) data.delete(key);
    });
    server.status.evictedKeys += victims.length;
    if (victims.some(isMarker)) this.lose('flush');
    else if (jumped || !recorded) this.lose('eviction');
  }

  stepClock(byMs: number): void {
    this.offsetMs += byMs;
  }

  private hasRecords(keys: readonly string[]): boolean {
    const resources = keys.flatMap((key) => resourceAt(key) ?? []);
    return (
      SLOTS.every((slot) => markerIn(this, slot)?.has('records') ?? true) &&
      resources.every((it) => markerIn(this, hashSlotOf(it)) && recordOf(this, it))
    );
  }

  /** Stored times lose their meaning if the clock key is evicted around a move. */
  private makesTimesJump(step: () => void): boolean {
    const before = SLOTS.map((slot) => shiftMs(this, slot));
    step();
    return SLOTS.some((slot) => markerIn(this, slot) && shiftMs(this, slot) !== before[slot]);
  }

  private drawSkewMs(): number {
    return Math.round((2 * this.world.random() - 1) * MOST_SKEW_MS);
  }

  private lose(kind: Loss): void {
    if (this.server) this.losses.push({ atMs: this.world.time.nowMs, kind });
  }
}
