import { type Server, startServers } from '@quorumlock/testkit';
import * as topologies from '@quorumlock/testkit/topologies/index';
import { sum } from 'simple-statistics';

const SLOWLOG_LENGTH = 100_000;
// Logging every call would slow the servers down.
const SLOWLOG = ['--slowlog-log-slower-than', '1000', '--slowlog-max-len', `${SLOWLOG_LENGTH}`];

export function startNodes(count: number, args: string[] = []): Promise<Server[]> {
  return startServers(count, { args: [...SLOWLOG, ...args] });
}

/** A Redis Cluster of primaries that share the slots evenly. */
export async function startCluster(primaries: number): Promise<Server[]> {
  return (await topologies.startCluster({ primaries, args: SLOWLOG })).servers;
}

async function counters(servers: Server[]) {
  const info = (await Promise.all(servers.map((s) => s.call<string>('INFO', 'all')))).join('\n');
  const total = (pattern: RegExp) => sum([...info.matchAll(pattern)].map(([, n]) => Number(n)));
  return {
    cpuMs: 1e3 * total(/^used_cpu_(?:sys|user):(\S+)/gm),
    commands: total(/^total_commands_processed:(\d+)/gm),
    scripts: total(/^cmdstat_eval(?:sha)?:calls=(\d+)/gm),
    scriptUs: total(/^cmdstat_eval(?:sha)?:calls=\d+,usec=(\d+)/gm),
  };
}

/** Starts watching the servers. The function that it gives tells what they have done since. */
export async function watchServers(servers: Server[]) {
  await Promise.all(servers.map((server) => server.call('SLOWLOG', 'RESET')));
  const before = await counters(servers);
  return async () => {
    const after = await counters(servers);
    const logs = await Promise.all(
      servers.map((server) =>
        server.call<[id: number, at: number, us: number][]>('SLOWLOG', 'GET', SLOWLOG_LENGTH),
      ),
    );
    const scripts = after.scripts - before.scripts;
    return {
      cpuMs: after.cpuMs - before.cpuMs,
      // Less the INFO of this watch.
      commands: after.commands - before.commands - servers.length,
      meanScriptMs: scripts && (after.scriptUs - before.scriptUs) / scripts / 1e3,
      longestScriptMs: logs.flat().reduce((longest, [, , us]) => Math.max(longest, us / 1e3), 0),
    };
  };
}
