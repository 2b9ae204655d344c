import { useState } from 'react';
import { brightens, type Frame } from '../../core/playback';

/** What stands for the clear that a frame draws, if it draws one. */
function clearOf(frame: Frame): object | null {
  if (frame.cover) return frame.cover.clears ? frame.cover : null;
  return brightens(frame) ? frame.diff : null;
}

/** How many clears this board has drawn. Links that are drawn as one count once. */
export function useClears(frame: Frame): number {
  const clear = clearOf(frame);
  const [drawn, setDrawn] = useState({ clear, count: 0 });
  if (clear !== drawn.clear) setDrawn({ clear, count: drawn.count + (clear ? 1 : 0) });
  return drawn.count;
}
