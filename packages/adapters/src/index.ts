export { bareNode, slotOf } from './cluster/slots.js';
export { clusterNodes, type NodeInput, type RedisClient, singleNode, toNodes } from './nodes.js';
