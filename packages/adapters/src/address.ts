export interface Address {
  host: string;
  port: number;
}

export function formatAddress({ host, port }: Address): string {
  return host.includes(':') ? `[${host}]:${port}` : `${host}:${port}`;
}

export function addressOf({ host, port }: Partial<Address>, defaultPort = 6379): Address {
  return { host: host ?? 'localhost', port: Number(port ?? defaultPort) };
}

export function distinct(addresses: readonly Address[]): Address[] {
  const names = addresses.map(formatAddress);
  return addresses.filter((address, index) => names.indexOf(formatAddress(address)) === index);
}

/** ioredis's `natMap` or node-redis's `nodeAddressMap`. */
export type AddressMap = Record<string, Address> | ((key: string) => Address | null | undefined);

export function translate(announced: Address, map: AddressMap | undefined): Address {
  const key = `${announced.host}:${announced.port}`;
  return addressOf((typeof map === 'function' ? map(key) : map?.[key]) ?? announced);
}
