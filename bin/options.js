import { parseArgs } from 'node:util';

export const WILDCARD_ADDRESS = '0.0.0.0';
const DEFAULT_PORT = 4173;

export const HELP_TEXT = `Serves Parabola Arcade from this computer.

Usage: parabola-arcade [--host [address]] [--port number]

  --host [address]  Let other devices in, on every network or at one address of this
                    computer, and show a QR code. Without it, only this computer can connect.
  -p, --port        The port, ${DEFAULT_PORT} unless given. 0 takes any free one.
  -h, --help        Show this text.`;

/** Parses the command line. Thrown errors have messages meant for the user. */
export function parseOptions(rawArgs) {
  // parseArgs has no optional values.
  const isBareHost = (arg, index) => arg === '--host' && (rawArgs[index + 1] ?? '-').startsWith('-');
  const args = rawArgs.map((arg, index) => (isBareHost(arg, index) ? `--host=${WILDCARD_ADDRESS}` : arg));
  const { values } = parseArgs({
    args,
    options: {
      host: { type: 'string' },
      port: { type: 'string', short: 'p', default: String(DEFAULT_PORT) },
      help: { type: 'boolean', short: 'h', default: false },
    },
  });
  const { host, port, help } = values;
  if (!/^\d+$/.test(port.trim()) || Number(port) > 65_535) {
    throw new Error(`--port takes a whole number from 0 to 65535, not "${port}".`);
  }
  // Node treats an empty host as the wildcard address, which an unset shell variable must not cause.
  if (host?.trim() === '') throw new Error('--host was given an empty address.');
  return { host: host?.trim(), port: Number(port), help };
}
