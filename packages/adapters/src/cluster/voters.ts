import { LockConfigError, type Past, VOTER, type Voter } from '@quorumlock/core';
import { formatAddress } from '../address.js';
import { clientEnded, type Owner, onEnd } from '../owner.js';
import type { ClusterTemplate } from '../template.js';
import { SlotConnection } from './connection.js';
import { Router } from './router.js';
import { SLOTS, slotOf, tagOf } from './slots.js';

function boundTo(owner: Owner, connection: SlotConnection): SlotConnection {
  const end = () => connection.closed(clientEnded());
  onEnd(owner, connection.life.signal, end);
  if (owner.ended()) Promise.resolve().then(end);
  return connection;
}

const routers = new WeakMap<object, Router>();

/** A key prefix that holds a whole hash tag, and so decides the slot of every key. */
const TAGGED = /^[^{]*\{[^}]+\}/;

/**
 * Makes the voter of a slot, or of the key prefix's slot if that has a hash tag. Those with
 * `bareKeys` come and go with every lock, so each slot's past is kept here.
 */
export function votersOf(template: ClusterTemplate, bareKeys = false): (slot: number) => Voter {
  const { keyPrefix = '', owner } = template;
  if (keyPrefix.includes('{') && !TAGGED.test(keyPrefix)) {
    throw new LockConfigError(
      `The Cluster client's keyPrefix ${JSON.stringify(keyPrefix)} has an empty or unclosed ` +
        'hash tag, which would scatter the keys of a lock. Use a client without braces in it',
    );
  }
  const router = routers.get(owner.client) ?? new Router(template);
  routers.set(owner.client, router);

  const onlySlot = TAGGED.test(keyPrefix) ? slotOf(keyPrefix) : undefined;
  const cluster = `cluster ${template.seeds().map(formatAddress)[0]}`;
  const pasts = new Map<number, Past>();
  const firstIds = new Map<string | undefined, string>();
  return (wanted) => {
    const slot = onlySlot ?? wanted;
    const address = `${cluster} slot ${slot}`;
    if (bareKeys && !pasts.has(slot)) pasts.set(slot, {});
    const firstId = (id: string) => {
      const route = router.map.firstRouteOf(slot);
      const first = firstIds.get(route) ?? id;
      firstIds.set(route, first);
      return first;
    };
    return {
      [VOTER]: true,
      // A lock's votes can be read after its engine has gone on to another slot.
      name: bareKeys ? cluster : address,
      address,
      keyPrefix,
      tag: tagOf(wanted),
      bareKeys,
      managed: true,
      past: pasts.get(slot),
      firstId,
      route: () => router.map.routeOf(slot),
      connect: (listener) => boundTo(owner, new SlotConnection(router, slot, listener)),
    };
  };
}

/** Voters in the middle of `count` equal parts of the slot range. */
export function spreadVoters(template: ClusterTemplate, count: number): Voter[] {
  if (count > 1 && template.keyPrefix?.includes('{')) {
    throw new LockConfigError(
      `The Cluster client's keyPrefix ${JSON.stringify(template.keyPrefix)} has braces, which ` +
        'would put all voters in one slot. Use a client without them, or pass it as one node',
    );
  }
  const voterAt = votersOf(template);
  return Array.from({ length: count }, (_, index) =>
    voterAt(Math.floor(((index + 0.5) * SLOTS) / count)),
  );
}
