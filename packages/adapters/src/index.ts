export { slotOf } from './cluster/slots.js';
export {
  clusterNodes,
  type NodeInput,
  type RedisClient,
  singleNode,
  slotVoters,
  toVoters,
} from './voters.js';
