import { LazyMotion, MotionConfigContext, type FeatureBundle } from 'framer-motion';
import { useContext, type ReactNode } from 'react';
import { useMediaQuery } from './useMediaQuery';

const loadFeatures = async (): Promise<FeatureBundle> => (await import('./motionFeatures')).default;

/**
 * Brings every `m` component inside it to life. Until then each is drawn by its `style` and its
 * classes alone, so none has an `initial`: its `animate` names the first keyframe instead.
 */
export function WithMotion({ children }: { readonly children: ReactNode }): ReactNode {
  return <LazyMotion features={loadFeatures}>{children}</LazyMotion>;
}

/** Unlike framer-motion's own, it follows a change of setting. `MotionConfig` can force it. */
export function useReducedMotion(): boolean {
  const isForced = useContext(MotionConfigContext).reducedMotion === 'always';
  return useMediaQuery('(prefers-reduced-motion: reduce)') || isForced;
}
