export type * from './api.js';
export { Engine, openLocks } from './engine.js';
export * from './errors.js';
export type { Lease } from './lease.js';
export type { Terms } from './options.js';
export { type Runtime, systemRuntime, type Timer } from './runtime.js';
export * from './servers/node.js';
