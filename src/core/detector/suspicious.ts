import { range, type Cell, type Gem } from '../engine';
import type { Game, Turn } from '../game';
import { Witness } from './sighting';
import { NAMED } from './suspects';
import type { Verdict } from './verdict';

export interface SuspiciousGem {
  readonly turn: Turn;
  readonly cell: Cell;
  readonly gem: Gem;
  /** How many more gems stood in runs with it. */
  readonly gain: number;
  /** Its chance under the likeliest dealer. */
  readonly chance: number;
}

const GEMS_SHOWN = 3;

/** The gems that tell most for the dealer that the strongest stretch names, if it names one. */
export function suspiciousGems({ start, turns }: Game, verdict: Verdict): SuspiciousGem[] {
  const stretch = verdict.stretches.at(0);
  const suspect = NAMED.find(
    ({ dealing, softened = false }) =>
      stretch?.named &&
      dealing.dealer === stretch.likeliest.dealer &&
      dealing.bias === stretch.likeliest.bias &&
      softened === stretch.likeliest.softened,
  );
  if (!stretch || !suspect) return [];
  const witness = new Witness(range(start.colors));
  return turns
    .slice(stretch.from - verdict.firstMove, stretch.to - verdict.firstMove + 1)
    .flatMap((turn) =>
      witness.turn(turn).map((sighting) => {
        const { cell, gem, gain } = sighting;
        return { turn, cell, gem, gain: gain[gem], chance: suspect.odds(sighting)[gem] };
      }),
    )
    .filter(({ chance }) => chance * start.colors > 1.01)
    .sort((a, b) => b.chance - a.chance)
    .slice(0, GEMS_SHOWN);
}
