import type { Step } from '../../../core/engine';
import type { Focus, ShownStep } from '../../../core/explain/shownSteps';

/** The diagram's boxes. Headings use the same words, and so do functions, except that `scan` finds. */
export const DIAGRAM = {
  before: ['swap'],
  loop: ['find', 'clear', 'drop', 'fill'],
  after: ['reshuffle'],
};

/** Few moves end in a reshuffle, and only their diagram has its box. */
export const diagramFor = (steps: readonly Step[]): typeof DIAGRAM =>
  steps.some(({ kind }) => kind === 'reshuffle' || kind === 'stuck')
    ? DIAGRAM
    : { ...DIAGRAM, after: [] };

/** Under the arcade rules one box is several steps, and takes the name of the one that runs. */
export const ARCADE_PARTS = { clear: ['match', 'combine', 'fire', 'strike', 'forge'] };

/** A kind of step that is not named here lights the box of its own name. */
const BOXES: Partial<Record<Focus['kind'], string>> = {
  refuse: 'swap',
  line: 'find',
  scan: 'find',
  gem: 'fill',
  'no-swap': 'reshuffle',
  stuck: 'reshuffle',
};

export function placeInDiagram({ focus, links }: ShownStep): { running?: string; round?: number } {
  if (focus.kind === 'start') return {};
  const isStrike = focus.kind === 'clear' && focus.board.ruleset;
  const running = isStrike ? 'strike' : (BOXES[focus.kind] ?? focus.kind);
  // A link is counted at its strike, which these lead up to.
  if (['match', 'combine', 'fire'].includes(running)) return { running, round: links + 1 };
  const inLink = running !== 'find' && [...DIAGRAM.loop, ...ARCADE_PARTS.clear].includes(running);
  return { running, round: inLink ? links : undefined };
}
