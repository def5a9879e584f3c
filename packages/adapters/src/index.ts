export { bareNode } from './cluster/nodes.js';
export { slotOf } from './cluster/slots.js';
export { clusterNodes, type NodeInput, type RedisClient, singleNode, toNodes } from './nodes.js';
