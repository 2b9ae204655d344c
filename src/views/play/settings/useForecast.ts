import { useEffect, useState } from 'react';
import type { Dealing } from '../../../core/dealers';
import type { Rules } from '../../../core/game';
import { forecaster, WorkerStopped } from '../../../store/thinkers';

/** The combo rate to expect: undefined while it is simulated, and NaN if that failed. */
export function useForecast(rules: Rules, dealing: Dealing): number | undefined {
  const [answer, setAnswer] = useState<{ rules: Rules; dealing: Dealing; rate: number }>();

  useEffect(() => {
    let running = false;
    // A slider that is being dragged asks many questions, and only the last one matters.
    const timer = setTimeout(() => {
      running = true;
      forecaster
        .ask((worker) => worker.forecastComboRate(rules, dealing))
        .then(
          (rate) => setAnswer({ rules, dealing, rate }),
          (error) => error instanceof WorkerStopped || setAnswer({ rules, dealing, rate: NaN }),
        )
        .finally(() => (running = false));
    }, 80);
    return () => {
      clearTimeout(timer);
      if (running) forecaster.stop();
    };
  }, [rules, dealing]);

  return answer?.rules === rules && answer.dealing === dealing ? answer.rate : undefined;
}
