import type { Socket } from 'node:net';
import { Command, Redis, type RedisOptions } from 'ioredis';
import { type Client, ignoreUnlessRefused, type Scope } from '../connection.js';

/** One connection, on which each command is sent once and its reply comes back unchanged. */
const PLAIN: RedisOptions = {
  lazyConnect: true,
  retryStrategy: null,
  reconnectOnError: null,
  autoResendUnfulfilledCommands: false,
  enableOfflineQueue: false,
  enableAutoPipelining: false,
  connectTimeout: 0,
  disconnectTimeout: 0,
  commandTimeout: undefined,
  socketTimeout: undefined,
  noDelay: true,
  keepAlive: 30_000,
  keyPrefix: '',
  stringNumbers: false,
  protocol: 2,
  replyMapping: 'legacy',
  monitor: false,
  readOnly: false,
  maintNotifications: 'disabled',
  himportFieldsets: undefined,
  enableReadyCheck: false,
  disableClientInfo: true,
};

/** Version 5 is ready before AUTH is answered, and all go on after a failed SELECT. */
const NO_HANDSHAKE = { username: undefined, password: undefined, connectionName: undefined, db: 0 };

/** Connects a copy of an ioredis or iovalkey client, in database 0. */
export async function openIoredis(
  original: Redis,
  overrides: RedisOptions,
  { signal, fail, message }: Scope,
): Promise<Client> {
  signal.throwIfAborted();
  const { username, password, connectionName } = { ...original.options, ...overrides };
  const client = original.duplicate({ ...overrides, ...PLAIN, ...NO_HANDSHAKE });
  let stream: Socket | undefined;
  // No event shows the socket while it connects, and it must not keep the process alive even then.
  Object.defineProperty(client, 'stream', {
    get: () => stream,
    set(socket: Socket) {
      stream = signal.aborted ? socket.destroy() : socket.unref();
    },
  });
  // `disconnect` would wait for the server to close its side.
  signal.addEventListener('abort', () => stream?.destroy());
  client.on('error', fail).on('end', () => fail(new Error('The connection was closed')));
  client.on('message', (_channel: string, text: string) => message(text));
  await client.connect();

  if (username || password) {
    const login = username ? [username, password ?? ''] : [password ?? ''];
    await client.call('auth', login).catch((error: Error) => {
      // ioredis puts up with a password that the server does not ask for.
      if (!/no password is set|without any password/.test(error.message)) throw error;
    });
  }
  if (connectionName) await client.client('SETNAME', connectionName).catch(ignoreUnlessRefused);

  // `call` flattens and converts the arguments, which are strings already. A `Command` spares
  // that, but other versions of the library do not show their class for it.
  const sendCommand: Client['send'] = (name, args) => {
    const command = new Command(name, [], { replyEncoding: 'utf8' });
    command.args = args as string[];
    return client.sendCommand(command) as Promise<unknown>;
  };
  const call: Client['send'] = (name, args) => client.call(name, args as string[]);
  return {
    stream,
    send: client instanceof Redis ? sendCommand : call,
    subscribe: (channel) => client.subscribe(channel),
    unsubscribe: (channel) => client.unsubscribe(channel),
  };
}
