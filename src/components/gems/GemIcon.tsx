import type { ReactNode } from 'react';
import { GAP, HOLE, type Gem, type Mark } from '../../core/engine';
import { contentsName } from '../../core/words';
import { useArcadeArt } from '../board/useArcadeArt';
import { classes } from '../ui/classes';
import styles from './GemIcon.module.css';
import { classOf, faceOf, GemStyles } from './pictures';

interface Props {
  /** A color, or a hole, a prism, a gap, a crate or a stone. */
  readonly gem: Gem;
  readonly mark?: Mark;
  /** The layers of jelly under it. */
  readonly jelly?: number;
  /** Hides it from screen readers, where the text beside it already names it. */
  readonly decorative?: boolean;
}

/** What a cell holds, off the board, as big as the text around it. */
export function GemIcon({ gem, mark = 'plain', jelly = 0, decorative }: Props): ReactNode {
  const arcade = useArcadeArt(gem < HOLE || mark !== 'plain' || jelly > 0);
  const name = contentsName({ gems: [gem], marks: [mark], jelly: [jelly] }, 0);
  const label = decorative ? { 'aria-hidden': true } : { role: 'img', 'aria-label': name };
  const face = gem === GAP ? styles.gap : classOf(faceOf(gem, mark));
  return (
    <>
      <GemStyles />
      {arcade && <arcade.Styles />}
      <span
        className={classes(
          styles.icon,
          arcade && styles.tile,
          jelly ? classOf(`jelly-${jelly}`) : face,
        )}
        {...label}
      >
        {jelly > 0 && <i className={classes(face, styles.inJelly)} />}
        {mark === 'lock' && <i className={classOf('lock')} />}
      </span>
    </>
  );
}
