import { type Client, ignoreUnlessRefused, type Scope } from '../connection.js';

// node-redis is no dependency, so the parts that are used are declared here.

interface CredentialsProvider {
  type: string;
  subscribe(listener: {
    onNext(next: unknown): void;
  }): Promise<[credentials: unknown, { dispose(): void }]>;
}

export interface ClientOptions {
  url?: string;
  socket?: { host?: string; port?: number; path?: string };
  RESP?: number;
  database?: number;
  name?: string;
  keyPrefix?: string | Buffer;
  credentialsProvider?: CredentialsProvider;
}

export interface NodeRedisClient {
  options: ClientOptions;
  duplicate(overrides: object): NodeRedisClient;
  isReady: boolean;
  on(event: 'error' | 'ready', listener: (error: Error) => void): unknown;
  connect(): Promise<unknown>;
  sendCommand(args: string[], options?: object): Promise<unknown>;
  subscribe(channel: string, listener: (text: string) => void): Promise<unknown>;
  unsubscribe(channel: string): Promise<unknown>;
  unref(): void;
  destroy(): void;
}

const RESP3_MAP = '%'.charCodeAt(0);

/** One connection, on which each command is sent once and its reply comes back unchanged. */
const PLAIN = {
  disableOfflineQueue: true,
  commandsQueueMaxLength: undefined,
  commandOptions: { timeout: undefined, typeMapping: { [RESP3_MAP]: Array } },
  pingInterval: undefined,
  keyPrefix: undefined,
  clientSideCache: undefined,
  emitInvalidate: false,
  readonly: false,
  maintNotifications: 'disabled',
  himportRegistry: undefined,
  disableClientInfo: true,
  // The client has parsed its URL into other options, and a second parse would override ours.
  url: undefined,
  database: undefined,
  // Under RESP2 the handshake would fail where CLIENT is denied.
  name: undefined,
};
const PLAIN_SOCKET = { reconnectStrategy: false, connectTimeout: 0, socketTimeout: undefined };

/**
 * Streaming credentials for one copy. With no offline queue, the copy would drop those that come
 * during its handshake. Version 5 would also stay subscribed after a failed login.
 */
function scoped(
  provider: CredentialsProvider | undefined,
  signal: AbortSignal,
  copy: () => NodeRedisClient,
) {
  if (provider?.type !== 'streaming-credentials-provider') return provider;
  const subscribe: CredentialsProvider['subscribe'] = async (listener) => {
    const onNext = (next: unknown) =>
      copy().isReady ? listener.onNext(next) : copy().on('ready', () => listener.onNext(next));
    const [first, subscription] = await provider.subscribe({ ...listener, onNext });
    if (signal.aborted) subscription.dispose();
    else signal.addEventListener('abort', () => subscription.dispose());
    return [first, { dispose() {} }];
  };
  return new Proxy(provider, {
    get: (it, key) => (key === 'subscribe' ? subscribe : Reflect.get(it, key)),
  });
}

/** Connects a copy of a node-redis client with these options, in database 0. */
export async function openNodeRedis(
  original: NodeRedisClient,
  options: ClientOptions,
  { signal, fail, message }: Scope,
): Promise<Client> {
  signal.throwIfAborted();
  const client: NodeRedisClient = original.duplicate({
    ...options,
    ...PLAIN,
    // `destroy` does not reach a socket that is still connecting, but the signal does.
    socket: { ...options.socket, ...PLAIN_SOCKET, signal },
    credentialsProvider: scoped(options.credentialsProvider, signal, () => client),
  });
  client.on('error', fail);
  client.unref();
  signal.addEventListener('abort', () => {
    try {
      client.destroy();
    } catch {
      // Version 5 throws if it has closed already, after rejecting its commands.
    }
  });
  await client.connect();

  const send: Client['send'] = (command, args) => client.sendCommand([command].concat(args));
  if (options.name) await send('client', ['setname', options.name]).catch(ignoreUnlessRefused);
  return {
    send,
    subscribe: (channel) => client.subscribe(channel, message),
    unsubscribe: (channel) => client.unsubscribe(channel),
  };
}
