import { useCallback } from 'react';
import { isRigged, type Dealing } from '../../../core/dealers';
import type { Rules } from '../../../core/game';
import { forecasts } from '../../../core/rigging/forecast';
import { useAnswer } from '../../../platform/useAnswer';
import { run } from '../../../workers/run';

/** A fair forecast is light enough for the page, a game at a time. That spares loading a worker. */
async function forecast(rules: Rules, dealing: Dealing, signal: AbortSignal): Promise<number> {
  if (isRigged(dealing)) {
    const ready =
      dealing.dealer === 'own'
        ? (await import('../../../store/dealers/runCode')).withSavedCode(dealing)
        : dealing;
    return run('forecastComboRate', [rules, ready], { signal });
  }
  let rate = NaN;
  let pausedAt = performance.now();
  for (rate of forecasts(rules, dealing)) {
    if (performance.now() - pausedAt < 6) continue;
    await new Promise((resume) => setTimeout(resume));
    signal.throwIfAborted();
    pausedAt = performance.now();
  }
  return rate;
}

/** The combo rate to expect: undefined while it is simulated, and NaN if that failed. */
export function useForecast(rules: Rules, dealing: Dealing): number | undefined {
  return useAnswer(
    useCallback(
      async (signal: AbortSignal) => {
        // A slider that is being dragged asks many questions, and only the last one matters.
        await new Promise((resume) => setTimeout(resume, 80));
        signal.throwIfAborted();
        return forecast(rules, dealing, signal).catch(() => NaN);
      },
      [rules, dealing],
    ),
  );
}
