import type { ReactNode } from 'react';
import { IconButton } from '../ui/Button';
import { cssVariables } from '../ui/classes';
import styles from './ChapterCard.module.css';

interface Props {
  readonly titles: readonly string[];
  /** How many chapters make the tour. Any after them are extra. */
  readonly counted?: number;
  readonly index: number;
  readonly onChapter: (index: number) => void;
  /** Given once there is something to take back. */
  readonly onRestart?: () => void;
  readonly text: ReactNode;
  /** A link that jumps ahead. */
  readonly shortcut?: ReactNode;
  /** Buttons: the answers to a question, or the way on. */
  readonly children?: ReactNode;
}

export function ChapterCard(props: Props): ReactNode {
  const {
    titles,
    counted = titles.length,
    index,
    onChapter,
    onRestart,
    text,
    shortcut,
    children,
  } = props;
  return (
    <section
      className={styles.card}
      style={cssVariables({ done: Math.min(1, (index + 1) / counted) })}
      aria-label={titles[index]}
    >
      <div className={styles.head}>
        <span>{index < counted ? `${index + 1} of ${counted}` : 'Extra'}</span>
        <select
          aria-label="Chapter"
          value={index}
          onChange={(event) => onChapter(event.target.selectedIndex)}
        >
          {titles.map((title, i) => (
            <option key={title} value={i}>
              {title}
            </option>
          ))}
        </select>
        {onRestart && <IconButton icon="restart" label="Start over" onClick={onRestart} />}
      </div>
      <p aria-live="polite">{text}</p>
      <div className={styles.buttons}>
        <span>{shortcut}</span>
        <div>{children}</div>
      </div>
    </section>
  );
}
