import { atRest, boardOf, brightens, frameSeconds, SECONDS } from '../../core/playback';
import type { Cover, Frame, Scene } from '../../core/playback';
import type { Gate } from './gate';

/** The part of a store that a player moves. */
export interface Picture {
  /** What is drawn now. `frame.diff` is the diff being animated. */
  readonly frame: Frame;
  readonly upcoming: readonly Frame[];
}

export interface Screen {
  readonly getState: () => Picture;
  readonly setState: (picture: Partial<Picture>) => void;
}

/** Whether drawing a frame's motion needs the gate. */
export const flashes = (frame: Frame): boolean =>
  !frame.merged && (brightens(frame) || frame.diff?.kind === 'reshuffle');

/** A swap changes two cells, which is too little to be a flash. */
function isJump(from: Scene, to: Scene): boolean {
  const [before, after] = [boardOf(from).gems, boardOf(to).gems];
  return (
    before.length !== after.length || after.filter((gem, cell) => gem !== before[cell]).length > 2
  );
}

/**
 * Puts pictures on a screen within the flash limit. The store always gets the true frame at once.
 * If the eyes cannot have it yet, it comes with a cover, which catches up by fading.
 * A frame that `flashes` must find the gate open.
 */
export function createProjector(
  { getState, setState }: Screen,
  gate: Gate,
): (picture: Picture) => void {
  let hasUndrawnLinks = false;

  function coverOf({ frame, upcoming }: Picture): Cover | undefined {
    const { cover, ...last } = getState().frame;
    if (flashes(frame)) return cut();
    if (!cover && frame.diff && !frame.merged) return undefined;

    const merged = frame.merged ? [frame, ...upcoming.filter((each) => each.merged)] : [];
    const [from, to] = [cover?.to ?? atRest(last), atRest(merged.at(-1) ?? frame)];
    const held = cover ?? { from, to: from, seconds: 0, clears: false };
    const jumps = isJump(from, to);
    if (!gate.isOpen()) return jumps || frame.merged ? held : cover;
    if (!jumps) return frame.merged ? held : uncover();
    if (!cover && !frame.merged) return cut();

    const planned = merged.reduce((sum, each) => sum + frameSeconds(each), 0);
    const seconds = Math.max(SECONDS.betweenClears, planned);
    const clears = hasUndrawnLinks;
    hasUndrawnLinks = false;
    gate.shutFor(seconds);
    return { from, to, seconds, clears };
  }

  function uncover(): undefined {
    hasUndrawnLinks = false;
  }

  function cut(): undefined {
    gate.shutFor(SECONDS.betweenClears);
    return uncover();
  }

  function put(picture: Picture): void {
    const cover = coverOf(picture);
    if (cover && !gate.isOpen()) gate.whenOpen(catchUp);
    setState({ frame: { ...picture.frame, cover }, upcoming: picture.upcoming });
  }

  function catchUp(): void {
    if (getState().frame.cover) put(getState());
  }

  return (picture) => {
    const { frame, upcoming } = getState();
    const skipped = !picture.frame.diff && upcoming.some(brightens);
    hasUndrawnLinks ||= skipped || Boolean(picture.frame.merged && !frame.merged);
    put(picture);
  };
}
