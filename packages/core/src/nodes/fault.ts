import type { NodeProblem } from '../api.js';

/** Why a node gave no answer. Only words are kept: a client's error object can hold the password. */
export interface Fault {
  readonly problem: NodeProblem;
  readonly cause: string;
}

const SIGNS: readonly [RegExp, NodeProblem][] = [
  [/WRONGPASS|NOAUTH|invalid password|without any password configured|certificate/i, 'auth'],
  [/NOPERM|ACL failure|can't run this command|can't access|no permissions/i, 'permission'],
  [/READONLY/, 'replica'],
  [/\b(OOM|NOREPLICAS|MISCONF) /, 'unwritable'],
  [/CROSSSLOT|^MOVED |^ASK |not allowed in cluster mode/, 'cluster'],
  [/unknown command|unknown redis command|DB index is out of range/i, 'unsupported'],
];

export function toFault(error: unknown): Fault {
  const { message, code } = Object(error) as { message?: string; code?: string };
  // Redis repeats the arguments of a command that it does not know, those of AUTH too.
  const cause = (message || code || String(error)).replace(/,? with args beginning with.*/s, '');
  if (code === 'CLIENT_ENDED') return { problem: 'client-ended', cause };
  return { problem: SIGNS.find(([sign]) => sign.test(cause))?.[1] ?? 'unreachable', cause };
}

/** Whether waiting cannot cure it. */
export function isIncurable({ problem }: Fault): boolean {
  return ['auth', 'permission', 'unsupported', 'client-ended'].includes(problem);
}

/** What to pass instead, for the problems that come from a wrong node list. */
export const WRONG_NODE: Partial<Record<NodeProblem, string>> = {
  replica:
    'is a replica, which cannot vote. Pass independent primaries; for a primary with replicas, pass singleNode(primary, { replicas })',
  sentinel:
    'is a Sentinel, which stores no locks. Pass one client that is configured with the Sentinels and the name of the primary: it is one voter',
  cluster:
    'is a member of a Redis Cluster. Pass a Cluster client as one voter, or clusterNodes(cluster) for several',
  duplicate:
    'is the same server as another node, or its replica. Pass each independent server once; a single node is fine',
};
