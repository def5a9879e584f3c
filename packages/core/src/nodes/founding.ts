import { majority } from '../rules/tally.js';
import type { Runtime } from '../runtime.js';
import { type Gathered, gather, values } from './gather.js';
import type { Node } from './node.js';
import type { Marker } from './session.js';

const marked = (probes: readonly Gathered<Marker>[]) =>
  values(probes).find((marker) => !marker.standing.blank);

/**
 * The nonces to found the group with, none if blank nodes have lost data, or `undefined` if too few
 * answer to tell. A nonce that two probes agree on shows that its node was blank all the time
 * between them, so all those nodes were blank at one moment: they remember every grant since.
 */
async function findCharter(nodes: readonly Node[], runtime: Runtime): Promise<string | undefined> {
  const probeAll = (needed: boolean) =>
    gather(
      nodes,
      runtime,
      // A node that was down a moment ago may be part of this start; a silent one had its chance.
      (node) => node.probe('probe', needed && !node.silent),
      (probes) => marked(probes) !== undefined,
    );
  const first = await probeAll(true);
  const second = marked(first) ? first : await probeAll(false);
  // Passing on a founder's charter finishes its work, if it is slow or has died.
  const founded = marked(second);
  if (founded) return founded.charter;
  const quorum = majority(nodes.length);
  if (values(second).length < quorum) return undefined;
  if (nodes.some((node) => node.witness.sawRestart)) return '';
  const steady = second.filter(({ value }, i) => value && value.nonce === first[i]?.value?.nonce);
  // A slot may be blank only because it is new, while others remember what its partners lost. So a
  // node that also votes with other slots is named by its id alone: it is flushed and not founded.
  const slots = nodes.filter(({ voter }) => voter.bareKeys);
  const hasOtherPartners = ({ voter }: Node) =>
    slots.some((slot) => !voter.bareKeys || slot.voter.keyPrefix !== voter.keyPrefix);
  const nonces = steady.map(({ node, value }) =>
    hasOtherPartners(node) ? `${value?.id}.` : value?.nonce,
  );
  return nonces.length >= quorum ? nonces.join(' ') : undefined;
}

/** Ends the blankness of the nodes that answer: founds them, or records that they lost data. */
export async function settleBlankNodes(nodes: readonly Node[], runtime: Runtime): Promise<void> {
  const charter = await findCharter(nodes, runtime);
  if (charter === undefined) return;
  await gather(
    nodes,
    runtime,
    // A node that has not been greeted may be one that this client is about to see restarted.
    (node) => (node.session ? node.probe('settle', false, charter) : Promise.reject(node.fault)),
    () => nodes.every((node) => !node.blank || node.fault),
  );
}
