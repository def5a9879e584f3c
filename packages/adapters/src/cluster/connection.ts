import type { Connection, ConnectionListener } from '@quorumlock/core';
import { type Address, formatAddress } from '../address.js';
import { pause } from '../queries.js';
import type { Member, Tenant } from './member.js';
import type { Router } from './router.js';

/** How long a call is retried while its slot moves. */
const RETRY_FOR_MS = 5_000;
const RETRY_EVERY_MS = 10;
/** A wire this silent is not kept for other voters when one of them gives up on it. */
const DEAD_MS = 600;

const REDIRECT = /^(MOVED|ASK) \d+ (.*):(\d+)$/;

/** One voter's connection to whichever server has its slot, over wires that voters share. */
export class SlotConnection implements Connection, Tenant {
  readonly life = new AbortController();
  readonly #router: Router;
  readonly #listener: ConnectionListener;
  #home: Member | undefined;
  #route: string | undefined;
  #channel: string | undefined;
  #open = true;

  constructor(router: Router, slot: number, listener: ConnectionListener) {
    this.#router = router;
    this.#listener = listener;
    router.enter(this);
    router
      .primaryOf(slot, this)
      .then((member) => this.#settle(member))
      .then(
        () => this.#open && listener.ready(),
        (cause) => this.closed(cause),
      );
  }

  route(): string | undefined {
    return this.#route;
  }

  /** Every key of a voter is in its slot, so no command needs to be looked at. */
  send(command: string, args: readonly string[]): Promise<unknown> {
    const home = this.#home;
    if (!home) return Promise.reject(new Error('Not connected'));
    return home.commands
      .send(command, args)
      .catch((refusal) => this.#retry(command, args, refusal, home));
  }

  /** A cluster passes each message to all its servers, so this need not follow the slot. */
  subscribe(channel: string): Promise<unknown> {
    this.#channel = channel;
    return this.#home?.subscribe(channel, this) ?? Promise.reject(new Error('Not connected'));
  }

  close(): void {
    const home = this.#home;
    this.#open = false;
    this.life.abort();
    this.#home = undefined;
    home?.tenants.delete(this);
    if (this.#channel) home?.unsubscribe(this.#channel, this);
    // The engine closes a silent connection to get a new one, which a shared socket would deny it.
    if (home && home.commands.silentMs >= DEAD_MS) home.commands.end(new Error('No answer'));
    this.#router.leave(this);
  }

  closed(cause: Error): void {
    if (!this.#open) return;
    this.close();
    this.#listener.closed(cause);
  }

  message(text: string): void {
    this.#listener.message(text);
  }

  #assertOpen(member?: Member): void {
    if (!this.#open || member?.commands.ended) throw new Error('The connection was closed');
  }

  async #reach(address: Address): Promise<Member> {
    this.#assertOpen();
    const member = this.#router.member(address);
    await member.commands.ready;
    return member;
  }

  #settle(member: Member): void {
    this.#assertOpen(member);
    this.#route = this.#home ? undefined : formatAddress(member.address);
    this.#home?.tenants.delete(this);
    this.#home = member;
    member.tenants.add(this);
  }

  /** Only refusals that mean the call was not run are retried. */
  async #retry(command: string, args: readonly string[], first: Error, from: Member) {
    const deadline = performance.now() + RETRY_FOR_MS;
    let refusal = first;
    let member = from;
    for (let tries = 0; this.#open && performance.now() < deadline; tries++) {
      const [, kind, host = '', port] = REDIRECT.exec(refusal.message) ?? [];
      if (refusal.message.startsWith('CLUSTERDOWN')) this.#router.doubt(member);
      if (!kind && !refusal.message.startsWith('TRYAGAIN')) break;
      if (!kind || tries > 0) await pause(RETRY_EVERY_MS);

      if (kind === 'MOVED') await this.#router.review(member);
      member = kind
        ? await this.#reach(this.#router.map.locate([host, Number(port)], member.address))
        : (this.#home ?? member);
      if (kind === 'MOVED') this.#settle(member);
      this.#assertOpen();
      if (kind === 'ASK') member.commands.send('asking', []).catch(() => {});
      try {
        return await member.commands.send(command, args);
      } catch (error) {
        refusal = error as Error;
      }
    }
    throw refusal;
  }
}
