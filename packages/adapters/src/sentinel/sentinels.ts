import { type Address, type AddressMap, distinct, formatAddress, translate } from '../address.js';
import type { Open } from '../connection.js';
import { firstAnswer, pause, QueryPool } from '../queries.js';
import type { ServerTemplate } from '../template.js';
import { follow, type Primary } from './follower.js';

/** How long the first Sentinel's answer waits for a newer one from the others. */
const GRACE_MS = 100;

interface SentinelSettings {
  masterName: string;
  seeds(): Address[];
  addressMap: AddressMap | undefined;
  openSentinel(address: Address): Open;
  openPrimary(address: Address): Open;
}

function field(reply: unknown, name: string): string {
  const pairs = reply as string[];
  return String(pairs[pairs.findIndex((item, index) => index % 2 === 0 && item === name) + 1]);
}

/** Finds the primary by asking every Sentinel and believing the one that saw the last failover. */
export function sentinelTemplate(settings: SentinelSettings): ServerTemplate {
  const { masterName, addressMap } = settings;
  const pool = new QueryPool(settings.openSentinel);
  const ask = (sentinel: Address, what: string) => pool.ask(sentinel, 'sentinel', what, masterName);
  const reachable = (host: string, port: string) => translate({ host, port: +port }, addressMap);
  let peers: Address[] = [];

  /** The Sentinels that the user listed may be the ones that fail. */
  async function learnPeers(sentinel: Address): Promise<void> {
    const others = (await ask(sentinel, 'sentinels')) as unknown[];
    peers = [...others.map((peer) => reachable(field(peer, 'ip'), field(peer, 'port'))), sentinel];
  }

  async function primaryOf(sentinel: Address): Promise<Primary> {
    // In mid-failover only the second command gives the new address. ACLs may allow only that one.
    const [state, named] = await Promise.all([
      ask(sentinel, 'master').catch(() => undefined),
      ask(sentinel, 'get-master-addr-by-name') as Promise<[string, string] | null>,
    ]);
    if (!named) throw new Error(`ERR Sentinel knows no primary named "${masterName}"`);
    const address = reachable(...named);
    const open: Open = (scope) => {
      learnPeers(sentinel).catch(() => {});
      return settings.openPrimary(address)(scope);
    };
    return { address, epoch: state ? Number(field(state, 'config-epoch')) : 0, open };
  }

  async function locate(): Promise<Primary> {
    const answers: Primary[] = [];
    const asked = distinct([...settings.seeds(), ...peers]).map(async (sentinel) => {
      answers.push(await primaryOf(sentinel));
    });
    await firstAnswer(asked);
    await Promise.race([Promise.allSettled(asked), pause(GRACE_MS)]);
    return answers.reduce((best, next) => (next.epoch > best.epoch ? next : best));
  }

  const name = `${masterName} via ${settings.seeds().map(formatAddress)[0]}`;
  const open = follow({ locate, close: () => pool.close() });
  return { kind: 'server', name, address: name, managed: true, open };
}
