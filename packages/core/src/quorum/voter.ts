import { type Fault, isIncurable, toFault } from '../protocol/fault.js';
import type { Keyspace } from '../protocol/keys.js';
import type { Marker } from '../protocol/replies.js';
import { type History, type Loss, suspectForMs } from '../rules/trust.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Result } from '../servers/calls.js';
import type { Node } from '../servers/node.js';
import type { Server, Work } from '../servers/server.js';
import type { Route } from '../servers/servers.js';
import type { Probe, Session } from '../servers/session.js';
import { RestartDetector } from './restart-detector.js';
import type { QuorumSettings } from './settings.js';

/** What a voter needs of its partition. */
export interface VoterListener {
  /** Another voter that this marker shows to be the same server. */
  twinOf(voter: Voter, marker: Marker): Voter | undefined;
  /** A greeting has ended, well or badly. */
  greeted(voter: Voter): void;
  foundBlank(): void;
  foundSuspect(voter: Voter, loss: Loss): void;
}

/** The first look at the marker on a connection. No other call of the voter's goes before it. */
interface Greeting {
  readonly session: Session;
  /** What the server's id was taken to be when it began. */
  readonly serverId: string;
  readonly done: Promise<void>;
}

/** One node's part in one partition: a key space on a server, and what is known of its past. */
export class Voter {
  /** Sets of voters are kept as bits. */
  readonly bit: number;
  readonly restarts = new RestartDetector();
  #greeting: Greeting | undefined;
  /** Why the last greeting failed, if that will not pass by itself. */
  #refusal: Fault | undefined;
  #seen: { readonly marker: Marker; readonly session: Session } | undefined;
  /** Where scripts may not call `INFO`: its fingerprint when the marker was last up to date. */
  #fingerprint = '';
  #blank = false;
  #suspectUntilMs = -Infinity;

  constructor(
    readonly index: number,
    readonly node: Node,
    readonly keyspace: Keyspace,
    private readonly route: Route,
    private readonly settings: QuorumSettings,
    private readonly runtime: Runtime,
    private readonly listener: VoterListener,
  ) {
    this.bit = 1 << index;
  }

  get server(): Server | undefined {
    return this.route.server;
  }

  /** Why it is not usable now. */
  get fault(): Fault | undefined {
    return this.route.fault ?? this.#refusal;
  }

  /** As of its last answer. */
  get blank(): boolean {
    return this.#blank;
  }

  /** Whether it has been greeted on a connection that still works. */
  get isUp(): boolean {
    return !this.fault && this.#seen?.session.endedAtMs === Infinity;
  }

  /** Its last marker, for as long as a ballot that it has answered can still reach other voters. */
  get recentMarker(): Marker | undefined {
    const sinceMs = this.runtime.monotonicMs() - this.settings.nodeTimeoutMs;
    return this.#seen && this.#seen.session.endedAtMs > sinceMs ? this.#seen.marker : undefined;
  }

  isDependable(nowMs: number): boolean {
    return !this.fault && this.#suspectUntilMs <= nowMs;
  }

  /** Runs `work` on the voter's server, in order of asking. `needed` is as for `Server.call`. */
  ask<T>(work: Work<T>, needed: boolean): Promise<Result<T>> {
    return this.route.call(async (session, server) => {
      await this.#greet(session, server);
      return work(session, server);
    }, needed);
  }

  greet(needed: boolean): Promise<Result<boolean>> {
    return this.ask(async () => true, needed);
  }

  probe(verb: Probe['verb'], needed: boolean, charter = ''): Promise<Result<Marker>> {
    return this.ask((session, server) => this.#probe(session, server, verb, charter), needed);
  }

  /**
   * For a vote whose script may not call `INFO`. An eviction ends no connection, nor does a failover
   * behind a proxy, so `INFO` follows the vote. If it has changed, this gives the history anew.
   */
  async checkAfter(vote: Promise<unknown>, session: Session, server: Server) {
    const recorded = this.#fingerprint;
    if ((await session.fingerprintAfter(vote)) === recorded) return undefined;
    const { history } = await this.#probe(session, server, 'record');
    if (history.blank) throw new Error('it lost its data during the vote');
    return history;
  }

  /** Takes note of what the voter said about its past, and adds what this client knows. */
  heard(said: History, atMs: number): History {
    const { settings, listener } = this;
    const history = this.restarts.correct(said, atMs);
    const forMs = history.blank ? 0 : suspectForMs(history, settings.defaultTtlMs, settings);
    const isNews = forMs > 0 && this.#suspectUntilMs <= atMs;
    this.#blank = history.blank;
    this.#suspectUntilMs = atMs + forMs;
    if (history.blank) listener.foundBlank();
    else this.restarts.sawMarked();
    if (isNews && history.loss) {
      // A failover behind a proxy ends no connection. The next greeting learns the new server's id.
      if (history.loss === 'failover') this.#greeting = undefined;
      listener.foundSuspect(this, history.loss);
    }
    return history;
  }

  #greet(session: Session, server: Server): Promise<void> {
    const serverId = server.identity.id;
    const known = this.#greeting;
    // Another voter may have found a new server behind the same connection.
    const sameServer = known?.serverId === serverId || this.#seen?.marker.serverId === serverId;
    if (known?.session === session && (sameServer || this.#seen?.session !== session))
      return known.done;
    this.#greeting = { session, serverId, done: this.#readMarker(session, server) };
    return this.#greeting.done;
  }

  async #readMarker(session: Session, server: Server): Promise<void> {
    try {
      const { unrecorded, history } = await this.#probe(session, server, 'read');
      // A vote might not notice this loss, or would date it later than it is.
      if (unrecorded && !history.blank) await this.#probe(session, server, 'record');
      this.#refusal = undefined;
    } catch (error) {
      const fault = toFault(error);
      this.#refusal = isIncurable(fault) ? fault : undefined;
      if (this.#greeting?.session === session) this.#greeting = undefined;
      throw error;
    } finally {
      this.listener.greeted(this);
    }
  }

  async #probe(session: Session, server: Server, verb: Probe['verb'], charter = '') {
    const { restarts, settings } = this;
    const probe = { verb, charter, sawRestart: restarts.sawRestart };
    const { marker, fingerprint } = await session.probe(this.keyspace, probe);
    if (verb === 'dryRun' || session.endedAtMs < Infinity) return marker;

    // One server that voted twice could make a majority alone.
    const twin = this.listener.twinOf(this, marker);
    if (twin) {
      const cause = `it is the same server as ${twin.node.name}`;
      server.dropIfWrong(session, { problem: 'duplicate', cause });
      throw new Error(cause);
    }
    const nowMs = this.runtime.monotonicMs();
    server.identity.see(marker.serverId, nowMs);
    server.accept(marker.serverId !== '');
    // A recent restart also counts in a key space that this client had not used before it.
    const assumedId = (marker.upMs < settings.suspectMs && this.route.firstId) || '';
    restarts.see(marker, session !== this.#seen?.session, assumedId, nowMs);
    this.#seen = { marker, session };
    if (!marker.unrecorded || marker.history.blank) this.#fingerprint = fingerprint;
    this.heard(marker.history, nowMs);
    return marker;
  }
}

/** Whether two markers come from one run of a server, as far as `INFO` tells. */
export function onSameServer(one: Marker | undefined, other: Marker | undefined): boolean {
  const runOf = (marker: Marker | undefined) => marker?.serverId.split('+')[0];
  return !!runOf(one) && runOf(one) === runOf(other);
}
