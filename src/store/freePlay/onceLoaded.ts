import { RulesetFailed, withRulesets } from '../../core/rulesets';
import { notifyProblem, offerReload } from '../../platform/toasts';

/** Does something at once, or as soon as the ruleset that it turns out to need has loaded. */
export function onceLoaded(work: () => void): void {
  withRulesets(work).catch((error: unknown) =>
    error instanceof RulesetFailed ? offerReload(error.message) : notifyProblem(error),
  );
}
