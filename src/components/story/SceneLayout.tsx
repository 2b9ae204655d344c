import type { ReactNode } from 'react';
import { SCENES, STORY_PAGES, type StoryPage } from '../../core/story/scenes';
import { PAGE_TITLES } from '../../core/words/story';
import { GemIcon } from '../gems/GemIcon';
import { Button } from '../ui/Button';
import styles from './SceneLayout.module.css';

export interface SceneLayoutProps {
  readonly page: StoryPage;
  /** What the story says now. */
  readonly text: ReactNode;
  /** What there is to do here, besides going on. */
  readonly actions?: ReactNode;
  /** Whether the scene has made its point, so that going on is no longer skipping. */
  readonly done?: boolean;
  readonly onNext?: () => void;
  readonly children: ReactNode;
}

/** One screen of the story: a few words, one thing to look at, and the way on. */
export function SceneLayout(props: SceneLayoutProps): ReactNode {
  const { page, text, actions, done, onNext, children } = props;
  const onward = page === SCENES.at(-1) ? 'Finish' : 'Next';
  return (
    <div className={styles.scene}>
      <nav className={styles.scenes} aria-label="Scenes">
        {SCENES.map((scene, index) => (
          <a
            key={scene}
            href={`#/story?scene=${scene}`}
            title={PAGE_TITLES[scene]}
            aria-label={`${index + 1}. ${PAGE_TITLES[scene]}`}
            aria-current={scene === page ? 'step' : undefined}
            data-ahead={index > STORY_PAGES.indexOf(page) || undefined}
          >
            <GemIcon gem={index} decorative />
          </a>
        ))}
      </nav>
      <h1>{PAGE_TITLES[page]}</h1>
      <p className={styles.text} aria-live="polite" aria-atomic>
        {text}
      </p>
      <div className={styles.stage}>{children}</div>
      <div className={styles.actions}>
        {actions}
        {onNext && (
          <Button
            className={done ? undefined : styles.skip}
            variant={done ? 'primary' : 'quiet'}
            onClick={onNext}
          >
            {done ? onward : 'Skip ahead'}
          </Button>
        )}
      </div>
    </div>
  );
}

/** Takes the height that is left on the stage, for a board. `over` lies on top of it. */
export function BoardSlot(props: {
  readonly children: ReactNode;
  readonly over?: ReactNode;
}): ReactNode {
  return (
    <div className={styles.slot}>
      <div inert={Boolean(props.over)}>{props.children}</div>
      {props.over && <div className={styles.over}>{props.over}</div>}
    </div>
  );
}

/** A velvet card on the stage. */
export const StageCard = ({ children }: { readonly children: ReactNode }): ReactNode => (
  <div className={styles.card}>{children}</div>
);
