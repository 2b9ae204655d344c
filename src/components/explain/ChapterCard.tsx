import type { ReactNode } from 'react';
import styles from './ChapterCard.module.css';

interface Props {
  readonly titles: readonly string[];
  readonly index: number;
  readonly onChapter: (index: number) => void;
  readonly text: ReactNode;
  /** Buttons: the answers to a question, or the way on. */
  readonly children: ReactNode;
}

export function ChapterCard({ titles, index, onChapter, text, children }: Props): ReactNode {
  return (
    <section className={styles.card} aria-label={titles[index]}>
      <select
        aria-label="Chapter"
        value={index}
        onChange={(event) => onChapter(event.target.selectedIndex)}
      >
        {titles.map((title, i) => (
          <option key={title} value={i}>
            {i + 1}. {title}
          </option>
        ))}
      </select>
      <p aria-live="polite">{text}</p>
      <div className={styles.buttons}>{children}</div>
    </section>
  );
}
