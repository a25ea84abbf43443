import { renderANSI } from 'uqr';
import { describe, expect, test } from 'vitest';
import { formatStartupMessage } from '../../../bin/messages.js';
import { parseOptions } from '../../../bin/options.js';

describe('the command line', () => {
  test.each([
    [[], { host: undefined, port: 4173 }],
    [['--host'], { host: '0.0.0.0', port: 4173 }],
    [['--host', '--port', '80'], { host: '0.0.0.0', port: 80 }],
    [['-p', '0', '--host', '192.0.2.7'], { host: '192.0.2.7', port: 0 }],
    [['--port=8080', '--host=::1'], { host: '::1', port: 8080 }],
  ])('reads %j', (args, options) => {
    expect(parseOptions(args)).toMatchObject(options);
  });

  test.each([
    [['--port', 'abc'], /0 to 65535, not "abc"/],
    [['--port', '65536'], /0 to 65535/],
    [['--port', '80.5'], /whole number/],
    [['--port='], /whole number/],
    [['--host', ''], /empty address/],
    [['--hots'], /--hots/],
  ])('refuses %j', (args, message) => {
    expect(() => parseOptions(args)).toThrow(message);
  });
});

describe('the startup message', () => {
  const wildcardAddress = { address: '0.0.0.0', port: 4173 };
  const lo = [{ family: 'IPv4', internal: true, address: '127.0.0.1' }];
  const createInterface = (address) => [{ family: 'IPv4', internal: false, address }];

  test('shows a QR code for a physical interface in preference to virtual ones', () => {
    const text = formatStartupMessage(wildcardAddress, true, {
      lo,
      docker0: createInterface('198.51.100.1'),
      wlan0: createInterface('192.0.2.7'),
    });
    expect(text).toContain('For the class: http://192.0.2.7:4173/');
    expect(text).toContain(renderANSI('http://192.0.2.7:4173/', { border: 2 }));
    expect(text).toContain('networks: http://198.51.100.1:4173/');
  });

  test('says when there is no network', () => {
    expect(formatStartupMessage(wildcardAddress, true, { lo })).toContain('on no network');
  });

  test('brackets an IPv6 address', () => {
    expect(formatStartupMessage({ address: '::1', port: 80 }, true, { lo })).toContain('http://[::1]:80/');
  });
});
