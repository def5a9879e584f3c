import { type Address, distinct, formatAddress, translate } from '../address.js';
import { firstAnswer, pause, QueryPool } from '../queries.js';
import type { ClusterTemplate } from '../template.js';

/** How long one server has to answer before the next is asked too. */
const HEDGE_MS = 100;
/** Questions come in bursts, during a failover. After one, their connections are closed. */
const LINGER_MS = 1_000;

type Endpoint = [host: string | null, port: number];
export type SlotsReply = [
  first: number,
  last: number,
  primary: Endpoint,
  ...replicas: Endpoint[],
][];

interface Range {
  readonly first: number;
  readonly last: number;
  readonly primary: Address;
  readonly name: string;
}

const rangeOf = (ranges: readonly Range[], slot: number) =>
  ranges.find(({ first, last }) => first <= slot && slot <= last);

/** Which primary serves which slots, as some server last said. */
export class SlotMap {
  readonly #template: ClusterTemplate;
  readonly #pool: QueryPool;
  #ranges: Range[] = [];
  #firstRanges: Range[] = [];
  #members: Address[] = [];
  #stored: SlotsReply | undefined;
  #hangUp: NodeJS.Timeout | undefined;
  #turn = 0;
  #refreshing: Promise<void> | undefined;

  constructor(template: ClusterTemplate) {
    this.#template = template;
    this.#pool = new QueryPool(template.openAt);
  }

  primaryOf(slot: number): Address | undefined {
    return rangeOf(this.#ranges, slot)?.primary;
  }

  /** The primary's address as text. */
  routeOf(slot: number): string | undefined {
    return rangeOf(this.#ranges, slot)?.name;
  }

  /** That route in the first map that was read. */
  firstRouteOf(slot: number): string | undefined {
    return rangeOf(this.#firstRanges, slot)?.name;
  }

  isPrimary(name: string): boolean {
    return this.#ranges.some((range) => range.name === name);
  }

  /** Where to find an endpoint that `source` announced. With no host, it is on that one's host. */
  locate([host, port]: Endpoint, source: Address): Address {
    const announced = { host: host && host !== '?' ? host : source.host, port };
    return translate(announced, this.#template.addressMap);
  }

  /** Starts with another server each time, so that one that is out of date is not believed twice. */
  refresh(): Promise<void> {
    if (this.#refreshing) return this.#refreshing;
    clearTimeout(this.#hangUp);
    const all = distinct([...this.#template.seeds(), ...this.#members]);
    const start = this.#turn++ % all.length;
    const servers = [...all.slice(start), ...all.slice(0, start)];
    let turn: Promise<unknown> = Promise.resolve();
    const attempts = servers.map((seed) => {
      const attempt = turn.then(async () => {
        const server = (await this.#template.resolve?.(seed)) ?? seed;
        if (this.#refreshing !== reading) throw new Error('The connection was closed');
        const reply = await this.#pool.ask(server, 'cluster', 'slots');
        if ((reply as SlotsReply).length === 0) throw new Error('CLUSTERDOWN No slot is served');
        return { server, reply: reply as SlotsReply };
      });
      // The next server's turn comes when this one has failed or been slow.
      turn = turn.then(() => {
        const failed = new Promise((resolve) => attempt.catch(resolve));
        return Promise.race([failed, pause(HEDGE_MS)]);
      });
      return attempt;
    });
    const reading: Promise<void> = firstAnswer(attempts)
      .then(({ server, reply }) => this.store(reply, server))
      .finally(() => {
        if (this.#refreshing !== reading) return;
        this.#refreshing = undefined;
        this.#hangUp = setTimeout(() => this.close(), LINGER_MS).unref();
      });
    this.#refreshing = reading;
    return reading;
  }

  /** Disconnects. The members stay known, as the seeds may be gone by the next use. */
  close(): void {
    clearTimeout(this.#hangUp);
    this.#refreshing = undefined;
    this.#pool.close();
  }

  /** Takes in what `source` answered to `CLUSTER SLOTS`. */
  store(reply: SlotsReply, source: Address): void {
    if (reply === this.#stored) return;
    this.#stored = reply;
    this.#ranges = reply.map(([first, last, endpoint]) => {
      const primary = this.locate(endpoint, source);
      return { first, last, primary, name: formatAddress(primary) };
    });
    if (this.#firstRanges.length === 0) this.#firstRanges = this.#ranges;
    const endpoints = reply.flatMap(([, , ...servers]) => servers);
    this.#members = distinct(endpoints.map((endpoint) => this.locate(endpoint, source)));
  }
}
