import type { ReactNode } from 'react';
import { RULESET_NAMES, type RulesetName } from '../../core/engine';
import { capitalized } from '../../core/words';
import styles from './RulesetSwitch.module.css';

interface Props {
  readonly ruleset?: RulesetName;
  readonly onChange: (ruleset: RulesetName) => void;
}

export function RulesetSwitch({ ruleset = 'classic', onChange }: Props): ReactNode {
  return (
    <span className={styles.switch} role="group" aria-label="Rules">
      {RULESET_NAMES.map((name) => (
        <button
          key={name}
          type="button"
          aria-pressed={name === ruleset}
          onClick={() => name !== ruleset && onChange(name)}
        >
          {capitalized(name)}
        </button>
      ))}
    </span>
  );
}
