import { indexOfMost, logAdd, logSum } from './evidence';
import { PRIORS } from './suspects';

// Before each move a suspect may leave, and one may take over from the fair dealer. These chances
// are fixed in advance, so the evidence is still a mixture of likelihood ratios. They fade, so that
// a long fair opening costs only the logarithm of its length.
const startChance = (move: number): number => (move === 0 ? 3 / 4 : 1 / (move + 20));
const stopChance = (move: number): number => 1 / (move + 100);

/** Each suspect's logarithm of its likelihood ratio, for each move. */
type Moves = readonly (readonly number[])[];

function logChances(move: number): Record<'start' | 'wait' | 'stop' | 'stay', number> {
  const [start, stop] = [startChance(move), stopChance(move)];
  const { log10 } = Math;
  return { start: log10(start), wait: log10(1 - start), stop: log10(stop), stay: log10(1 - stop) };
}

/** The evidence after each move: a sum over every way in which the dealers could have taken turns. */
export function evidenceByMove(moves: Moves): number[] {
  let [fair, rigged] = [0, -Infinity];
  let suspects = PRIORS.map(() => -Infinity);
  return moves.map((logs, move) => {
    const { start, wait, stop, stay } = logChances(move);
    const free = logAdd(fair, rigged + stop);
    fair = free + wait;
    suspects = suspects.map((log, i) => logAdd(log + stay, free + start + PRIORS[i]) + logs[i]);
    rigged = logSum(suspects);
    return logAdd(fair, rigged);
  });
}

/** Moves that one suspect dealt, as for `slice`. */
export interface Span {
  readonly start: number;
  readonly end: number;
}

interface Spans extends Span {
  readonly earlier?: Spans;
}

/** The spans of the likeliest single way in which the dealers took turns, of those that have any. */
export function spansOf(moves: Moves): Span[] {
  let untouched = 0;
  let ended: { log: number; spans?: Spans } = { log: -Infinity };
  const logs = PRIORS.map(() => -Infinity);
  const open: Omit<Spans, 'end'>[] = PRIORS.map(() => ({ start: 0 }));

  function close(end: number, cost: number): void {
    const best = indexOfMost(logs);
    if (logs[best] + cost > ended.log)
      ended = { log: logs[best] + cost, spans: { ...open[best], end } };
  }

  moves.forEach((ratios, move) => {
    const { start, wait, stop, stay } = logChances(move);
    close(move, stop);
    const free = Math.max(untouched, ended.log);
    const fresh = { start: move, earlier: ended.log > untouched ? ended.spans : undefined };
    PRIORS.forEach((prior, i) => {
      const [going, begun] = [logs[i] + stay, free + start + prior];
      if (begun > going) open[i] = fresh;
      logs[i] = Math.max(going, begun) + ratios[i];
    });
    untouched += wait;
    ended = { ...ended, log: ended.log + wait };
  });
  close(moves.length, 0);

  const spans: Span[] = [];
  for (let each = ended.spans; each; each = each.earlier)
    spans.push({ start: each.start, end: each.end });
  return spans.reverse();
}
