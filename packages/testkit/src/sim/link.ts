import { type Connection, type ConnectionListener, NODE, type Node } from '@quorumlock/core';
import type { SimClient } from './client.js';
import { clusterOver, type Primary } from './cluster.js';
import type { SimNode } from './node.js';
import type { World } from './world.js';

type Direction = 'toNode' | 'toClient';

interface Request {
  perform(server: NonNullable<SimNode['server']>): unknown;
  /** Tells the observers that the client has the reply. */
  delivered?: () => void;
  resolve(reply: unknown): void;
  reject(error: unknown): void;
}

/** The network between one client and one node. */
export class Link {
  readonly connections = new Set<Socket>();
  /** One way, before jitter. */
  latencyMs: number;
  /** A partition holds data back, as TCP does. */
  readonly blockedUntilMs = { toNode: 0, toClient: 0 };
  /** A lost packet holds up one connection, while the other goes on. */
  readonly stalledUntilMs = { replies: 0, subscriber: 0 };
  resendsUntilMs = 0;

  constructor(
    readonly world: World,
    readonly client: SimClient,
    readonly node: SimNode,
  ) {
    this.latencyMs = 0.1 + world.random() ** 2 * (world.setup.latencyMs ?? 1);
    world.links.push(this);
  }

  /** What the engine is given for this node. */
  toNode(): Node {
    const { name, slots } = this.node;
    if (slots) return { [NODE]: true, name, cluster: clusterOver(this, slots) };
    return { [NODE]: true, name, connect: (listener) => this.connect(listener) };
  }

  connect(listener: ConnectionListener, primary: Primary = 0): Connection {
    return new Socket(this, listener, primary);
  }

  /** Has the node answer one question over a connection of its own, as an adapter would. */
  async ask<T>(answer: () => T): Promise<T> {
    let socket: Socket | undefined;
    try {
      await new Promise<void>((ready, closed) => {
        socket = new Socket(this, { ready, closed, message() {} }, 0);
      });
      return (await socket?.request(answer)) as T;
    } finally {
      socket?.close();
    }
  }

  block(direction: Direction, untilMs: number): void {
    this.blockedUntilMs[direction] = Math.max(this.blockedUntilMs[direction], untilMs);
  }

  stall(what: keyof Link['stalledUntilMs'], untilMs: number): void {
    this.stalledUntilMs[what] = Math.max(this.stalledUntilMs[what], untilMs);
  }

  /** Breaks every connection. The client finds out after `noticeMs`. */
  drop(noticeMs = 0): void {
    for (const socket of [...this.connections]) socket.break(noticeMs);
  }

  /** Breaks the connection for messages, as a server does with a subscriber that lags. */
  dropSubscriber(): void {
    for (const socket of [...this.connections]) if (socket.subscribing) socket.break(0);
  }

  /** Leads the open connections to the node's new server. Subscriptions stay behind. */
  reroute(): void {
    for (const socket of this.connections) socket.server &&= this.node.server;
  }
}

/** One connection: each direction keeps its order. */
class Socket implements Connection {
  readonly channels = new Set<string>();
  server: SimNode['server'];
  subscribing = false;
  private readonly world: World;
  /** The markers of the partitions for which it has carried a lock. */
  private readonly partitions = new Set<string | undefined>();
  private readonly unanswered = new Set<Request>();
  private readonly lastArrivalMs = { toNode: 0, toClient: 0 };
  /** Replies to transmissions from before the latest resend are lost. */
  private transmission = 0;
  private broken = false;
  /** Of the commands still on their way when it broke, how many arrive. */
  private stragglers = Number.POSITIVE_INFINITY;
  private closed = false;

  constructor(
    private readonly link: Link,
    private readonly listener: ConnectionListener,
    private readonly primary: Primary,
  ) {
    this.world = link.world;
    link.connections.add(this);
    this.toNode(() => {
      this.server = link.node.server;
      if (this.server) this.toClient(() => listener.ready());
      else this.break(0, 'ECONNREFUSED');
    });
  }

