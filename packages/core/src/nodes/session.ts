import type { Keyspace } from '../keys.js';
import { type Standing, toStanding } from '../rules/suspicion.js';
import type { Runtime } from '../runtime.js';
import { type Script, scripts } from '../scripts.js';
import type { Connection, Voter } from '../voter.js';
import type { Fault } from './fault.js';
import { knownForMs } from './sightings.js';

/** A node's marker, as `lua/probe.lua` reports it. */
export interface Marker {
  readonly standing: Standing;
  readonly nonce: string;
  readonly charter: string;
  /** Changes with a restart or failover. Empty where `INFO` is denied. */
  readonly id: string;
  /** How long the server has served under that id, at the least. */
  readonly upMs: number;
}

export type ProbeVerb = 'look' | 'probe' | 'settle' | 'foresee';

/** One field of the text that `INFO` returns. */
export function infoField(info: string, name: string): string | undefined {
  return new RegExp(`^${name}:(.*?)\\r?$`, 'm').exec(info)?.[1];
}

function signsOfLoss(info: string): string {
  return `${infoField(info, 'master_replid')} ${infoField(info, 'evicted_keys')}`;
}

/** Runs scripts over one connection, for as long as that lasts. */
export class Session {
  /** What `INFO` said when this connection opened. Empty if it is denied. */
  info = '';
  /** Raised when the calls in flight are given up, so that none is sent again later. */
  epoch = 0;
  /** The id that the server gave when it was greeted. */
  id = '';
  #infoInScripts = false;
  /** Where scripts may not call `INFO`: what it said when the marker was last up to date. */
  #recorded: string | undefined;
  #resends = 0;
  #serial = 0;
  /** The scripts in flight, oldest first. */
  readonly #unanswered: number[] = [];
  readonly #loaded = new Set<Script>();

  constructor(
    readonly connection: Connection,
    public space: Keyspace,
    private readonly runtime: Runtime,
  ) {}

  /** A script's first argument: whether to check `INFO` itself. */
  get infoArg(): string {
    return this.#infoInScripts ? '' : 'none';
  }

  /**
   * Whether it can go on with another voter's keys. Only a script that reads `INFO` itself is sure
   * to read that of the server it runs on, wherever the slot has gone.
   */
  canServe(voter: Voter): boolean {
    const route = this.connection.route?.();
    return (
      this.#infoInScripts && this.#unanswered.length === 0 && !!route && route === voter.route?.()
    );
  }

  /** Learns what the server is before any vote of it counts. */
  async greet(voter: Voter): Promise<Marker | Fault> {
    // This is a later voter on a connection that is known.
    if (this.#infoInScripts) return this.#look('');
    this.info = await this.readInfo();
    const mode = infoField(this.info, '(?:redis|server)_mode');
    if (mode === 'sentinel') return { problem: 'sentinel', cause: 'it is a Sentinel' };
    if (mode === 'cluster' && !voter.tag)
      return { problem: 'cluster', cause: 'it is in a cluster' };
    if (infoField(this.info, 'role') === 'slave') {
      return { problem: 'replica', cause: 'it is a replica' };
    }
    return this.#look(this.info);
  }

  async #look(info: string): Promise<Marker> {
    this.id = '';
    const { marker, inside, unrecorded } = await this.#probe('look', info);
    this.#infoInScripts = inside;
    if (!inside && marker.id) this.#recorded = signsOfLoss(info);
    this.id = marker.id;
    const upMs = Math.max(marker.upMs, marker.id ? knownForMs(this.runtime, marker.id) : 0);
    // A vote could not notice this loss, or would take it for newer than it is.
    return unrecorded && (upMs > marker.upMs || !inside) && !marker.standing.blank
      ? this.probe('probe')
      : { ...marker, upMs };
  }

  async readInfo(): Promise<string> {
    try {
      return String(await this.connection.send('INFO', []));
    } catch (error) {
      if (/^(BUSY|LOADING|NOAUTH)/.test((error as Error).message)) throw error;
      return '';
    }
  }

  /** `INFO` for a script that may not call it, where the connection may. */
  async infoForScript(): Promise<string> {
    return this.#infoInScripts || !this.info ? this.infoArg : this.readInfo();
  }

