import { evidenceOfSkill } from '../detector/blindTest';
import { THRESHOLD } from '../detector/evidence';

const SUPERSCRIPTS = '⁰¹²³⁴⁵⁶⁷⁸⁹';

/** Two digits, rounded toward 1, so that evidence short of the threshold never reads as 100. */
function sizeName(log: number): string {
  const power = Math.floor(log);
  if (power >= 6) return `10${String(power).replace(/\d/g, (digit) => SUPERSCRIPTS[+digit])}`;
  const digits = Math.min(99, Math.floor(10 ** (log - power + 1) + 1e-9));
  return ((digits * 10 ** power) / 10).toLocaleString('en');
}

/** Evidence as people read it everywhere, from its base-10 logarithm. */
export function oddsName(log: number): string {
  const size = sizeName(Math.abs(log));
  return log < 0 ? `1 to ${size}` : `${size} to 1`;
}

export const THRESHOLD_NAME = oddsName(THRESHOLD);

/** Whether a player's guesses beat chance. */
export function describeGuesses(right: number, wrong: number): string {
  const evidence = evidenceOfSkill(right, wrong);
  if (evidence >= THRESHOLD)
    return `That is better than chance: the evidence is ${oddsName(evidence)}.`;
  if (right <= wrong)
    return 'Always saying “fair” gets about half right, so that is the score to beat.';
  return `That is over half, but it could still be luck. The evidence is ${oddsName(evidence)}, and it takes ${THRESHOLD_NAME}.`;
}
