import { type Address, formatAddress } from '../address.js';
import type { ClusterTemplate } from '../template.js';
import { Member } from './member.js';
import { SlotMap, type SlotsReply } from './slot-map.js';

const MOST_HOPS = 3;

/** The connections to one cluster. They last as long as any voter's connection uses them. */
export class Router {
  readonly map: SlotMap;
  readonly #template: ClusterTemplate;
  readonly #members = new Map<string, Member>();
  readonly #users = new Set<object>();

  constructor(template: ClusterTemplate) {
    this.#template = template;
    this.map = new SlotMap(template);
  }

  enter(user: object): void {
    this.#users.add(user);
  }

  leave(user: object): void {
    if (!this.#users.delete(user) || this.#users.size > 0) return;
    this.map.close();
    for (const member of this.#members.values()) member.commands.end();
  }

  /** The server that has the slot by its own word, as others may not have heard of a change. */
  async primaryOf(slot: number, user: object): Promise<Member> {
    const known = this.map.primaryOf(slot);
    if (!known || !this.#members.has(formatAddress(known))) await this.map.refresh();
    let asked: Member | undefined;
    for (let hops = 0; hops <= MOST_HOPS && this.#users.has(user); hops++) {
      const primary = this.map.primaryOf(slot);
      if (!primary) break;
      const member = this.member(primary);
      if (member === asked) return member;
      asked = member;
      this.#learn(member, await member.slots());
    }
    throw new Error(`CLUSTERDOWN No server has slot ${slot}`);
  }

  member(address: Address): Member {
    const name = formatAddress(address);
    const member: Member =
      this.#members.get(name) ??
      new Member(address, this.#template.openAt(address), {
        silent: () => this.doubt(member),
        closed: () => this.#members.delete(name),
      });
    this.#members.set(name, member);
    return member;
  }

  /** Asks the cluster about a server that is silent or cut off. */
  doubt(member: Member): void {
    this.map.refresh().then(
      () => this.#dropIfDeposed(member),
      () => {},
    );
  }

  /** Asks a server which slots it has, and so whether it is a primary still. */
  async review(member: Member): Promise<void> {
    this.#learn(member, await member.slots());
  }

  #learn(member: Member, reply: unknown): void {
    this.map.store(reply as SlotsReply, member.address);
    this.#dropIfDeposed(member);
  }

  /**
   * A failover ends connections, unlike the move of a slot: data may have been lost, and a new
   * connection is what makes the engine look for that and renew its leases.
   */
  #dropIfDeposed({ address, commands }: Member): void {
    const name = formatAddress(address);
    if (!this.map.isPrimary(name)) commands.end(new Error(`${name} is no longer a primary`));
  }
}
