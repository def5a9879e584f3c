import { ownerOf } from '../protocol/keys.js';
import { decodeInspection, type KeyReport } from '../protocol/replies.js';
import { scripts } from '../protocol/scripts.js';
import { type Results, values } from '../quorum/gather.js';
import type { Partition } from '../quorum/partition.js';
import { majority, tally, type Vote } from '../rules/tally.js';
import { classify, type History } from '../rules/trust.js';
import { sleep } from '../runtime/runtime.js';
import type { Result } from '../servers/calls.js';
import type { Inspection, NodeInspection } from './types.js';

/** What one voter has at the names. */
export interface VoterReport {
  readonly history: History;
  readonly keys: readonly KeyReport[];
}

export type Reports = Results<VoterReport>;

type Judgement = Pick<Inspection, 'state' | 'owner' | 'remainingMs'>;

/** How often, and for how long, the keys are read again while holders may be putting their locks back. */
const RETRY_MS = 20;
const PATIENCE_MS = 600;

const held = ({ value, remainingMs }: KeyReport) =>
  ({ state: 'held', owner: ownerOf(value), remainingMs }) as const;

const longestFirst = (a: { remainingMs: number }, b: { remainingMs: number }) =>
  b.remainingMs - a.remainingMs;

/** Whether holders may be putting their locks back on some voter just now. */
export const isRecovering = (results: Reports) =>
  values(results).some(({ history }) => history.rollMs < PATIENCE_MS);

/** Reads the names on every voter, until the reports are `enough`. Writes nothing. */
export async function readKeys(
  partition: Partition,
  names: readonly string[],
  enough: (results: Reports) => boolean,
): Promise<Reports> {
  const { runtime } = partition;
  const endMs = runtime.monotonicMs() + PATIENCE_MS;
  for (;;) {
    const results = await readOnce(partition, names, enough);
    if (enough(results) || !isRecovering(results) || runtime.monotonicMs() > endMs) return results;
    await sleep(runtime, RETRY_MS);
  }
}

function readOnce(
  partition: Partition,
  names: readonly string[],
  enough: (results: Reports) => boolean,
): Promise<Reports> {
  const { runtime } = partition;
  return partition.askAll(async (session, voter) => {
    const args = [await session.readInfoArg(), String(runtime.wallMs())];
    args.push(voter.keyspace.rollChannel(session.database));
    const raw = await session.call(scripts.inspect, voter.keyspace, names, args);
    const { history, keys } = decodeInspection(raw);
    // A blank server that has only just started may have holders on their way back.
    const rollMs = history.blank && voter.youngForMs > 0 ? 0 : history.rollMs;
    return { history: voter.restarts.correct({ ...history, rollMs }, runtime.monotonicMs()), keys };
  }, enough);
}

/** One name is held if a majority has the same holder, and free if a vote for it would be won. */
function judge({ settings }: Partition, results: Reports, position: number): Judgement {
  const needed = majority(results.length);
  const keys = values(results).map((report) => report.keys[position] as KeyReport);
  const taken = keys.filter(({ state }) => state !== 'free').sort(longestFirst);
  const decisive = taken
    .map(({ holder }) => taken.filter((key) => key.holder === holder)[needed - 1])
    .find(Boolean);
  if (decisive) return held(decisive);

  const founded = values(results).some(({ history }) => !history.blank);
  const voteOf = ({ value }: Result<VoterReport>): Vote => {
    if (value?.keys[position]?.state !== 'free') return 'refused';
    const trust = classify(value.history, settings.defaultTtlMs, settings);
    // Beside a founded voter, a blank one has lost its data.
    return trust === 'trusted' && value.history.blank && founded ? 'suspect' : trust;
  };
  const votes = results.map((result) => result && { vote: voteOf(result) });
  return { state: tally(votes) === 'won' ? 'free' : 'unknown', owner: undefined, remainingMs: 0 };
}

function describe(name: string, result: Result<VoterReport> | undefined): NodeInspection {
  const cause = result?.fault?.cause ?? 'no answer yet';
  if (!result?.value) return { name, state: 'unknown', cause };
  const key = result.value.keys.find(({ state }) => state !== 'free');
  return key ? { name, ...held(key) } : { name, state: 'free' };
}

export async function inspect(partition: Partition, names: readonly string[]): Promise<Inspection> {
  // Several names are held if any of them is, and free only if all are.
  const judgeAll = (results: Reports) => {
    const each = names.map((_, position) => judge(partition, results, position));
    const [longest] = each.filter(({ state }) => state === 'held').sort(longestFirst);
    return longest ?? each.find(({ state }) => state === 'unknown') ?? (each[0] as Judgement);
  };
  const results = await readKeys(partition, names, (sofar) => judgeAll(sofar).state !== 'unknown');
  // A place that only a minority has is one that is being joined or left.
  const lines = values(results).map(({ keys }) => Math.max(...keys.map((key) => key.waiters)));
  const waiters =
    lines.sort((a, b) => b - a)[Math.min(majority(results.length), lines.length) - 1] ?? 0;
  const nodes = partition.voters.map(({ node, index }) => describe(node.name, results[index]));
  return { ...judgeAll(results), waiters, nodes };
}