  send(command: string, args: readonly string[]): Promise<unknown> {
    const { world, link } = this;
    const { witness, forces, sightings } = world;
    const sent = witness.sent(link, command, args);
    if (sent.hasValue && !this.partitions.has(sent.markerKey)) {
      this.partitions.add(sent.markerKey);
      world.disruptions.firstLock(link.client, link.node);
    }
    if (this.channels.size > 0) world.report('error', `${command} was sent to a subscriber`);
    return this.request((server, request) => {
      const refusal = link.node.slots?.refusal(this.primary, command, args);
      if (refusal) {
        world.wire?.(link, command, args, refusal.message);
        request.delivered = () => forces.underWay(sent);
        throw refusal;
      }
      const [afterForces, afterSightings] = [forces.executing(sent), sightings.executing(sent)];
      try {
        const reply = server.execute(command, args, this.primary);
        world.wire?.(link, command, args, reply);
        return reply;
      } finally {
        afterForces?.();
        afterSightings?.();
        const count = witness.executed(sent);
        request.delivered = () => {
          forces.underWay(sent);
          count();
        };
      }
    });
  }

  subscribe(channel: string): Promise<unknown> {
    this.subscribing = true;
    return this.request((server) => {
      if (server.denied.includes('channels')) throw new Error('NOPERM no access to the channel');
      this.channels.add(channel);
      if (this.link.connections.has(this)) server.subscribe(this.hear, this.channels, this.primary);
    });
  }

  close(): void {
    this.detach();
    this.end(new Error('Connection is closed'));
  }

  break(noticeMs: number, cause = 'ECONNRESET'): void {
    if (this.broken) return;
    this.detach();
    this.stragglers = Math.floor(this.world.random() * 4);
    this.world.time.at(this.arrival('toClient') + noticeMs, () =>
      this.link.client.run(() => {
        if (this.closed) return;
        const error = new Error(cause);
        this.end(error);
        this.listener.closed(error);
      }),
    );
  }

  /** Sends the unanswered commands again, as a client that lost their replies does. */
  private resend(): void {
    this.transmission++;
    for (const request of this.unanswered) this.transmit(request);
  }

  request(perform: (server: NonNullable<SimNode['server']>, request: Request) => unknown) {
    return new Promise((resolve, reject) => {
      if (this.closed) return reject(new Error('Connection is closed'));
      const request: Request = { perform: (server) => perform(server, request), resolve, reject };
      this.unanswered.add(request);
      this.transmit(request);
      const { time } = this.world;
      if (time.nowMs >= this.link.resendsUntilMs) return;
      time.after(this.world.random() * 2 * this.link.latencyMs, () => this.resend());
    });
  }

  private transmit(request: Request): void {
    const { transmission } = this;
    this.toNode(() => {
      if (!this.server || this.server !== this.link.node.server) return;
      let settle: () => void;
      try {
        const reply = request.perform(this.server);
        settle = () => request.resolve(reply);
      } catch (error) {
        settle = () => request.reject(error);
      }
      const { delivered } = request;
      this.toClient(() => {
        if (transmission !== this.transmission) return;
        this.unanswered.delete(request);
        delivered?.();
        settle();
      });
    });
  }

  private readonly hear = (text: string, channel: string): void => {
    this.world.wire?.(this.link, `hears on primary ${this.primary}`, [channel], text);
    this.toClient(() => this.listener.message(text, channel));
  };

  private toNode(task: () => void): void {
    if (this.broken) return;
    this.world.time.at(this.arrival('toNode'), () => {
      if (this.stragglers-- > 0) this.link.node.whenAwake(task);
    });
  }

  private toClient(task: () => void): void {
    if (this.broken) return;
    this.world.time.at(this.arrival('toClient'), () =>
      this.link.client.run(() => this.closed || task()),
    );
  }

  private arrival(direction: Direction): number {
    const { link, world, lastArrivalMs } = this;
    const { replies, subscriber } = link.stalledUntilMs;
    const stalledMs = this.subscribing ? subscriber : direction === 'toClient' ? replies : 0;
    const leavesMs = Math.max(world.time.nowMs, link.blockedUntilMs[direction], stalledMs);
    const arrivesMs = leavesMs + link.latencyMs * (1 + world.random() / 2);
    lastArrivalMs[direction] = Math.max(lastArrivalMs[direction], arrivesMs);
    return lastArrivalMs[direction];
  }

  private detach(): void {
    this.broken = true;
    this.link.connections.delete(this);
    this.server?.subscribers.delete(this.hear);
  }

  private end(cause: Error): void {
    this.closed = true;
    for (const request of this.unanswered) request.reject(cause);
    this.unanswered.clear();
  }
}
