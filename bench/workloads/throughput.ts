import { startCluster, startNodes } from '../harness/servers.js';
import type { Target, Workload } from '../harness/workload.js';
import { libraries, peerNames } from '../libraries/index.js';
import { http } from './http.js';
import { rate } from './rate.js';

const callers = 256;
/** One caller makes few calls, and V8 is still compiling until about this many locks. */
const TO_COMPILE = 15_000;
const oneNode = () => startNodes(1);
/** As most hosts set it up. Each lock then has a record. */
const oneCache = () => startNodes(1, ['--maxmemory', '1gb', '--maxmemory-policy', 'volatile-lru']);

const beatsPeers = (atLeast?: number): Target => ({
  figure: 'perSecond',
  versus: 'peers',
  atLeast,
});
const headline = (atLeast: number) => ({
  peers: peerNames,
  headline: true,
  repeats: 5,
  targets: [beatsPeers(atLeast)],
});

const plain = { workload: 'five-nodes' };
const nearPlain: Target = { figure: 'perSecond', versus: plain, atLeast: 0.5 };
/** Ten times the load may cost twelve times the time and memory. */
const scalesFrom = (workload: string): Target[] => [
  { figure: 'perSecond', versus: { workload }, atLeast: 0.83 },
  { figure: 'loadMb', versus: { workload }, atMost: 12 },
];
const blocksBriefly: Target[] = [{ figure: 'longestScriptMs', atMost: 5 }];

export const throughput: Workload[] = [
  { name: 'five-nodes', title: '256 callers, 5 nodes', ...headline(4), measure: rate({ callers }) },
  {
    name: 'one-node',
    title: '256 callers, 1 node',
    ...headline(3),
    measure: rate({ callers }, oneNode),
  },
  {
    name: 'one-cache',
    title: '256 callers, 1 node that may evict',
    ...headline(3),
    measure: rate({ callers }, oneCache),
  },
  {
    name: 'scoped',
    title: '256 callers, withLock',
    ...headline(4),
    measure: rate({ callers, scoped: true }),
  },
  {
    name: 'drop-in',
    title: '256 callers, drop-in beside redlock 5',
    ...headline(3),
    library: 'quorumlock/redlock',
    peers: ['redlock5'],
    measure: rate({ callers }),
  },
  { name: 'http', title: 'HTTP server, 256 connections', ...headline(2), measure: http },
  {
    name: 'one-caller',
    title: 'One caller',
    ...headline(0.85),
    measure: rate({ callers: 1 }, undefined, TO_COMPILE),
  },
  {
    name: 'callers-8',
    title: '8 callers',
    peers: peerNames,
    targets: [beatsPeers(), nearPlain],
    measure: rate({ callers: 8 }),
  },
  {
    name: 'callers-2560',
    title: '2 560 callers',
    targets: scalesFrom(plain.workload),
    measure: rate({ callers: 2_560 }),
  },
  {
    name: 'callers-4096',
    title: '4 096 callers',
    peers: peerNames,
    targets: [beatsPeers(), nearPlain],
    measure: rate({ callers: 4_096 }),
  },
  {
    name: 'node-redis',
    title: 'node-redis clients',
    settings: { client: 'node-redis' },
    targets: [nearPlain],
    measure: rate({ callers }),
  },
  {
    name: 'cluster',
    title: 'Cluster, 3 voters',
    settings: { client: 'cluster' },
    targets: [nearPlain],
    measure: rate({ callers }, () => startCluster(3)),
  },
  {
    name: 'shared',
    title: 'Shared locks',
    settings: { mode: 'shared' },
    targets: [nearPlain],
    measure: rate({ callers }),
  },
  {
    name: 'shared-one-name',
    title: 'Shared locks, all on one name',
    settings: { mode: 'shared' },
    targets: [nearPlain],
    measure: rate({ callers, name: 'catalogue' }),
  },
  {
    name: 'semaphore',
    title: 'Semaphores of 10',
    settings: { limit: 10 },
    peers: ['redis-semaphore'],
    targets: [beatsPeers(), nearPlain],
    measure: rate({ callers }),
  },
  {
    name: 'semaphore-one-name',
    title: 'One semaphore of 1 000',
    settings: { limit: 1_000 },
    targets: [nearPlain],
    measure: rate({ callers, name: 'api-quota' }),
  },
  {
    name: 'resources-100',
    title: '8 callers, 100 names a lock',
    targets: [nearPlain],
    measure: rate({ callers: 8, resources: 100 }),
  },
  {
    name: 'resources-1000',
    title: '8 callers, 1 000 names a lock',
    peers: peerNames.filter((name) => libraries[name].severalResources),
    targets: [beatsPeers(), nearPlain, ...scalesFrom('resources-100')],
    measure: rate({ callers: 8, resources: 1_000 }),
  },
  // SLOWLOG counts the time that a server waits for a core, so these run one server only.
  {
    name: 'blocking-callers',
    title: '4 096 callers, 1 node',
    targets: blocksBriefly,
    measure: rate({ callers: 4_096 }, oneNode),
  },
  {
    name: 'blocking-resources',
    title: '1 000 names a lock, 1 node',
    targets: blocksBriefly,
    measure: rate({ callers: 8, resources: 1_000 }, oneNode),
  },
  {
    name: 'blocking-semaphore',
    title: 'A full semaphore of 1 000, 1 node',
    settings: { limit: 1_000 },
    targets: blocksBriefly,
    measure: rate({ callers: 1_000, name: 'api-quota' }, oneNode),
  },
];
