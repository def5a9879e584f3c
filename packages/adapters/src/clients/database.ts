import { throwIfAborted } from '../aborted.js';
import { ignoreUnlessRefused, type Open } from '../connection.js';
import { pause } from '../timers.js';

const POLL_MS = 2;
/** A client that is this much slower than our own connection is taken to be in a blocking call. */
const BLOCKED_MS = 500;

/** How to learn which database the user's client uses. */
interface DatabaseSource {
  /** The database as far as the client shows it now. */
  known(): number | undefined;
  /** While it connects, a listener may still select another. */
  connecting?(): boolean;
  /** Asks behind the client's queued commands. Returns nothing if there is no need to. */
  ask?(): Promise<string | undefined> | undefined;
}

/** Valkey has databases in a cluster. Redis has none, and there a client stays in 0. */
function ignoreInCluster(error: Error): void {
  if (!error.message.includes('not allowed in cluster mode')) throw error;
}

/**
 * Puts clients in the database of the user's client. The first one to succeed fixes it, because
 * locks must not move to another database when a connection is replaced.
 */
export function inDatabaseOf(source: DatabaseSource): (open: Open) => Open {
  let fixed: number | undefined;
  return (open) => async (scope) => {
    const client = await open(scope);
    let selected = 0;
    let database = 0;
    const select = async (wanted: number | string = 0) => {
      const db = Number(wanted);
      const took = () => (database = db);
      if (db !== selected) await client.send('select', [String(db)]).then(took, ignoreInCluster);
      selected = db;
    };
    const roundTrip = () => client.send('eval', ['return 0', '0']).catch(ignoreUnlessRefused);

    if (fixed === undefined && source.connecting?.()) {
      // What keeps the user's client from getting ready must be reported, and not waited out.
      await select(source.known());
      await roundTrip();
      while (source.connecting() && !scope.signal.aborted) await pause(POLL_MS);
    }
    const asked = fixed === undefined ? source.ask?.() : undefined;
    const told = asked && (await Promise.race([asked, roundTrip().then(() => pause(BLOCKED_MS))]));
    await select(fixed ?? told ?? source.known());
    throwIfAborted(scope.signal);
    fixed ??= selected;
    // Another connection may have fixed the database meanwhile.
    await select(fixed);
    return { ...client, database };
  };
}
