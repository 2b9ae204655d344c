import { loadEveryRuleset } from '../core/rulesets';

await loadEveryRuleset();
