import type { Experiment } from './experiment.js';
import { clusterFailover, sentinelFailover } from './failover.js';
import { holderKilled, holderPaused } from './holders.js';
import * as nodes from './nodes.js';
import { onlyNodeEvicting, onlyNodeFlushed, onlyNodeRestarted } from './only-node.js';
import { randomMix } from './random-mix.js';

export const experiments = {
  'minority-killed': nodes.minorityKilled,
  'majority-killed': nodes.majorityKilled,
  'nodes-frozen': nodes.nodesFrozen,
  partition: nodes.partition,
  'slow-links': nodes.slowLinks,
  'empty-restart': nodes.emptyRestart,
  'rolling-restart': nodes.rollingRestart,
  'only-node-flushed': onlyNodeFlushed,
  'only-node-evicting': onlyNodeEvicting,
  'only-node-restarted': onlyNodeRestarted,
  'holder-paused': holderPaused,
  'holder-killed': holderKilled,
  'cluster-failover': clusterFailover,
  'sentinel-failover': sentinelFailover,
  'random-mix': randomMix,
} satisfies Record<string, Experiment>;

export type ExperimentName = keyof typeof experiments;

export const experimentNames = Object.keys(experiments) as ExperimentName[];
