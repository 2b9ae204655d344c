import { evidenceOfSkill } from '../detector/blindTest';
import { THRESHOLD } from '../detector/logarithms';
import { oddsName, THRESHOLD_NAME } from './evidence';

/** Whether a player's guesses beat chance. */
export function describeGuesses(right: number, wrong: number): string {
  const evidence = evidenceOfSkill(right, wrong);
  if (evidence >= THRESHOLD)
    return `That is better than chance: the evidence is ${oddsName(evidence)}.`;
  if (right <= wrong)
    return 'Always saying “fair” gets about half right, so that is the score to beat.';
  return `That is over half, but it could still be luck. The evidence is ${oddsName(evidence)}, and it takes ${THRESHOLD_NAME}.`;
}
