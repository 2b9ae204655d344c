import { expect, test } from 'vitest';
import { embedHtml, whyOnlyHere } from './ShareSheet';

test.each(['127.0.0.1:4173', '127.8.0.1', 'localhost:5173', 'gems.localhost', '[::1]', '0.0.0.0'])(
  'other devices cannot open %s',
  (host) => expect(whyOnlyHere(`http://${host}/#/play`)).toContain('--host'),
);

test('nor a file', () => expect(whyOnlyHere('file:///gems/index.html#/play')).toContain('a file'));

test.each([
  '192.168.1.127:4173',
  'localhost.example.org',
  '127.example.org',
  'example.org/localhost',
])('nothing is said against %s', (host) =>
  expect(whyOnlyHere(`http://${host}/#/play`)).toBeUndefined(),
);

test('only Play and Explain are offered as a frame, and a seed cannot break out of it', () => {
  expect(embedHtml('https://example.org/gems/#/play?seed=%22%3E&bias=1')).toContain(
    'src="https://example.org/gems/#/play?seed=%22%3E&amp;bias=1&amp;embed=yes"',
  );
  expect(embedHtml('https://example.org/#/lab')).toBeUndefined();
});
