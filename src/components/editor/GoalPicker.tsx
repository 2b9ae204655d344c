import type { ReactNode } from 'react';
import { range, type Board } from '../../core/engine';
import { colorName } from '../../core/formats';
import { OBSTACLES } from '../../core/game';
import { MAX_TARGET, obstaclesIn, type Goal, type Target } from '../../core/levels';
import { capitalized } from '../../core/words';
import { TargetIcon } from '../levels/TargetIcon';
import { Button, IconButton } from '../ui/Button';
import { Row } from '../ui/Layout';
import { CountField } from './CountField';
import styles from './GoalPicker.module.css';

interface Props {
  readonly board: Board;
  /** What the board cannot give is kept, and not shown. */
  readonly goal: Goal;
  /** `typedIn` names the target whose count is being typed. */
  readonly onChange: (goal: Goal, typedIn?: string) => void;
}

const kindOf = ({ gem, obstacle }: Target): string =>
  obstacle ?? (gem === undefined ? 'points' : colorName(gem));

/** Each target that a board can give, with a count to start from. */
function targetsOf(board: Board): Target[] {
  const counts = obstaclesIn(board);
  return [
    ...OBSTACLES.map((obstacle) => ({ obstacle, count: counts[obstacle] })),
    ...range(board.colors).map((gem) => ({ gem, count: 20 })),
    { count: 300 },
  ].filter(({ count }) => count > 0);
}

export function GoalPicker({ board, goal, onChange }: Props): ReactNode {
  const offered = targetsOf(board);
  const isIn = (targets: Goal, target: Target): boolean =>
    targets.map(kindOf).includes(kindOf(target));
  return (
    <>
      <ul className={styles.targets} aria-label="Targets">
        {goal
          .filter((target) => isIn(offered, target))
          .map((target) => {
            const kind = kindOf(target);
            return (
              <li key={kind}>
                <TargetIcon target={target} />
                {target.obstacle ? (
                  `All ${kind}`
                ) : (
                  <>
                    <CountField
                      label={capitalized(kind)}
                      value={target.count}
                      max={MAX_TARGET}
                      onChange={(count) =>
                        onChange(
                          goal.map((each) => (each === target ? { ...each, count } : each)),
                          kind,
                        )
                      }
                    />
                    {kind}
                  </>
                )}
                <IconButton
                  icon="close"
                  label={`Remove ${kind} from the goal`}
                  onClick={() => onChange(goal.filter((each) => each !== target))}
                />
              </li>
            );
          })}
      </ul>
      <Row>
        {offered
          .filter((target) => !isIn(goal, target))
          .map((target) => (
            <Button
              key={kindOf(target)}
              className={styles.add}
              title={`Add ${kindOf(target)}`}
              aria-label={`Add ${kindOf(target)} to the goal`}
              onClick={() => onChange([...goal, target])}
            >
              + <TargetIcon target={target} />
            </Button>
          ))}
      </Row>
    </>
  );
}
