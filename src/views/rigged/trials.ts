import type { Guess } from '../../core/detector/blindTest';
import { copyAddress } from '../../platform/clipboard';
import { freshSeed } from '../../platform/freshSeed';
import { goTo, replaceAddress } from '../../platform/navigation';

export const GUESS_TITLES: Readonly<Record<Guess, string>> = {
  against: 'Against you',
  fair: 'Fair',
  for: 'For you',
};

export const startTrial = (trial = freshSeed()): void => goTo('rigged', { trial });

export function shareTrial(trial: string): void {
  copyAddress(
    { path: 'rigged', params: { trial } },
    'Link copied. Everyone who opens it meets the same dealer.',
  );
}

export const showResult = (trial: string): void =>
  replaceAddress('rigged', { trial, show: 'result' });
