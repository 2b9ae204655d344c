import type { ReactNode } from 'react';
import { capitalized } from '../../core/words';
import { Button } from '../ui/Button';
import { Icon, type IconName } from '../ui/Icon';
import styles from './PanelParts.module.css';
import type { Panel } from './StepperLayout';

interface PartProps {
  readonly title: string;
  /** A small control beside the title. */
  readonly picker?: ReactNode;
  /** The content scrolls by itself, and reaches the panel's edges. */
  readonly flush?: boolean;
  readonly children: ReactNode;
}

/** One titled part of a panel. A phone has a hundred pixels for it, so it has no frame. */
export function Part({ title, picker, flush, children }: PartProps): ReactNode {
  return (
    <div className={flush ? styles.flush : styles.part}>
      <div className={styles.head}>
        <h2>{title}</h2>
        {picker}
      </div>
      {children}
    </div>
  );
}

/** A link beside a part's title. A phone has room only for its icon. */
export function HeadLink(props: {
  readonly icon: IconName;
  readonly label: string;
  readonly href: string;
}): ReactNode {
  return (
    <a className={styles.link} href={props.href} aria-label={props.label} title={props.label}>
      <Icon name={props.icon} />
      <span>{props.label}</span>
    </a>
  );
}

interface ButtonsProps {
  readonly open: Panel | null;
  readonly onOpen: (panel: Panel | null) => void;
  /** The panel that has something to say about this step. */
  readonly news?: Panel;
  readonly panels?: readonly Panel[];
}

/** Opens and closes the panels, which start closed so that the grids have the room. */
export function PanelButtons({
  open,
  onOpen,
  news,
  panels = ['code', 'dealer'],
}: ButtonsProps): ReactNode {
  return (
    <div className={styles.buttons}>
      {panels.map((panel) => (
        <Button
          key={panel}
          aria-pressed={panel === open}
          data-news={(panel === news && panel !== open) || undefined}
          onClick={() => onOpen(panel === open ? null : panel)}
        >
          {capitalized(panel)}
        </Button>
      ))}
    </div>
  );
}
