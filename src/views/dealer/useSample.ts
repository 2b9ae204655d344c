import { useEffect, useState } from 'react';
import { ownDealing } from '../../core/dealers';
import type { Board, Hand } from '../../core/engine';
import { parseBoard } from '../../core/formats';
import { DEFAULT_RULES } from '../../core/game';
import { systemClock } from '../../platform/clock';
import { connectThinker } from '../../workers/start';

/** Two colors would match, one would make five, and none would. */
export const SAMPLES = [
  '44.34/30340/00320/43415/03221',
  '00.00/55211/41531/31315/13545',
  '43.42/05254/02532/54405/53401',
].map((text) => parseBoard(text));

const SETUP = { seed: 'sample', rules: DEFAULT_RULES };
const TYPING_SECONDS = 0.2;

const sampler = connectThinker();

export interface Sample {
  readonly hand?: Hand;
  readonly problem?: string;
  readonly line?: number;
}

async function sampleOf(own: string, board: Board, bias: number): Promise<Sample> {
  try {
    const { reasons } = await sampler.ask((worker) =>
      worker.dealOnce(board, SETUP, ownDealing('sample', bias, own)),
    );
    return reasons.kind === 'gem-by-gem' ? { hand: reasons.hands[0] } : {};
  } catch (error) {
    const problem = (error as Error).message;
    return { problem, line: Number(/^Line (\d+):/.exec(problem)?.[1] ?? 0) };
  }
}

/** What code makes of a board's hole. The last answer stands until the next, and null runs nothing. */
export function useSample(code: string | null, board: Board, bias: number): Sample {
  const [sample, setSample] = useState<Sample>({});
  useEffect(() => {
    if (code === null) return undefined;
    let status: 'idle' | 'asking' | 'dropped' = 'idle';
    const cancel = systemClock.after(TYPING_SECONDS, async () => {
      status = 'asking';
      const answer = await sampleOf(code, board, bias);
      if (status !== 'asking') return;
      status = 'idle';
      setSample(answer);
    });
    return () => {
      cancel();
      // Or the next code would wait behind this one, and be blamed for it.
      if (status === 'asking') sampler.stop();
      status = 'dropped';
    };
  }, [code, board, bias]);
  useEffect(() => sampler.stop, []);
  return code === null ? {} : sample;
}
