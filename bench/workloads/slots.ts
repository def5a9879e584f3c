import { startCluster } from '../harness/servers.js';
import type { Workload } from '../harness/workload.js';
import { rate } from './rate.js';

const load = { callers: 256 };
const threePrimaries = () => startCluster(3);
/** Enough random names to have used 99% of the slots, each of which costs more the first time. */
const TO_COVER_SLOTS = 80_000;

const besideRedlock = {
  library: 'quorumlock/redlock',
  peers: ['redlock5'],
  targets: [{ figure: 'perSecond', versus: 'peers', atLeast: 1 }],
} satisfies Partial<Workload>;

/** The drop-in on a Cluster client. */
export const slots: Workload[] = [
  {
    name: 'drop-in-all-slots',
    title: 'Drop-in on a cluster, names in all slots',
    ...besideRedlock,
    settings: { cluster: {} },
    measure: rate(load, threePrimaries, TO_COVER_SLOTS),
  },
  {
    name: 'drop-in-one-slot',
    title: 'Drop-in on a cluster, one hash tag',
    ...besideRedlock,
    settings: { cluster: { hashTag: '{lock}' } },
    measure: rate(load, threePrimaries),
  },
];
