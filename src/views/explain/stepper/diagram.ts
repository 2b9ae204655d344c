import type { Focus, ShownStep } from '../../../core/explain/shownSteps';

/** The diagram's boxes. Headings and functions use the same words. */
export const DIAGRAM = {
  before: ['swap'],
  loop: ['scan', 'clear', 'drop', 'fill'],
  after: ['reshuffle'],
};

/** Under the arcade rules one box is several steps, and takes the name of the one that runs. */
export const ARCADE_PARTS = { clear: ['match', 'combine', 'fire', 'strike', 'forge'] };

/** A kind of step that is not named here lights the box of its own name. */
const BOXES: Partial<Record<Focus['kind'], string>> = {
  refuse: 'swap',
  line: 'scan',
  gem: 'fill',
  'swap-count': 'reshuffle',
  stuck: 'reshuffle',
};

export function placeInDiagram({ focus, links }: ShownStep): { running?: string; round?: number } {
  if (focus.kind === 'start') return {};
  const isStrike = focus.kind === 'clear' && focus.board.ruleset;
  const running = isStrike ? 'strike' : (BOXES[focus.kind] ?? focus.kind);
  // A link is counted at its strike, which these lead up to.
  if (['match', 'combine', 'fire'].includes(running)) return { running, round: links + 1 };
  const inLink = running !== 'scan' && [...DIAGRAM.loop, ...ARCADE_PARTS.clear].includes(running);
  return { running, round: inLink ? links : undefined };
}
