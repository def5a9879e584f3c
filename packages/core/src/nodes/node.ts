import { Keyspace } from '../keys.js';
import type { Settings } from '../options.js';
import { type Standing, suspectForMs } from '../rules/suspicion.js';
import type { Runtime, Timer } from '../runtime.js';
import type { Voter } from '../voter.js';
import { type Call, Calls, MOST_IN_FLIGHT, MOST_QUEUED, type OpenCall } from './calls.js';
import { type Fault, isIncurable, toFault, WRONG_NODE } from './fault.js';
import { type Marker, type ProbeVerb, Session } from './session.js';
import { Witness } from './witness.js';

const LONGEST_RETRY_MS = 500;
/** A connection that stays silent this long after its timeout may be half open, and is replaced. */
const SILENT_CONNECTION_MS = 2000;
const LAGGING: Fault = { problem: 'unreachable', cause: 'too far behind the other nodes' };

interface Link {
  readonly session: Session;
  readonly greeted: Promise<void>;
  readonly welcomed: () => void;
}

/** What a node tells its group. */
export interface NodeListener {
  /** It became usable, or stopped being so. */
  changed(node: Node): void;
  /** It reported a marker or a standing. */
  reported(node: Node, news: 'marker' | 'blank' | 'suspect'): void;
  /** One or more of its calls ended. */
  progressed(): void;
}

/** One voter: its connection, the bounds on its calls, and when it counts as failed. */
export class Node {
  readonly bit: number;
  space: Keyspace;
  witness: Witness;
  readonly calls: Calls;
  /** Why it is not usable now. */
  fault: Fault | undefined;
  /** Set once the server has been greeted, until the connection ends. */
  session: Session | undefined;
  /** As of its last answer. */
  standing: Standing | undefined;
  suspectUntilMs = -Infinity;
  /** It has worked as a primary for this client, so being a replica now is an outage, not a mistake. */
  hasServed = false;
  #link: Link | undefined;
  readonly #silence: Fault;
  #timer: Timer | undefined;
  #failures = 0;
  #retired = false;

