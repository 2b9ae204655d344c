import { createContext, useContext } from 'react';
import { useMediaQuery } from './useMediaQuery';

/** Reduces motion whatever the system's setting, as Storybook's toolbar does. */
export const ForcedCalm = createContext(false);

/** Whether to reduce motion. It follows a change of setting. */
export function useReducedMotion(): boolean {
  const forced = useContext(ForcedCalm);
  return useMediaQuery('(prefers-reduced-motion: reduce)') || forced;
}
