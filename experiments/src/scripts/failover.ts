import { isPrimary } from '@quorumlock/testkit/topologies/replication';
import { kill, stopReplication } from '../faults.js';
import type { Lab } from '../lab.js';
import type { Node } from '../node.js';
import { now } from '../recording.js';
import type { Experiment, Pace } from './experiment.js';

async function those(nodes: readonly Node[], test: (node: Node) => Promise<boolean>) {
  // Sentinel drops a server's connections as it changes its role.
  const passed = await Promise.all(nodes.map((node) => test(node).catch(() => false)));
  return nodes.filter((_, i) => passed[i]);
}

/** Kills a primary with a lock that its replicas never got, and keeps the holder at work. */
async function failOver(lab: Lab, { faultMs }: Pace): Promise<void> {
  const { nodes, recording } = lab;
  const primaries = await those(nodes, isPrimary);
  const replicas = nodes.filter((node) => !node.isSentinel && !primaries.includes(node));
  const role = ({ name }: Node, state: 'primary' | 'replica', from = now()) =>
    recording.states.push({ name, state, from, to: Infinity });
  for (const node of primaries) role(node, 'primary', recording.from);
  for (const node of replicas) role(node, 'replica', recording.from);

  const { turn, letGo, heal, admitRivals } = await lab.catchLoneHolder(() =>
    stopReplication(lab, replicas),
  );
  await lab.wait(500);
  const [victim] = await those(primaries, (node) => node.hasLock(turn.resource));
  if (!victim) throw new Error('No primary has the lock that was granted.');
  const restart = await kill(lab, [victim]);
  await heal();
  await admitRivals();

  let promoted: Node[] = [];
  await lab.need('a replica to be promoted', async () => {
    promoted = await those(replicas, isPrimary);
    return promoted.length;
  });
  for (const node of promoted) {
    role(node, 'primary');
    lab.announce(`${node.name} promoted`)();
  }
  await lab.wait(faultMs);
  letGo();
  lab.claim('Every worker got every lock with the old primary down.', await lab.servesAll());
  await restart();
  await lab.need(`${victim.name} to rejoin`, () => victim.says(/^slave/, 'ROLE'));
  role(victim, 'replica');
}

export const clusterFailover: Experiment = {
  story: 'In a six-server Cluster, a primary is killed with a lock that its replica never got.',
  topology: 'cluster',
  settings: { ttlMs: 10_000 },
  script: failOver,
};

export const sentinelFailover: Experiment = {
  story: 'Under Sentinel, the primary is killed with a lock that its replicas never got.',
  topology: 'sentinel',
  // In the other libraries, a renewal would tell the holder to stop.
  settings: { ttlMs: 8_000, renew: false },
  script: failOver,
};
