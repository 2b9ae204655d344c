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

/** Evidence as the command line prints it, from its base-10 logarithm. */
export function oddsName(log: number): string {
  const size = sizeName(Math.abs(log));
  return log < 0 ? `1 to ${size}` : `${size} to 1`;
}

/** Of how many fair games at most one gets this much evidence. */
export const rarityName = (log: number): string =>
  log >= 6 ? 'a million' : sizeName(Math.max(0, log));

/** Whether a player's guesses beat chance. */
export function describeGuesses(right: number, wrong: number): string {
  if (evidenceOfSkill(right, wrong) >= THRESHOLD) return 'That is better than chance.';
  return right <= wrong
    ? 'Always saying “fair” gets about half right, so that is the score to beat.'
    : 'That could still be luck.';
}
