import { useState } from 'react';
import { useMediaQuery } from '../../components/ui/useMediaQuery';

export interface Panel {
  readonly open: boolean;
  /** Whether it fits beside the board and its buttons. */
  readonly roomy: boolean;
  /** False where the panel is simply there, so that it does not take the focus from the board. */
  readonly byChoice: boolean;
  readonly toggle: () => void;
}

/** A panel beside the board: open from the start where there is room for it. */
export function usePanel(): Panel {
  const roomy = useMediaQuery('(orientation: landscape) and (min-width: 68rem)');
  const [chosen, setChosen] = useState<boolean>();
  const open = chosen ?? roomy;
  return { open, roomy, byChoice: chosen === true, toggle: () => setChosen(!open) };
}
