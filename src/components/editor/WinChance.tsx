import type { ReactNode } from 'react';
import { MAX_LEVEL_MOVES } from '../../core/levels';
import type { WinRate } from '../../core/tuning';
import { chance } from '../../core/words/tuning';
import { Button } from '../ui/Button';
import { Problem } from '../ui/Layout';
import { CountField } from './CountField';
import styles from './WinChance.module.css';

interface Props {
  readonly bot: string;
  /** Left out where the dealing is fair. */
  readonly director?: string;
  /** Left out until the bot has played. */
  readonly rate?: WinRate;
  /** Whether it has lost every game, at any limit. */
  readonly isNeverWon?: boolean;
  /** Why the level cannot start. */
  readonly problem?: string;
  readonly limit: number;
  readonly onLimit: (limit: number) => void;
  readonly onPlay: () => void;
}

/** The first few games can all be won, so a rate with a wide interval is marked. */
const roughly = ({ mean, low, high }: WinRate): string =>
  `${high - low > 0.25 ? '~' : ''}${chance(mean)}`;

/** How a level stands, in one line. */
export function WinChance(props: Props): ReactNode {
  const { bot, director, rate, isNeverWon, problem, limit, onLimit, onPlay } = props;
  if (problem) {
    return (
      <div className={styles.winChance}>
        <Problem>This level cannot start. {problem}</Problem>
      </div>
    );
  }
  return (
    <div className={styles.winChance}>
      <p role="group" aria-label="Win chance" aria-busy={!rate}>
        <small>{bot} bot wins</small> <b>{rate ? (isNeverWon ? 'never' : roughly(rate)) : '…'}</b>
      </p>
      <div>
        <small>Moves{director && `, under ${director}`}</small>
        <CountField label="Moves" value={limit} max={MAX_LEVEL_MOVES} steps onChange={onLimit} />
      </div>
      <Button variant="primary" icon="play" onClick={onPlay}>
        Play it
      </Button>
    </div>
  );
}
