// node-redis is no dependency, so the parts that are used are declared here.
import type { Address, AddressMap } from '../address.js';

export interface CredentialsProvider {
  type: string;
  subscribe(listener: object): Promise<[credentials: unknown, { dispose(): void }]>;
  onReAuthenticationError(error: Error): void;
}

export interface Options {
  url?: string;
  socket?: Partial<Address> & { path?: string };
  RESP?: number;
  database?: number;
  name?: string;
  keyPrefix?: string | Buffer;
  credentialsProvider?: CredentialsProvider;
  nodeAddressMap?: AddressMap;
}

export interface SentinelOptions extends Options {
  name: string;
  sentinelRootNodes: Address[];
  nodeClientOptions?: Options;
  sentinelClientOptions?: Options;
}

export interface Common {
  _self: object;
  isOpen: boolean;
  isReady: boolean;
  socketEpoch?: number;
  on(event: 'error', listener: (error: Error) => void): unknown;
  connect(): Promise<unknown>;
  destroy(): unknown;
}

export interface Client extends Common {
  options: Options;
  duplicate(overrides: object): Client;
  sendCommand(args: string[], options?: object): Promise<unknown>;
  subscribe(channel: string, listener: (text: string, channel: string) => void): Promise<unknown>;
  unref(): void;
}

export interface Cluster extends Common {
  _options: Options & { rootNodes: Options[]; defaults?: Options };
  duplicate(overrides: object): Cluster;
  nodeClient(node: object): Promise<unknown>;
}

export interface Sentinel extends Common {
  _execute(readonly: false, use: (primary: Client) => Client): Promise<Client>;
  identity?: { id: string };
  duplicate?(overrides?: object): unknown;
  getMasterNode(): Address | undefined;
}
