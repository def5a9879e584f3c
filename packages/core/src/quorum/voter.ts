import { deniesKey, type Fault, isRedirect, toFault } from '../protocol/fault.js';
import type { Keyspace } from '../protocol/keys.js';
import type { Marker } from '../protocol/replies.js';
import { type History, type Loss, suspectForMs, type TrustRules } from '../rules/trust.js';
import type { Runtime } from '../runtime/runtime.js';
import type { Result } from '../servers/calls.js';
import type { Node } from '../servers/node.js';
import type { Router } from '../servers/router.js';
import type { Server, Work } from '../servers/server.js';
import type { Probe, Session } from '../servers/session.js';
import { RestartDetector } from './restart-detector.js';

/** The options of `createLocks` that concern the nodes. */
export interface QuorumSettings extends TrustRules {
  readonly prefix: string;
  readonly nodeTimeoutMs: number;
  /** The lease for which a voter is reported as suspect, where no call names one. */
  readonly defaultTtlMs: number;
}

export interface VoterListener {
  greeted(): void;
  foundSuspect(voter: Voter, loss: Loss): void;
}

/** What a voter needs of its partition. */
export interface VoterHost {
  readonly settings: QuorumSettings;
  readonly runtime: Runtime;
  /** Another voter that this marker shows to be the same server. */
  twinOf(voter: Voter, marker: Marker): Voter | undefined;
  foundBlank(): void;
  readonly listener: VoterListener;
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
  readonly restarts: RestartDetector;
  /** As of its last answer. */
  blank = false;
  #greeting: Greeting | undefined;
  #seen: { readonly marker: Marker; readonly session: Session } | undefined;
  /** Where scripts may not call `INFO`: its fingerprint when the marker was last up to date. */
  #fingerprint = '';
  #suspectUntilMs = -Infinity;

  constructor(
    readonly index: number,
    readonly node: Node,
    readonly keyspace: Keyspace,
    private readonly router: Router,
    private readonly hashSlot: number,
    private readonly host: VoterHost,
  ) {
    this.bit = 1 << index;
    this.restarts = new RestartDetector(host.runtime);
  }

  get server(): Server | undefined {
    return this.router.serverOf(this.hashSlot);
  }

  /** Why it is not usable now. */
  get fault(): Fault | undefined {
    return this.router.faultOf(this.hashSlot);
  }

  /** Whether it has been greeted on a connection that still works. */
  get isUp(): boolean {
    return !this.fault && this.#seen?.session.endedAtMs === Infinity;
  }

  /**
   * Its last marker, for as long as a ballot that it has answered can still reach other voters. That
   * takes a timeout each for finding a server, connecting to it and greeting it.
   */
  get recentMarker(): Marker | undefined {
    const sinceMs = this.host.runtime.monotonicMs() - 3 * this.host.settings.nodeTimeoutMs;
    return this.#seen && this.#seen.session.endedAtMs > sinceMs ? this.#seen.marker : undefined;
  }

  isDependable(nowMs: number): boolean {
    return !this.fault && this.#suspectUntilMs <= nowMs;
  }

  /** Runs `work` on the voter's server, after its greeting and in order. */
  ask<T>(work: Work<T>, needed: boolean): Promise<Result<T>> {
    const greetFirst: Work<T> = (session, server) =>
      this.#greet(session, server).then(() => work(session, server));
    return this.router.call(this.hashSlot, greetFirst, needed);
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
    // A redirect of this probe must not make the router run the vote again.
    const marker = await this.#probe(session, server, 'record').catch(() => undefined);
    if (marker && !marker.history.blank) return marker.history;
    throw new Error('it may have lost its data during the vote');
  }

  /** Takes note of what the voter said about its past, and adds what this client knows. */
  heard(said: History, atMs: number): History {
    const { settings, listener } = this.host;
    const history = this.restarts.correct(said, atMs);
    const forMs = history.blank ? 0 : suspectForMs(history, settings.defaultTtlMs, settings);
    const isNews = forMs > 0 && this.#suspectUntilMs <= atMs;
    this.blank = history.blank;
    this.#suspectUntilMs = atMs + forMs;
    if (history.blank) this.host.foundBlank();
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
    const pending = this.#seen?.session !== session;
    if (known?.session === session && (sameServer || pending)) return known.done;
    this.#greeting = { session, serverId, done: this.#readMarker(session, server) };
    return this.#greeting.done;
  }

  async #readMarker(session: Session, server: Server): Promise<void> {
    const marker = await this.#probe(session, server, 'read').catch((error) => {
      const fault = toFault(error);
      const ofSlot = isRedirect(fault) || deniesKey(fault) || /slot not served/.test(fault.cause);
      // Unless the trouble is with one hash slot alone, the server is down until it can be greeted.
      if (!(ofSlot && this.node.cluster)) server.drop(session, fault);
      if (this.#greeting?.session === session) this.#greeting = undefined;
      throw error;
    });
    // A vote would date this loss later than it is. A full server must still take releases, though.
    const toRecord = marker.unrecorded && !marker.history.blank;
    if (toRecord) await this.#probe(session, server, 'record').catch(() => {});
    this.host.listener.greeted();
  }

  async #probe(session: Session, server: Server, verb: Probe['verb'], charter = '') {
    const { restarts, host } = this;
    const { id: knownId, sinceMs } = server.identity;
    const knownForMs = host.runtime.monotonicMs() - sinceMs;
    const probe = { verb, charter, sawRestart: restarts.sawRestart, knownId, knownForMs };
    const { marker, fingerprint } = await session.probe(this.keyspace, probe);
    if (verb === 'dryRun' || session.endedAtMs < Infinity) return marker;

    // One server that voted twice could make a majority alone.
    const twin = host.twinOf(this, marker);
    if (twin) {
      const cause = `it is the same server as ${twin.node.name}`;
      server.drop(session, { problem: 'duplicate', cause });
      throw new Error(cause);
    }
    server.identify(marker.serverId);
    // Without INFO only a grant shows that, and in a cluster it takes a nonce to tell voters apart.
    if (marker.serverId && (marker.nonce || !this.node.cluster)) server.provedRight();
    // A recent restart also counts in a key space that this client had not used before it.
    const firstId = this.router.firstServerOf(this.hashSlot)?.identity.firstId;
    const assumedId =
      marker.upMs < host.settings.suspectMs ? firstId || server.identity.firstId : '';
    restarts.see(marker, this.#seen?.marker, session !== this.#seen?.session, assumedId);
    this.#seen = { marker, session };
    if (!marker.unrecorded || marker.history.blank) this.#fingerprint = fingerprint;
    this.heard(marker.history, host.runtime.monotonicMs());
    return marker;
  }
}
