import { inspect } from 'node:util';
import { LockError } from '@quorumlock/core';
import type { SimClient } from './client.js';
import { refuteForce, refuteHealth, refuteInspection } from './refutations.js';
import type { Operation } from './schedule.js';
import type { Sighting } from './sightings.js';
import type { World } from './world.js';

const LONGEST_SUSPICION_MS = 5000;

/** One caller that makes the operator's calls, and checks each answer against the nodes' data. */
export class Operator {
  constructor(
    private readonly world: World,
    private readonly client: SimClient,
    private readonly name: string,
  ) {}

  async perform(how: Operation['how'], resources: readonly string[]): Promise<void> {
    try {
      await this[how](resources);
    } catch (error) {
      const isOutage = error instanceof LockError && error.code === 'QUORUM_UNAVAILABLE';
      if (how !== 'forceRelease' || !isOutage) throw error;
      this.world.say?.(`${this.name} fails: ${error}`);
    }
  }

  /** Long after the last fault and the last lock, "unknown" and "unreachable" are wrong too. */
  async expectCalm(resources: readonly string[]): Promise<void> {
    const { world, name } = this;
    // A process may learn of a loss only from its first call on a partition, and dates it then.
    await this.health();
    await this.inspect(resources);
    await this.client.sleep(LONGEST_SUSPICION_MS);
    const { nodes } = await this.health();
    const { state, waiters } = await this.inspect(resources);
    const lost = nodes.find(({ reachable }) => !reachable);
    if (lost) world.report('operator', `${name} cannot reach ${lost.name}: ${lost.cause}`);
    if (state !== 'free' || waiters > 0) {
      world.report('operator', `${name} finds ${resources} ${state}, with ${waiters} waiters`);
    }
  }

  private inspect(resources: readonly string[]) {
    return this.checked(
      `inspect ${resources}`,
      () => this.client.locks.inspect(resources),
      (seen, said) => refuteInspection(this.world, seen, resources, said),
    );
  }

  private health() {
    return this.checked(
      'health',
      () => this.client.locks.health(),
      (seen, said) => refuteHealth(this.world, seen, said),
    );
  }

  private forceRelease(resources: readonly string[]) {
    this.world.forces.ordered(this.client, resources);
    return this.checked(
      `forceRelease ${resources}`,
      () => this.client.locks.forceRelease(resources),
      (seen, said) => refuteForce(this.world, seen, resources, said),
    );
  }

  private async checked<T>(
    what: string,
    call: () => Promise<T>,
    refute: (seen: readonly Sighting[], said: T) => string | undefined,
  ): Promise<T> {
    const { world, client, name } = this;
    world.say?.(`${name} calls ${what}`);
    const stop = world.sightings.watch(client, world.time.nowMs);
    const said = await call().finally(stop);
    world.say?.(`${name} is answered ${inspect(said, { breakLength: Infinity, compact: true })}`);
    const objection = refute(stop(), said);
    if (objection) world.report('operator', `${name} got a wrong answer to ${what}: ${objection}`);
    return said;
  }
}
