/** Without the characters that look alike, since seeds get read out and typed. */
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

export function freshSeed(): string {
  const bytes = crypto.getRandomValues(new Uint8Array(7));
  return Array.from(bytes, (byte) => ALPHABET[byte % ALPHABET.length]).join('');
}
