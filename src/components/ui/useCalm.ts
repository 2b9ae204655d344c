import { MotionConfigContext } from 'framer-motion';
import { useContext } from 'react';
import { useMediaQuery } from './useMediaQuery';

/** Whether to reduce motion. Unlike framer-motion's own hook, it follows a change of setting. */
export function useCalm(): boolean {
  const forced = useContext(MotionConfigContext).reducedMotion === 'always';
  return useMediaQuery('(prefers-reduced-motion: reduce)') || forced;
}
