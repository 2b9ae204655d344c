import { useEffect, useState } from 'react';
import { offerReload } from './toasts';

/** The answer to a memoized question: undefined until it comes, and never an older one's. */
export function useAnswer<T>(question: () => Promise<T>): T | undefined {
  const [answered, setAnswered] = useState<{ question: unknown; answer: T }>();
  useEffect(() => {
    let current = true;
    question().then(
      (answer) => current && setAnswered({ question, answer }),
      (error: Error) => current && offerReload(error.message),
    );
    return () => {
      current = false;
    };
  }, [question]);
  return answered?.question === question ? answered.answer : undefined;
}
