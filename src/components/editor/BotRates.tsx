import { useId, type ReactNode } from 'react';
import { BOT_NAMES, BOTS, type BotName } from '../../core/bots';
import type { WinRate } from '../../core/tuning';
import { chance, intervalName } from '../../core/words/tuning';
import { seriesColor } from '../charts/Chart';
import styles from './BotRates.module.css';

interface Props {
  /** At the level's limit, in the order of `BOT_NAMES`, for those that have played. */
  readonly rates: readonly (WinRate | undefined)[];
  readonly bot: BotName;
  readonly onChange: (bot: BotName) => void;
}

/** The chart's legend and its figures, and the choice of whom to tune for. */
export function BotRates({ rates, bot, onChange }: Props): ReactNode {
  const group = useId();
  return (
    <div className={styles.bots} role="radiogroup" aria-label="Bot">
      {BOT_NAMES.map((name, i) => (
        <label key={name} style={{ color: seriesColor(i) }}>
          <input type="radio" name={group} checked={name === bot} onChange={() => onChange(name)} />
          <b>{BOTS[name].title}</b>{' '}
          <span>
            {rates[i] ? chance(rates[i].mean) : '–'}{' '}
            <small>{rates[i] && intervalName(rates[i])}</small>
          </span>
        </label>
      ))}
    </div>
  );
}
