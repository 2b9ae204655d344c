import { encode } from 'uqr';
import { expect, test } from 'vitest';
import { greeting, hostingFor } from './network';

const v4 = (address, internal = false) => ({ address, family: 'IPv4', internal });
const OFFLINE = { lo: [v4('127.0.0.1', true)], eth0: [v4('169.254.7.7')] };
const LAPTOP = {
  ...OFFLINE,
  docker0: [v4('172.17.0.1')],
  eth1: [v4('203.0.113.9')],
  'Wi-Fi': [{ address: 'fe80::1', family: 'IPv6', internal: false }, v4('192.168.1.20')],
};

test('only this computer is served, unless a network is asked for and there is one', () => {
  for (const hosting of [hostingFor(false, LAPTOP), hostingFor(true, OFFLINE)]) {
    expect(hosting.host).toBe('127.0.0.1');
    expect(greeting(hosting, 4173, true)).toBe('Loaded Gems is at http://127.0.0.1:4173/');
  }
});

test('the address that a phone can reach comes first, with its code', () => {
  const hosting = hostingFor(true, LAPTOP);
  expect(hosting).toEqual({
    host: '0.0.0.0',
    addresses: ['192.168.1.20', '203.0.113.9', '172.17.0.1'],
  });
  const text = greeting(hosting, 8000, false);
  expect(text).toContain('can open it at http://192.168.1.20:8000/');
  expect(text).toContain('try http://203.0.113.9:8000/ or http://172.17.0.1:8000/');

  const { data, size } = encode('http://192.168.1.20:8000/', { border: 3 });
  const darkSquares = text
    .split('\n\n')[1]
    .split('\n')
    .flatMap((line) => [' ▄', ' ▀'].map((dark) => [...line].map((block) => dark.includes(block))));
  expect(darkSquares.slice(0, size)).toEqual(data);
  expect(text).not.toContain('\x1b');
});
