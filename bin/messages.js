import { renderANSI } from 'uqr';
import { WILDCARD_ADDRESS } from './options.js';

const formatUrl = (host, port) => `http://${host.includes(':') ? `[${host}]` : host}:${port}/`;

/** Interfaces of containers, virtual machines and VPNs, which students' devices cannot reach. */
const VIRTUAL_INTERFACE_PATTERN = /^(docker|br-|veth|virbr|vmnet|vboxnet|utun|tun|tailscale)/i;

function listNetworkAddresses(interfaces) {
  return Object.entries(interfaces)
    .toSorted(([a], [b]) => VIRTUAL_INTERFACE_PATTERN.test(a) - VIRTUAL_INTERFACE_PATTERN.test(b))
    .flatMap(([, addresses]) => addresses)
    .filter(({ family, internal }) => family === 'IPv4' && !internal)
    .map(({ address }) => address);
}

/**
 * Formats the message for a server listening at `address`. `interfaces` is the result of
 * `os.networkInterfaces()`.
 */
export function formatStartupMessage({ address, port }, isShared, interfaces) {
  const isWildcardAddress = address === WILDCARD_ADDRESS || address === '::';
  const statusLine = `Parabola Arcade is running at ${formatUrl(isWildcardAddress ? '127.0.0.1' : address, port)}`;
  if (!isShared) return `${statusLine}\nOnly this computer can open it. Add --host to let a class in.`;
  const [primaryUrl, ...otherUrls] = (isWildcardAddress ? listNetworkAddresses(interfaces) : [address]).map(
    (host) => formatUrl(host, port),
  );
  if (!primaryUrl) return `${statusLine}\nThis computer is on no network, so no other device can open it.`;
  // ANSI output sets its own colors, so the code scans in any terminal theme.
  const qrCode = renderANSI(primaryUrl, { border: 2 });
  const otherLines = otherUrls.map((url) => `On another of this computer's networks: ${url}`);
  return [statusLine, '', qrCode, '', `For the class: ${primaryUrl}`, ...otherLines].join('\n');
}

/** Describes why the server could not listen, and how to fix it. */
export function formatListenError({ code, message }, { host, port }) {
  switch (code) {
    case 'EADDRINUSE':
      return `Port ${port} is already in use. Stop the program that has it, or choose another with --port.`;
    case 'EACCES':
      return `Port ${port} needs administrator rights. Choose one above 1023 with --port.`;
    case 'EADDRNOTAVAIL':
    case 'ENOTFOUND':
    case 'EAI_AGAIN':
      return `${host} is not an address of this computer. Use --host alone for every network.`;
    default:
      return message;
  }
}
