import type { ReactNode } from 'react';
import { useStore } from 'zustand';
import { GemIcon } from '../../components/gems/GemIcon';
import { NavButton } from '../../components/ui/Button';
import { storyPlace } from '../../store/story/place';
import styles from './scenes.module.css';

/** The way into the story, or back to where it was left. */
export function StoryOpening(): ReactNode {
  const { scene } = useStore(storyPlace);
  const isUnderWay = scene !== undefined && scene !== 'end';
  return (
    <section className={styles.opening}>
      <div className={styles.gems}>
        {[4, 0, 0, 0, 3].map((gem, index) => (
          <GemIcon key={index} gem={gem} decorative />
        ))}
      </div>
      <h2>How to rig a game</h2>
      <p>Play two tricks, and learn what is known of real games. It takes five minutes.</p>
      <NavButton variant="primary" icon="play" href={isUnderWay ? '#/story' : '#/story?scene=bet'}>
        {isUnderWay ? 'Continue the story' : 'Start the story'}
      </NavButton>
    </section>
  );
}
