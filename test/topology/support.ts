import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { onTestFinished } from 'vitest';

/** The server of a node. In a cluster, that is the primary that has the node's tag now. */
export async function endpointOf(node) {
  if (!node.cluster) return node;
  const slot = node.cluster.hashSlotOf(node.tag);
  const ranges = await node.cluster.readSlots();
  return ranges.find(({ first, last }) => first <= slot && slot <= last).primary;
}

/** Opens one connection of a node or an endpoint. Rejects with the cause if it closes first. */
export async function connect(node) {
  const endpoint = await endpointOf(node);
  return new Promise((resolve, reject) => {
    const state = { messages: [], cause: undefined };
    const connection = endpoint.connect({
      ready: () => resolve(Object.assign(state, { connection })),
      message: (text) => state.messages.push(text),
      closed(cause) {
        state.cause = cause;
        reject(cause);
      },
    });
    onTestFinished(() => connection.close());
  });
}

/** The connections that a server has, apart from the one that asks. */
export async function clientsOf(server) {
  const list = await server.call('CLIENT', 'LIST');
  return list.split('\n').filter((line) => line && !/cmd=client|flags=[SM]/.test(line));
}

/** Runs a program that must end by itself, and gives what it printed. */
export async function runProgram(source, env) {
  const args = ['--import', './packages/testkit/register.mjs', '--input-type=module', '-e', source];
  const options = { env: { ...process.env, ...env }, timeout: 25_000 };
  return (await promisify(execFile)(process.execPath, args, options)).stdout.trim();
}
