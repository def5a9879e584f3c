/** Marks a {@link Voter}. Registered, so that the `import` and `require` builds agree on it. */
export const VOTER = Symbol.for('quorumlock.voter');

/** One node of the group, as an adapter presents it to the engine. */
export interface Voter {
  readonly [VOTER]: true;
  /** Names the node in errors and events. Never holds a password. */
  readonly name: string;
  /** Two voters with the same address are refused as one server listed twice. */
  readonly address?: string;
  /** The client's key prefix. The engine puts it before keys and channels; connections do not. */
  readonly keyPrefix?: string;
  /** In a cluster, the hash tag with its braces that keeps this voter's keys in one slot. */
  readonly tag?: string;
  /** Lock keys go without the tag, because the caller knows that they fall in its slot anyway. */
  readonly bareKeys?: boolean;
  /** Sentinel or a cluster picks the server, so meeting a replica is no mistake of the user's. */
  readonly managed?: boolean;
  /** A grant or renewal counts once this many replicas have it. */
  readonly replicas?: number;
  /** Where engines keep what they have seen of it, if it outlives them. */
  readonly past?: Past;
  /** The id of the server that had its slot first, seen through any slot. If none was, `id`. */
  firstId?(id: string): string;
  /** In a cluster, the server that its commands go to, as far as that is known without asking. */
  route?(): string | undefined;
  /** Starts one new connection. The engine reconnects by calling this again. */
  connect(listener: ConnectionListener): Connection;
}

/** What this process last saw of a voter's server. Empty at first; only the engine writes to it. */
export interface Past {
  id?: string;
  sawRestart?: boolean;
  backAtMs?: number | undefined;
}

/** How a connection reports to the engine. Never called from inside `connect`. */
export interface ConnectionListener {
  /** Connected and authenticated: commands may follow. */
  ready(): void;
  /**
   * It could not connect, or has ended. Called at most once. The cause keeps the server's words
   * (`WRONGPASS …`); with `code: 'CLIENT_ENDED'` it says that the user has closed their client.
   */
  closed(cause: Error): void;
  /** A message arrived on the subscribed channel. */
  message(text: string): void;
}

/** A connection that never keeps the process alive and never reconnects by itself. */
export interface Connection {
  /** It can also serve other voters with this `route`. None once it has changed servers. */
  route?(): string | undefined;
  /**
   * Sends one command, in order. Strings, integers and nested arrays come back as they are; an
   * error reply rejects with the server's words. The arguments are not changed.
   */
  send(command: string, args: readonly string[]): Promise<unknown>;
  /** Listens on one channel until closed. Such a connection is sent no commands. */
  subscribe(channel: string): Promise<unknown>;
  /** Ends at once, without waiting for the server. Safe at any time, also twice. */
  close(): void;
}
