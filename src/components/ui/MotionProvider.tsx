import { domMin, LazyMotion } from 'framer-motion';
import type { ReactNode } from 'react';

/** Gives `m` components their animation, and leaves gestures and layout out of the bundle. */
export function MotionProvider({ children }: { readonly children: ReactNode }): ReactNode {
  return (
    <LazyMotion features={domMin} strict>
      {children}
    </LazyMotion>
  );
}
