import { useEffect, useState } from 'react';
import { ownDealing } from '../../core/dealers';
import type { Board, Hand } from '../../core/engine';
import { parseBoard } from '../../core/formats';
import { DEFAULT_RULES } from '../../core/game';
import { systemClock } from '../../platform/clock';
import { run, WorkerFailed } from '../../workers/run';

/** Two colors would match, one would make five, and none would. */
export const SAMPLES = [
  '44.34/30340/00320/43415/03221',
  '00.00/55211/41531/31315/13545',
  '43.42/05254/02532/54405/53401',
].map((text) => parseBoard(text));

const SETUP = { seed: 'sample', rules: DEFAULT_RULES };
const TYPING_SECONDS = 0.2;

export interface Sample {
  readonly hand?: Hand;
  readonly problem?: string;
  readonly line?: number;
  /** The code did not run, and is not at fault. */
  readonly mayRetry?: boolean;
  readonly log?: readonly string[];
}

async function sampleOf(
  own: string,
  board: Board,
  bias: number,
  signal: AbortSignal,
): Promise<Sample> {
  const log: string[] = [];
  try {
    const { reasons } = await run('dealOnce', [board, SETUP, ownDealing('sample', bias, own)], {
      signal,
      onLog: (line) => log.push(line),
    });
    return reasons.kind === 'gem-by-gem' ? { hand: reasons.hands[0], log } : {};
  } catch (error) {
    const problem = (error as Error).message;
    const line = Number(/^Line (\d+):/.exec(problem)?.[1] ?? 0);
    return { problem, line, log, mayRetry: error instanceof WorkerFailed };
  }
}

/** What code makes of a board's hole. The last answer stands until the next, and null runs nothing. */
export function useSample(
  code: string | null,
  board: Board,
  bias: number,
): [Sample, retry: () => void] {
  const [sample, setSample] = useState<Sample>({});
  const [tries, setTries] = useState(0);
  useEffect(() => {
    if (code === null) return undefined;
    const sampling = new AbortController();
    const cancel = systemClock.after(TYPING_SECONDS, async () => {
      const answer = await sampleOf(code, board, bias, sampling.signal);
      if (!sampling.signal.aborted) setSample(answer);
    });
    return () => {
      cancel();
      sampling.abort();
    };
  }, [code, board, bias, tries]);

  function retry(): void {
    setSample({});
    setTries(tries + 1);
  }
  return [code === null ? {} : sample, retry];
}
