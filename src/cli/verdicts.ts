import type { Case } from '../core/detector/cases';
import type { Finding } from '../core/detector/finding';
import { judgePool } from '../core/detector/pool';
import { escapeControls } from '../core/formats';
import { plural } from '../core/words';
import { oddsName, THRESHOLD_NAME } from '../core/words/evidence';
import { describePool, describeVerdict, unitOf, verdictName } from '../core/words/verdicts';

const findingJson = (finding?: Finding | null): object => ({
  likeliest: finding?.likeliest ?? null,
  named: finding?.named ?? false,
  leaning: finding?.leaning ?? null,
  side: finding?.side ?? null,
});

export function gameJson({ verdict, foreseen }: Case): object {
  const { rigged, evidence, moves, gems, stretches } = verdict;
  const finding = findingJson(stretches.at(0));
  return { games: 1, rigged, evidence, moves, gems, foreseen, ...finding, stretches };
}

/** A pool of one is that game. */
export function poolJson(cases: readonly Case[]): object {
  const each = cases.map((one) => ({ name: one.name, ...gameJson(one) }));
  if (cases.length === 1) return { ...gameJson(cases[0]), each };
  const { games, rigged, evidence, moves, gems, finding } = judgePool(
    cases.map(({ verdict }) => verdict),
  );
  const foreseen = cases.some((one) => one.foreseen);
  const rest = { ...findingJson(finding), stretches: [], each };
  return { games, rigged, evidence, moves, gems, foreseen, ...rest };
}

const figures = (evidence: number, amount: string): string =>
  `(evidence ${oddsName(evidence)} in ${amount}; ${THRESHOLD_NAME} is the threshold)`;

function headline(weighed: Case): string {
  const { name, source, verdict } = weighed;
  const amount = plural(verdict.moves, unitOf(source));
  return `${escapeControls(name)}: ${verdictName(verdict.rigged, [weighed])} ${figures(verdict.evidence, amount)}`;
}

export const gameText = (weighed: Case): string =>
  [headline(weighed), ...describeVerdict(weighed.verdict, weighed.source)].join('\n  ');

export function poolText(cases: readonly Case[]): string {
  if (cases.length === 1) return gameText(cases[0]);
  const pool = judgePool(cases.map(({ verdict }) => verdict));
  const lead = `${pool.games} pooled: ${verdictName(pool.rigged, cases)} ${figures(pool.evidence, plural(pool.gems, 'gem'))}`;
  return [...cases.map(headline), [lead, ...describePool(pool, cases)].join('\n  ')].join('\n');
}
