import { useLayoutEffect, useRef, type ReactNode } from 'react';
import { strikePoses, type Spark } from './poses';
import styles from './Sparks.module.css';

interface Props {
  readonly sparks: readonly Spark[];
  readonly speed: number;
}

export function Sparks({ sparks, speed }: Props): ReactNode {
  const layer = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const stops = [...(layer.current?.children ?? [])].map((element, i) =>
      strikePoses(element, sparks[i].poses, speed, sparks[i]),
    );
    return () => stops.forEach((stop) => stop());
  }, [sparks, speed]);

  return (
    <div ref={layer} className={styles.sparks}>
      {sparks.map(({ look, color, wide = 1, tall = 1 }, i) => (
        <i key={i} className={look} style={{ color, width: `${wide}em`, height: `${tall}em` }} />
      ))}
    </div>
  );
}
