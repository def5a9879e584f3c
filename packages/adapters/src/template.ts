import type { Address, AddressMap } from './address.js';
import type { Open } from './connection.js';
import type { Owner } from './owner.js';

interface Common {
  keyPrefix?: string | undefined;
  owner?: Owner | undefined;
}

export interface ServerTemplate extends Common {
  kind: 'server';
  name: string;
  address?: string | undefined;
  /** Sentinel picks the server. */
  managed?: boolean;
  open: Open;
}

export interface ClusterTemplate extends Common {
  kind: 'cluster';
  owner: Owner;
  /** The servers to ask first. */
  seeds(): Address[];
  /** Looks up a seed, for a client that does not leave that to its socket. */
  resolve?(seed: Address): Promise<Address>;
  addressMap: AddressMap | undefined;
  openAt(address: Address): Open;
}

/**
 * How to make clients like the user's, whichever library made it. Its options are read anew for
 * each one, because programs rotate passwords by changing them.
 */
export type Template = ServerTemplate | ClusterTemplate;
