import type { TrustRules } from '../rules/trust.js';

/** The options of `createLocks` that concern the nodes. */
export interface QuorumSettings extends TrustRules {
  readonly prefix: string;
  readonly nodeTimeoutMs: number;
  /** The lease for which a voter is reported as suspect, where no call names one. */
  readonly defaultTtlMs: number;
}
