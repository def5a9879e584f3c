import type { Health, NodeHealth } from './api.js';
import type { Context } from './context.js';
import { toFault } from './nodes/fault.js';
import { gather } from './nodes/gather.js';
import { shareServer } from './nodes/group.js';
import type { Node } from './nodes/node.js';
import { infoField, type Marker, type Session } from './nodes/session.js';
import { restartedForMs, suspectForMs } from './rules/suspicion.js';
import { tally } from './rules/tally.js';
import { scripts } from './scripts.js';

async function examine({ runtime, clientId }: Context, node: Node) {
  const marker = await node.probe('look', true);
  return node.ask(async (session) => {
    const info = await session.readInfo();
    const channel = session.space.channel(clientId);
    const [startMs, startWallMs] = [runtime.monotonicMs(), runtime.wallMs()];
    const reply = await session.call(scripts.permissions, [], ['none', channel]);
    const latencyMs = runtime.monotonicMs() - startMs;
    const [serverMs, deniedCommands, refusal] = reply as [number, string[], string];
    const valkey = infoField(info, 'valkey_version');
    const redis = infoField(info, 'redis_version');
    const maxMemory = infoField(info, 'maxmemory');
    const facts: Partial<NodeHealth> = {
      latencyMs,
      deniedCommands,
      undetectable: marker.id ? [] : ['restart', 'failover', 'eviction'],
      version: valkey ? `valkey ${valkey}` : redis && `redis ${redis}`,
      evictionPolicy: infoField(info, 'maxmemory_policy'),
      maxMemoryBytes: maxMemory === undefined ? undefined : Number(maxMemory),
      clockOffsetMs: serverMs > 0 ? serverMs - Math.round(startWallMs + latencyMs / 2) : undefined,
    };
    return { facts, marker, refusal: refusal ? toFault({ message: refusal }) : undefined };
  }, true);
}

/** What each node will say once the next lock has dealt with the blank ones. */
function foresee(nodes: readonly Node[], markers: readonly (Marker | undefined)[]) {
  const founded = markers.find((marker) => marker && !marker.standing.blank);
  const isFirstStart = !founded && !nodes.some((node) => node.witness.sawRestart);
  return Promise.all(
    nodes.map(async (node, i) => {
      const said = markers[i]?.standing;
      if (!said?.blank || isFirstStart) return said;
      const ask = (session: Session) =>
        session.probe('foresee', founded?.charter, node.witness.sawRestart);
      return (await node.ask(ask, true).catch(() => undefined))?.standing;
    }),
  );
}

export async function health(context: Context): Promise<Health> {
  const { group, runtime, settings } = context;
  const { ttlMs } = settings.defaults;
  const results = await gather(group.nodes, runtime, (node) => examine(context, node));
  const markers = results.map(({ value }) => value?.marker);
  const standings = await foresee(group.nodes, markers);

  const votes = {
    size: results.length,
    trusted: 0,
    suspect: 0,
    restarted: 0,
    refused: 0,
    failed: 0,
  };
  const nodes = results.map(({ node, value, fault = node.fault ?? value?.refusal }): NodeHealth => {
    const sharesServerWith = group.nodes
      .filter((other) => shareServer(node, other))
      .map(({ name }) => name);
    const base = {
      name: node.name,
      suspect: false,
      undetectable: [],
      deniedCommands: [],
      sharesServerWith,
      ...value?.facts,
    };
    const said = standings[node.index];
    if (!said || fault) {
      votes.failed++;
      return { ...base, reachable: false, ...fault };
    }
    const standing = node.witness.correct(said, runtime.monotonicMs());
    const forMs = Math.ceil(suspectForMs(standing, ttlMs, settings));
    votes[forMs > 0 ? 'suspect' : 'trusted']++;
    if (restartedForMs(standing, ttlMs, settings) > 0) votes.restarted++;
    const suspicion = forMs > 0 && {
      suspect: true,
      suspectReason: standing.loss,
      suspectForMs: forMs,
    };
    return { ...base, reachable: true, ...suspicion };
  });
  const available = !group.mistake && tally(votes) === 'won';
  return {
    available,
    spareNodes: available ? Math.max(0, votes.trusted - group.majority) : 0,
    nodes,
  };
}
