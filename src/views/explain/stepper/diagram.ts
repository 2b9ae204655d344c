import type { Focus, Moment } from '../../../core/explain/moments';

/** The diagram's boxes. Headings and functions use the same words. */
export const DIAGRAM = {
  before: ['swap'],
  loop: ['scan', 'clear', 'drop', 'fill'],
  after: ['reshuffle'],
};

/** A kind of moment that is not named here lights the box of its own name. */
const BOXES: Partial<Record<Focus['kind'], string>> = {
  refuse: 'swap',
  line: 'scan',
  gem: 'fill',
  probe: 'reshuffle',
  match: 'scan',
  combine: 'clear',
  fire: 'clear',
  forge: 'clear',
  stuck: 'reshuffle',
};

export function placeInDiagram({ focus, links }: Moment): { running?: string; link?: number } {
  if (focus.kind === 'start') return {};
  const running = BOXES[focus.kind] ?? focus.kind;
  const inLink = running !== 'scan' && DIAGRAM.loop.includes(running);
  return { running, link: inLink ? links : undefined };
}