  constructor(
    readonly index: number,
    public voter: Voter,
    readonly settings: Settings,
    private readonly runtime: Runtime,
    private readonly listener: NodeListener,
  ) {
    this.bit = 1 << index;
    this.space = new Keyspace(voter, settings.prefix);
    this.witness = new Witness(voter, settings.suspectMs);
    this.#silence = { problem: 'unreachable', cause: `no answer in ${settings.nodeTimeoutMs} ms` };
    this.calls = new Calls(runtime, settings.nodeTimeoutMs, () => this.#timedOut());
  }

  get name(): string {
    return this.voter.name;
  }

  get blank(): boolean {
    return this.standing?.blank ?? false;
  }

  /** It timed out, as opposed to having refused or dropped the connection. */
  get silent(): boolean {
    return this.fault === this.#silence;
  }

  /** A node with a fault fails the call at once, unless it is `needed`: then it gets another try. */
  send(call: Call, needed: boolean): void {
    if (this.fault && (!needed || this.#retired)) {
      call.failed(this, this.fault, false);
    } else if (this.calls.size >= MOST_IN_FLIGHT + MOST_QUEUED) {
      call.failed(this, this.fault ?? LAGGING, false);
    } else {
      if (!this.#link) this.#connect();
      this.calls.add(call, this.#perform);
    }
  }

  /** Rejects with a {@link Fault}. */
  ask<T>(run: (session: Session) => Promise<T>, needed: boolean): Promise<T> {
    return new Promise((resolve, reject) => {
      const answered = (_: Node, reply: unknown) => resolve(reply as T);
      this.send({ run, answered, failed: (_, fault) => reject(fault) }, needed);
    });
  }

  probe(verb: ProbeVerb, needed: boolean, charter?: string): Promise<Marker> {
    return this.ask(async (session) => {
      const { witness } = this;
      const marker = await session.probe(verb, charter, witness.sawRestart);
      if (session === this.session && witness === this.witness) this.#see(marker, false);
      return marker;
    }, needed);
  }

  /** Takes note of what the node said about its past, and adds what this client knows. */
  heard(said: Standing, atMs: number): Standing {
    const standing = this.witness.correct(said, atMs);
    const forMs = standing.blank
      ? 0
      : suspectForMs(standing, this.settings.defaults.ttlMs, this.settings);
    const newlySuspect = forMs > 0 && this.suspectUntilMs <= atMs;
    this.standing = standing;
    this.suspectUntilMs = atMs + forMs;
    if (!standing.blank) this.witness.sawRestart = false;
    if (standing.blank) this.listener.reported(this, 'blank');
    if (newlySuspect) this.listener.reported(this, 'suspect');
    return standing;
  }

  /** An error reply that shows the wrong server at the other end also ends the connection. */
  refusedWith(fault: Fault): void {
    const misplaced = fault.problem === 'cluster' && !this.voter.managed;
    if (this.#link && (fault.problem === 'replica' || misplaced)) this.#drop(fault);
  }

  /** Whether it is that voter, or is at rest on a connection that can serve it. */
  canBecome(voter: Voter): boolean {
    if (this.calls.size > 0) return false;
    return voter === this.voter || (!this.fault && !!this.session?.canServe(voter));
  }

  /** Goes on as another voter, if `canBecome`. Returns whether that one must be greeted first. */
  become(voter: Voter): boolean {
    const { session, suspectUntilMs } = this;
    if (voter === this.voter || !session) return false;
    this.voter = voter;
    this.space = session.space = new Keyspace(voter, this.settings.prefix);
    this.witness = new Witness(voter, this.settings.suspectMs);
    this.standing = undefined;
    this.suspectUntilMs = -Infinity;
    // A recent loss may be a failover behind a proxy, which changes the id and ends no connection.
    if (this.witness.knows(session.id) && suspectUntilMs <= this.runtime.monotonicMs())
      return false;
    this.#awaitGreeting(session);
    this.#greet(session);
    return true;
  }

  /** Takes the node out for good. */
  retire(fault: Fault): void {
    this.#retired = true;
    this.#drop(fault);
  }

  readonly #perform = async (open: OpenCall): Promise<void> => {
    if (!this.session) await this.#link?.greeted;
    const { session } = this;
    if (!session || !this.calls.has(open)) return;
    open.sent = true;
    let reply: unknown;
    let fault: Fault | undefined;
    try {
      reply = await open.call.run(session, this);
    } catch (error) {
      fault = toFault(error);
    }
    const awaited = this.calls.finish(open);
    if (fault && session === this.session) this.refusedWith(fault);
    // Even a late reply shows that a silent node is back.
    if (this.fault && session === this.session) this.#up();
    if (!awaited) return;
    if (fault) open.call.failed(this, fault, true);
    else open.call.answered(this, reply);
    this.listener.progressed();
  };

  #connect(): void {
    const connection = this.voter.connect({
      ready: () => this.#greet(session),
      closed: (cause) => this.#closed(session, cause),
      message: () => {},
    });
    const session: Session = new Session(connection, this.space, this.runtime);
    this.#awaitGreeting(session);
  }

  #awaitGreeting(session: Session): void {
    let welcomed = () => {};
    const greeted = new Promise<void>((resolve) => {
      welcomed = resolve;
    });
    this.session = undefined;
    this.#link = { session, greeted, welcomed };
    this.#replaceIn(this.settings.nodeTimeoutMs + SILENT_CONNECTION_MS);
  }

  #greet(session: Session): void {
    const welcome = (found: Marker | Fault) => {
      const link = this.#link;
      if (link?.session !== session) return;
      if ('problem' in found) return this.#drop(found);
      this.session = session;
      this.hasServed ||= found.id !== '';
      this.#see(found, true);
      if (this.#link === link) this.#up();
      link.welcomed();
    };
    session.greet(this.voter).then(welcome, (cause) => this.#closed(session, cause));
  }

  #closed(session: Session, cause: unknown): void {
    if (this.#link?.session === session) this.#drop(toFault(cause));
  }

  #see(marker: Marker, onNewConnection: boolean): void {
    const nowMs = this.runtime.monotonicMs();
    this.witness.see(marker, onNewConnection, nowMs);
    this.heard(marker.standing, nowMs);
    this.listener.reported(this, 'marker');
  }

  #up(): void {
    this.runtime.clearTimer(this.#timer);
    this.fault = undefined;
    // A server that takes connections and then turns out wrong must not be redialled in a loop.
    if (this.hasServed) this.#failures = 0;
    this.listener.changed(this);
  }

  #timedOut(): void {
    if (this.session && !this.fault) this.#replaceIn(SILENT_CONNECTION_MS);
    if (this.session) this.session.epoch++;
    this.#fail(this.#silence, false);
  }

  #replaceIn(delayMs: number): void {
    this.runtime.clearTimer(this.#timer);
    this.#timer = this.runtime.setTimer(() => this.#drop(this.#silence), delayMs);
  }

  #drop(fault: Fault): void {
    const link = this.#link;
    this.#link = this.session = undefined;
    link?.session.connection.close();
    this.runtime.clearTimer(this.#timer);
    // A restart must be noticed soon, even by an idle client: the suspect time counts from then.
    if (!this.#retired && fault.problem !== 'client-ended') {
      const slow = isIncurable(fault) || (fault.problem in WRONG_NODE && !this.voter.managed);
      const backoffMs = Math.min(LONGEST_RETRY_MS, 10 * (2 ** this.#failures++ - 1));
      const delayMs = (slow ? 4 * LONGEST_RETRY_MS : backoffMs) * (1 - this.runtime.random() / 2);
      this.#timer = this.runtime.setTimer(() => this.#connect(), delayMs);
    }
    this.#fail(fault, true);
  }

  #fail(fault: Fault, connectionGone: boolean): void {
    const isNews = this.fault?.problem !== fault.problem;
    this.fault = fault;
    const open = this.calls.giveUp(connectionGone);
    if (isNews) this.listener.changed(this);
    for (const { call, sent } of open) call.failed(this, fault, sent);
    this.listener.progressed();
  }
}
