import type { Cluster, Endpoint, SlotRange } from '@quorumlock/core';
import { type Address, distinct, formatAddress, translate } from '../address.js';
import { ClientConnection } from '../connection.js';
import { firstAnswer, GIVE_UP_MS, pause, QueryPool } from '../queries.js';
import type { ClusterTemplate } from '../template.js';
import { slotOf, tagOf } from './slots.js';

/** How long one server has to answer before the next is asked too. */
const HEDGE_MS = 100;

type Announced = [host: string | null, port: number];
type SlotsReply = [first: number, last: number, primary: Announced, ...replicas: Announced[]][];

/** Reads the slot map of the cluster that a client leads to. It keeps no connection open. */
export function clusterOf(template: ClusterTemplate): Cluster {
  const { owner, openAt } = template;
  const primaries = new Map<string, { address: Address; endpoint: Endpoint }>();
  /** The servers of the last answer, as the seeds may be gone by the next question. */
  let members: Address[] = [];
  let turn = 0;

  function endpointAt(address: Address): Endpoint {
    const name = formatAddress(address);
    const endpoint: Endpoint = primaries.get(name)?.endpoint ?? {
      name,
      managed: true,
      connect: (listener) => new ClientConnection(openAt(address), listener, owner),
    };
    primaries.set(name, { address, endpoint });
    return endpoint;
  }

  /** Starts with another server each time, so that one that is out of date is not believed twice. */
  function candidates(first: Endpoint | undefined): Address[] {
    const all = distinct([...template.seeds(), ...members]);
    const start = turn++ % all.length;
    const preferred = first && primaries.get(first.name)?.address;
    return distinct([...(preferred ? [preferred] : []), ...all.slice(start), ...all]);
  }

  async function readSlots(first?: Endpoint): Promise<SlotRange[]> {
    const pool = new QueryPool(openAt, owner);
    const ask = async (candidate: Address) => {
      const source = (await template.resolve?.(candidate)) ?? candidate;
      const reply = done ? [] : ((await pool.ask(source, 'cluster', 'slots')) as SlotsReply);
      if (reply.length === 0) throw new Error('CLUSTERDOWN No slot is served');
      return { source, reply };
    };
    let done = false;
    let due: Promise<unknown> = Promise.resolve();
    const deadline = pause(GIVE_UP_MS);
    const attempts = candidates(first).map((candidate) => {
      const attempt = due.then(() => (done ? Promise.reject() : ask(candidate)));
      // The next server's turn comes when this one has failed or been slow.
      const failed = new Promise((resolve) => attempt.catch(resolve));
      due = due.then(() => (done ? undefined : Promise.race([failed, pause(HEDGE_MS)])));
      const silence = () =>
        Promise.reject(new Error(`${formatAddress(candidate)} does not answer`));
      return Promise.race([attempt, deadline.then(silence)]);
    });
    const { source, reply } = await firstAnswer(attempts).finally(() => {
      done = true;
      pool.close();
    });

    // A server that is announced without a host is on the host of the one that answered.
    const locate = ([host, port]: Announced) =>
      translate({ host: host && host !== '?' ? host : source.host, port }, template.addressMap);
    members = distinct(reply.flatMap(([, , ...servers]) => servers.map(locate)));
    return reply.map(([first, last, primary]) => ({
      first,
      last,
      primary: endpointAt(locate(primary)),
    }));
  }

  return { hashSlotOf: slotOf, tagOf, readSlots };
}
