import { createHash } from 'node:crypto';
import type { Runtime } from '@quorumlock/core';
import { KEY_COMMANDS, type Reply } from './commands.js';
import type { Interpreter } from './interpreter.js';
import { Keyspace, type Snapshot } from './keyspace.js';

const digests = new Map<string, string>();

function digest(source: string): string {
  const sha = digests.get(source) ?? createHash('sha1').update(source).digest('hex');
  digests.set(source, sha);
  return sha;
}

/** As much of one run of a Redis server as the engine uses. A restart is a new instance. */
export class MemoryServer {
  data: Keyspace;
  readonly scripts = new Map<string, string>();
  /** Each with its channels. */
  readonly subscribers = new Map<(text: string) => void, Set<string>>();
  /** What `INFO` reports. */
  readonly status;

  constructor(
    private readonly host: Pick<Runtime, 'wallMs' | 'uniqueId'>,
    private readonly interpreter: Interpreter,
    snapshot?: Snapshot,
  ) {
    this.data = new Keyspace(snapshot);
    this.status = {
      startedAtMs: host.wallMs(),
      runId: host.uniqueId(),
      replicationId: host.uniqueId(),
      formerReplicationId: '0'.repeat(40),
      evictedKeys: 0,
    };
  }

  /** Runs one command of a client. An error reply is thrown. */
  execute(command: string, args: readonly string[]): unknown {
    this.data.nowMs = this.host.wallMs();
    const name = command.toUpperCase();
    const scripted = name === 'EVAL' || name === 'EVALSHA';
    const reply = scripted ? this.evaluate(name, args) : this.call(name, args);
    if (reply instanceof Error) throw reply;
    return plain(reply);
  }

  flush(): void {
    this.data = new Keyspace();
  }

  private evaluate(name: string, args: readonly string[]): Reply {
    const [script = '', keyCount] = args;
    if (name === 'EVAL') this.scripts.set(digest(script), script);
    const source = name === 'EVAL' ? script : this.scripts.get(script);
    if (source === undefined) return new Error('NOSCRIPT No matching script. Please use EVAL.');
    const split = 2 + Number(keyCount);
    const call = this.call.bind(this);
    return this.interpreter.run(source, args.slice(2, split), args.slice(split), call);
  }

  protected call(name: string, args: readonly string[]): Reply {
    const [first = '', ...rest] = args;
    const onKey = KEY_COMMANDS.get(name);
    if (onKey) {
      const [min, max, run] = onKey;
      if (args.length > min && rest.length <= max) return run(this.data, first, rest);
      throw new Error(`ERR wrong number of arguments for '${name.toLowerCase()}' command`);
    }
    const { nowMs } = this.data;
    switch (name) {
      case 'INFO':
        return this.info(first.toLowerCase());
      case 'TIME':
        return [String(Math.floor(nowMs / 1000)), String((nowMs % 1000) * 1000)];
      case 'PUBLISH':
        return this.listeners(first).map((hear) => hear(rest[0] ?? '')).length;
      case 'WAIT':
        return 0;
      default:
        throw new Error(`ERR unknown command '${name}': a memory node has only what locks use`);
    }
  }

  private listeners(channel: string) {
    return [...this.subscribers].flatMap(([hear, on]) => (on.has(channel) ? [hear] : []));
  }

  private info(section: string): string {
    const { status } = this;
    switch (section) {
      case 'server': {
        const uptime = Math.floor(this.data.nowMs / 1000) - Math.floor(status.startedAtMs / 1000);
        return `# Server\r\nrun_id:${status.runId}\r\nuptime_in_seconds:${uptime}\r\nredis_mode:standalone\r\nredis_version:7.0.0\r\n`;
      }
      case 'replication':
        return `# Replication\r\nrole:master\r\nmaster_replid:${status.replicationId}\r\nmaster_replid2:${status.formerReplicationId}\r\n`;
      case 'stats':
        return `# Stats\r\nevicted_keys:${status.evictedKeys}\r\n`;
      case 'memory':
        return '# Memory\r\nmaxmemory:0\r\nmaxmemory_policy:noeviction\r\n';
      case '':
        return ['server', 'memory', 'stats', 'replication'].map((it) => this.info(it)).join('\r\n');
      default:
        return '';
    }
  }
}

/** To a client, a status is a string. */
function plain(reply: Reply): unknown {
  if (Array.isArray(reply)) return reply.map(plain);
  return typeof reply === 'object' && reply !== null && 'ok' in reply ? reply.ok : reply;
}
