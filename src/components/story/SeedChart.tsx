import type { ReactNode } from 'react';
import type { RankedSeed } from '../../core/story/seeds';
import { cssVariables } from '../ui/classes';
import styles from './SeedChart.module.css';

interface Props {
  readonly seeds: readonly RankedSeed[];
  /** How many games were played on each. */
  readonly games: number;
  /** A place in `seeds`. */
  readonly chosen: number;
  readonly onChoose: (place: number) => void;
}

/** One bar per seed, as high as its wins. The whole chart is a slider. */
export function SeedChart({ seeds, games, chosen, onChoose }: Props): ReactNode {
  const { seed, wins } = seeds[chosen];
  const reading = `Seed ${seed}: won ${wins} of ${games} games`;
  return (
    <div className={styles.chart}>
      <div className={styles.bars} style={cssVariables({ at: (chosen + 0.5) / seeds.length })}>
        <b aria-hidden>{reading}</b>
        {seeds.map((each) => (
          <i key={each.seed} style={cssVariables({ share: each.wins / games })} />
        ))}
        <input
          type="range"
          aria-label="Seed, from hopeless to easy"
          aria-valuetext={reading}
          max={seeds.length - 1}
          value={chosen}
          onChange={({ target }) => onChoose(target.valueAsNumber)}
        />
      </div>
      <p aria-hidden>
        <span>Hopeless</span> <span>Easy</span>
      </p>
    </div>
  );
}
