import { useEffect, useState } from 'react';
import { offerReload } from './notices';

/** `signal` says when the answer is no longer wanted, and `show` gives a part of it early. */
export type Question<T> = (signal: AbortSignal, show: (soFar: T) => void) => Promise<T>;

/** The answer to a memoized question: undefined until it comes, and never an older one's. */
export function useAnswer<T>(question: Question<T>): T | undefined {
  const [answered, setAnswered] = useState<{ question: unknown; answer: T }>();
  useEffect(() => {
    const asking = new AbortController();
    const { signal } = asking;
    const show = (answer: T): void => void (signal.aborted || setAnswered({ question, answer }));
    question(signal, show).then(
      show,
      (error: Error) => signal.aborted || offerReload(error.message),
    );
    return () => asking.abort();
  }, [question]);
  return answered?.question === question ? answered.answer : undefined;
}
