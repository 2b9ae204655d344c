import { estimateIn, type Finding, type Report } from '../../core/lab/report';

/** A measured number, give or take its 95% margin. Too few games make the margin NaN. */
export interface Figure {
  readonly value: number;
  readonly margin: number;
}

/** A measure in the first setting that matches. */
export function figureOf(findings: readonly Finding[], measure: string, setting: Report): Figure {
  const found = findings.find(({ report }) =>
    Object.entries(setting).every(([name, value]) => report[name] === value),
  );
  if (!found) return { value: NaN, margin: NaN };
  const { mean, high } = estimateIn(found, measure);
  return { value: mean, margin: high - mean };
}

export const minus = (a: Figure, b: Figure): Figure => ({
  value: a.value - b.value,
  margin: Math.hypot(a.margin, b.margin),
});

export function over(a: Figure, b: Figure): Figure {
  const value = a.value / b.value;
  return { value, margin: value * Math.hypot(a.margin / a.value, b.margin / b.value) };
}

/** Whether luck is too small to explain a difference. */
export const isClear = ({ value, margin }: Figure): boolean => Math.abs(value) > margin;
