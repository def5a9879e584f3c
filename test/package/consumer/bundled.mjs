import { createLocks } from 'quorumlock';
import { memoryNodes } from 'quorumlock/testing';
import tour from './tour.cjs';

// No top-level await, which a CommonJS bundle cannot hold.
tour(createLocks, process.env.QUORUMLOCK_NODES.split(','))
  .then(() => tour(createLocks, memoryNodes(3)))
  .then(() => console.log('ok'));
