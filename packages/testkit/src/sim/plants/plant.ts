import type { Seam } from '../bundle.js';
import type { Schedule } from '../schedule.js';
import type { Finding } from '../world.js';

/** The parts that only some schedules have. */
export const PARTS = {
  partitions: (it: Schedule) => it.partitions > 1,
  overload: (it: Schedule) => it.crowd !== undefined,
  operator: (it: Schedule) => it.operations.length > 0 || it.plot.kind === 'ousting',
};

/** A mistake to build into the core. */
export interface Plant {
  /** The rule that must catch it. */
  readonly rule: Finding['rule'];
  /** Schedules without this part cannot show it. */
  readonly part?: keyof typeof PARTS;
  readonly seams: readonly Seam[];
}
