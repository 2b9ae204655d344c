import { expect, test } from 'vitest';
import { shortcutOf } from './keys';

test.each([
  ['Russian', 'ц', 'KeyW', 'w'],
  ['Greek', 'Ρ', 'KeyR', 'r'],
  ['Hebrew', "'", 'KeyW', 'w'],
  ['Thai', '้', 'KeyH', 'h'],
  ['AZERTY', 'a', 'KeyQ', 'a'],
  ['AZERTY', '?', 'KeyM', '?'],
  ['Turkish F', 'ı', 'KeyR', 'ı'],
])('on a %s layout, %s at %s is the shortcut %s', (_layout, key, code, shortcut) => {
  expect(shortcutOf({ key, code })).toBe(shortcut);
});