  async probe(verb: ProbeVerb, charter = '', sawRestart = false): Promise<Marker> {
    const { marker } = await this.#probe(verb, await this.infoForScript(), charter, sawRestart);
    return marker;
  }

  async #probe(verb: ProbeVerb, info: string, charter = '', sawRestart = false) {
    const salt = this.runtime.uniqueId();
    const args = [info, verb, salt, String(this.runtime.wallMs()), charter, sawRestart ? '1' : '0'];
    args.push(this.id, String(knownForMs(this.runtime, this.id)));
    const [standing, nonce, itsCharter, id, upMs, inside, unrecorded] = (await this.call(
      scripts.probe,
      [],
      args,
    )) as [unknown[], string, string, string, number, number, number];
    const marker = { standing: toStanding(standing), nonce, charter: itsCharter, id, upMs };
    const wrote = verb === 'probe' || verb === 'settle';
    if (wrote && this.#recorded !== undefined) this.#recorded = signsOfLoss(info);
    return { marker, standing, inside: inside === 1, unrecorded: unrecorded === 1 };
  }

  call(script: Script, resources: readonly string[], args: readonly string[]): Promise<unknown> {
    return this.run(script, this.space.scriptArgs(script, resources, args));
  }

  /**
   * `args` are those of `EVALSHA`. `overtook` is called if an earlier script has not answered by
   * the time this one has: a redirect or a retry may make that one run later.
   */
  run(script: Script, args: readonly string[], overtook?: () => void): Promise<unknown> {
    const { epoch } = this;
    const serial = ++this.#serial;
    const ended = () => this.#unanswered.splice(this.#unanswered.indexOf(serial), 1);
    const answered = (reply: unknown) => {
      if (this.#unanswered[0] !== serial) overtook?.();
      ended();
      return reply;
    };
    const failed = (error: Error) => {
      ended();
      throw error;
    };
    this.#unanswered.push(serial);
    if (!this.#loaded.has(script)) return this.#runSource(script, args).then(answered, failed);
    return this.connection.send('EVALSHA', args).then(answered, (error: Error) => {
      if (epoch !== this.epoch || !error.message.startsWith('NOSCRIPT')) return failed(error);
      this.#resends++;
      return this.#runSource(script, args).then(answered, failed);
    });
  }

  /** Runs a batch that holds votes. */
  vote(args: readonly string[], overtook: () => void): Promise<unknown> {
    const reply = this.run(scripts.batch, args, overtook);
    return this.#recorded === undefined ? reply : this.#checked(reply);
  }

  /**
   * An eviction ends no connection, nor does a failover behind a proxy. So `INFO` follows the
   * script in the same round trip, and shows whether anything was lost before it ran.
   */
  async #checked(vote: Promise<unknown>): Promise<unknown> {
    const [recorded, resends] = [this.#recorded, this.#resends];
    const read = () =>
      Promise.all(['replication', 'stats'].map((part) => this.connection.send('INFO', [part])));
    const [reply, early] = await Promise.all([vote, read()]);
    const info = resends === this.#resends ? early : await read();
    if (signsOfLoss(info.join('\n')) === recorded) return reply;
    const { standing } = await this.#probe('probe', await this.infoForScript());
    // A node that has become blank since the vote has lost that too.
    if (toStanding(standing).blank) throw new Error('it lost its data during the vote');
    return Array.isArray(reply) ? reply.with(0, standing) : [standing];
  }

  #runSource(script: Script, args: readonly string[]): Promise<unknown> {
    this.#loaded.add(script);
    return this.connection.send('EVAL', args.with(0, script.source));
  }

  /** Rejects unless that many replicas have all that this connection wrote. */
  async awaitReplicas(wanted: number, timeoutMs: number): Promise<void> {
    const args = [String(wanted), String(Math.ceil(timeoutMs))];
    const count = await this.connection.send('WAIT', args).catch((error: Error) => {
      throw new Error(`the replicas option needs WAIT, which failed: ${error.message}`);
    });
    if (Number(count) < wanted) throw new Error(`only ${count} of ${wanted} replicas confirmed`);
  }
}
