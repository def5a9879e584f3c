export { findRedisServer } from './servers/find.js';
export { condaProgram } from './servers/install.js';
export { type Link, startLink } from './servers/link.js';
export { freePort } from './servers/ports.js';
export { stopAll } from './servers/running.js';
export { type Server, type ServerOptions, startServer, startServers } from './servers/server.js';
