import { use, type ReactNode } from 'react';
import { RULESET_NAMES } from '../core/engine';
import type { Address } from '../core/formats';
import { loadRuleset } from '../core/rulesets';
import { resuming } from '../store/freePlay/freePlay';

interface Props extends Pick<Address, 'params'> {
  readonly children: ReactNode;
}

/** Holds a view back while the stored game, or the link, waits for its ruleset to load. */
export function RulesGate({ params, children }: Props): ReactNode {
  const linked = RULESET_NAMES.find((name) => name === params.ruleset?.trim().toLowerCase());
  for (const wait of [resuming, loadRuleset(linked)]) if (wait) use(wait);
  return children;
}
