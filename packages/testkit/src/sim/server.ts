import type { Reply } from '@quorumlock/adapters/memory/commands';
import { Interpreter } from '@quorumlock/adapters/memory/interpreter';
import type { Snapshot } from '@quorumlock/adapters/memory/keyspace';
import { MemoryServer } from '@quorumlock/adapters/memory/server';
import type { Primary } from './cluster.js';
import { wasmState } from './wasm-state.js';

/** What the servers refuse or leave out, as ACLs, hosts and Redis's imitators do. */
export type Denied = 'INFO in scripts' | 'INFO' | 'channels' | 'master_replid' | 'master_replid2';

type Hear = (text: string, channel: string) => void;

interface Host {
  wallMs(): number;
  uniqueId(): string;
  /** How far the clock that the primary shows is ahead of `wallMs`. */
  skewMs(primary: Primary): number;
}

const interpreter = new Interpreter(wasmState());

/**
 * One run of a node. In a cluster it plays both primaries, each with its own id, clock and
 * subscribers. Expiries are kept by one clock, so a key that moves keeps the time that it has left.
 */
export class SimServer extends MemoryServer {
  private primary: Primary = 0;
  private inScript = false;
  private readonly primaries = new WeakMap<Hear, Primary>();

  constructor(
    private readonly node: Host,
    readonly denied: readonly Denied[],
    snapshot: Snapshot | undefined,
  ) {
    super(node, interpreter, snapshot);
  }

  override execute(command: string, args: readonly string[], primary: Primary = 0): unknown {
    this.primary = primary;
    this.inScript = command.toUpperCase().startsWith('EVAL');
    return super.execute(command, args);
  }

  subscribe(hear: Hear, channels: Set<string>, primary: Primary): void {
    this.subscribers.set(hear, channels);
    this.primaries.set(hear, primary);
  }

  protected override call(name: string, args: readonly string[]): Reply {
    if (this.refuses(name)) throw new Error(`NOPERM this user has no permissions to run '${name}'`);
    const [first = '', second = ''] = args;
    switch (name) {
      case 'INFO':
        return this.infoOfPrimary(first);
      case 'PEXPIREAT':
        return super.call(name, [first, String(Number(second) - this.node.skewMs(this.primary))]);
      case 'TIME': {
        const nowMs = this.data.nowMs + this.node.skewMs(this.primary);
        return [String(Math.floor(nowMs / 1000)), String((nowMs % 1000) * 1000)];
      }
      case 'PUBLISH':
        super.call(name, args);
        return this.countHearers(first);
      case 'PUBSUB':
        return [second, this.countHearers(second)];
      default:
        return super.call(name, args);
    }
  }

  private refuses(name: string): boolean {
    const { denied } = this;
    if (name !== 'INFO') return name === 'PUBLISH' && denied.includes('channels');
    return denied.includes('INFO') || (this.inScript && denied.includes('INFO in scripts'));
  }

  /** A cluster passes a message on to all its servers, but each counts only its own subscribers. */
  private countHearers(channel: string): number {
    let count = 0;
    for (const [hear, channels] of this.subscribers) {
      if (channels.has(channel) && this.primaries.get(hear) === this.primary) count++;
    }
    return count;
  }

  private infoOfPrimary(section: string): string {
    let { status } = this;
    if (this.primary === 1) {
      status = { ...status, runId: `y${status.runId}`, replicationId: `y${status.replicationId}` };
    }
    let text = this.info(section, status);
    if (this.denied.includes('master_replid')) text = text.replace(/master_replid:.*\r\n/, '');
    if (this.denied.includes('master_replid2')) text = text.replace(/master_replid2:.*\r\n/, '');
    return text;
  }
}
