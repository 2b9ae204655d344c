import { useEffect, useRef, useState } from 'react';
import { limitFor, type Curve } from '../../core/tuning';
import { editDraft, shelf } from '../../store/editor/shelf';

interface Asking {
  readonly ask: (share: number) => void;
  /** No limit that has been played wins the share. */
  readonly isBeyond: boolean;
}

/** The limit follows a share that was asked for as games come in, until anything else is edited. */
export function useAskedShare(curve: Curve, curveName: string): Asking {
  const [asked, setAsked] = useState<{ share: number; curveName: string }>();
  const isFollowing = useRef(false);
  const share = asked?.curveName === curveName ? asked.share : undefined;
  const moveLimit = share && limitFor(curve, share)?.limit;

  useEffect(() => shelf.subscribe(() => isFollowing.current || setAsked(undefined)), []);
  useEffect(() => {
    if (!moveLimit) return;
    isFollowing.current = true;
    editDraft(() => ({ moveLimit }), `share ${share}`);
    isFollowing.current = false;
  }, [moveLimit, share]);

  return {
    ask: (share) => setAsked({ share, curveName }),
    isBeyond: share !== undefined && !moveLimit,
  };
}
