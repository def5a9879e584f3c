import { startServer, startServers, stopAll } from '@quorumlock/testkit';
import { createLocks } from 'quorumlock';
import { memoryNodes } from 'quorumlock/testing';
import { startRemote } from '../remote.js';
import { type Counter, serveBuyers } from './buyers.js';
import type { Shop } from './shop.js';

const NODES = 5;
const SHOPS = 4;

/** Where the sale takes place: lock nodes, a counter, and shops that share out the buyers. */
interface Venue {
  description: string;
  counter: Counter;
  sell(buyers: number, options: { locked: boolean }): Promise<unknown>;
  killNode(index: number): unknown;
  close(): Promise<unknown>;
}

export async function realVenue(): Promise<Venue> {
  const shops = Array.from({ length: SHOPS }, () =>
    startRemote<Shop>(new URL('shop.ts', import.meta.url), process.execArgv),
  );
  const [store, nodes] = await Promise.all([startServer(), startServers(NODES)]);
  await Promise.all(shops.map((shop) => shop.call('ready')));
  const urls = nodes.map((node) => node.url);
  return {
    description: `${NODES} real redis-server nodes and ${SHOPS} buyer processes`,
    counter: {
      read: async () => Number(await store.call('GET', 'sold')),
      write: (sold) => store.call('SET', 'sold', sold),
    },
    sell: (buyers, { locked }) =>
      Promise.all(
        shops.map((shop) =>
          shop.call('sell', buyers / SHOPS, store.url, locked ? urls : undefined),
        ),
      ),
    killNode: (index) => nodes[index]?.kill(),
    close: () => Promise.all(shops.map((shop) => shop.stop())).then(stopAll),
  };
}

export function memoryVenue(): Venue {
  const nodes = memoryNodes(NODES);
  const shops = Array.from({ length: SHOPS }, () => createLocks({ nodes }));
  let count = 0;
  const counter: Counter = {
    read: async () => count,
    async write(sold) {
      count = sold;
    },
  };
  return {
    description: `${NODES} memory nodes in this process (redis-server was not found)`,
    counter,
    sell: (buyers, { locked }) =>
      Promise.all(
        shops.map((locks) => serveBuyers(buyers / SHOPS, counter, locked ? locks : undefined)),
      ),
    killNode: (index) => nodes[index]?.stop(),
    close: () => Promise.all(shops.map((locks) => locks.close())),
  };
}
