import { findFallingTokens, findOverlaps } from '../history/index.js';
import { hashSlotOf, isPermanent } from './layout.js';
import type { Grant, Term } from './ledger.js';
import type { World } from './world.js';

/** When a client founded the term's partition anew, because all that it reached was blank. */
function refoundedAtMs(world: World, { votes, resources: [name = ''] }: Term): number {
  const castAtMs = Math.min(...votes.map((vote) => vote.castAtMs));
  const foundings = world.witness.partitions.get(hashSlotOf(name))?.all;
  const founding = foundings?.find(({ blankAtMs }) => blankAtMs > castAtMs);
  return founding?.atMs ?? Number.POSITIVE_INFINITY;
}

/** When the last node that was counted for the term lost its data. */
function forgottenAtMs({ votes }: Term): number {
  if (votes.length === 0) return Number.POSITIVE_INFINITY;
  return Math.max(...votes.map(({ node, castAtMs }) => node.lossSince(castAtMs)?.atMs ?? Infinity));
}

/**
 * When `forceRelease` had opened the way to a second holder of the resource. A node that was forced
 * is not suspect, so it is enough that the term's other nodes no longer block a majority. If they
 * do, they must all have lost their data.
 */
function forcedAtMs(world: World, term: Term, resource: string): number {
  const { votes } = term;
  const hitsMs = votes.map(({ node, castAtMs }) =>
    world.forces.tookAtMs(term, resource, node, castAtMs),
  );
  const goneMs = votes.map(({ node, castAtMs }, i) =>
    Math.min(hitsMs[i] as number, node.lossSince(castAtMs)?.atMs ?? Infinity),
  );
  const hitsNeeded = votes.length - (world.nodes.length - world.majority);
  const unblockedAtMs = hitsMs.sort((a, b) => a - b)[hitsNeeded - 1] ?? Infinity;
  return Math.min(unblockedAtMs, Math.max(hitsMs[0] ?? Infinity, ...goneMs));
}

/** Whether those nodes all lost it by a restart, and in no other way while the term lasted. */
function onlyRestarted({ votes, to }: Term): boolean {
  return votes.every(({ node, castAtMs }) =>
    node.losses.every(({ atMs, kind }) => kind === 'restart' || atMs < castAtMs || atMs > to),
  );
}

/**
 * Two holders overlap only if, for one of them, every node counted in its latest grant or renewal
 * has lost its data. If those nodes all restarted, callers with the same `ttlMs` (up to
 * `suspectMs`) are still kept apart. Both assume that no client founds the group anew, and
 * neither covers a lock that has been forced.
 */
export function checkExclusion(world: World): void {
  // Force on one name of a lock is no excuse for its other names.
  const terms = world.ledger.terms.flatMap((term) =>
    term.resources.map((name): Term => {
      const to = Math.min(term.to, forcedAtMs(world, term, name));
      return { ...term, resources: [name], to };
    }),
  );
  const { options, denied } = world.setup;
  const guarded = (term: Term, despiteRestarts: boolean): Term => {
    const forgottenMs = despiteRestarts && onlyRestarted(term) ? Infinity : forgottenAtMs(term);
    return { ...term, to: Math.min(term.to, forgottenMs, refoundedAtMs(world, term)) };
  };
  const histories = [terms.map((term) => guarded(term, false))];
  // Without INFO a restart cannot be told from a flush.
  for (const ttlMs of denied?.includes('INFO') ? [] : new Set(terms.map((term) => term.ttlMs))) {
    if (ttlMs === undefined || ttlMs > (options?.suspectMs ?? 60_000)) continue;
    histories.push(terms.filter((term) => term.ttlMs === ttlMs).map((term) => guarded(term, true)));
  }
  const [overlap] = histories.flatMap((history) => findOverlaps(history));
  if (!overlap) return;
  const { resource, earlier, later } = overlap;
  const at = later.from.toFixed(1);
  world.report('overlap', `at ${at} ${later.holder} holds ${resource} beside ${earlier.holder}`);
}

/**
 * Every lock has a token greater than that of every earlier holder it conflicts with. After a loss
 * that holds if the clients' clocks differ by less than the time since the earlier token was issued.
 */
export function checkTokens(world: World): void {
  const { grants } = world.ledger;
  const excused = (earlier: Grant, later: Grant) => {
    const lostAtMs = Math.min(
      ...world.nodes.map((node) => node.lossSince(earlier.askedAtMs)?.atMs ?? Infinity),
    );
    // A request that was on its way during the loss must draw its token anew.
    const sinceMs = Math.max(later.askedAtMs, lostAtMs) - earlier.from;
    // Clocks tell whole milliseconds.
    return lostAtMs <= later.from && later.clocksApartMs + 1 >= sinceMs;
  };
  for (const { later, resource } of findFallingTokens(grants)) {
    // Its grant was forgotten or forced before it heard of it, so it is not the later holder on the nodes.
    const undoneAtMs = Math.min(
      forgottenAtMs(later),
      refoundedAtMs(world, later),
      forcedAtMs(world, later, resource),
    );
    if (undoneAtMs <= later.from) continue;
    const binding = grants.slice(0, grants.indexOf(later)).filter((it) => !excused(it, later));
    const fall = findFallingTokens([...binding, later]).find(
      (it) => it.later === later && it.resource === resource,
    );
    if (!fall) continue;
    const { holder, token } = fall.earlier;
    world.report('token', `${later.holder} got ${later.token} after ${holder} got ${token}`);
  }
}

/** Long after the last lock, only each partition's marker, with the token marks, and its clock key remain. */
export function checkNodesAreClean(world: World): void {
  for (const { name, data, server } of world.nodes) {
    const keys = data?.keys().filter((key) => !isPermanent(key));
    if (keys?.length) world.report('leftover', `${name} still has ${keys}`);
    if (server?.subscribers.size) world.report('leftover', `${name} still has a subscriber`);
  }
}
