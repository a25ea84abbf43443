// Encodes bytes as URL-safe text: `<body length>-<unpacked size>-<body><checksum>`. The lengths and the
// checksum are in base 36, and the body is raw deflate in base64url. The text ends in a letter or digit, so
// that chat apps do not trim the link.
import { deflateSync, inflateSync, strFromU8, strToU8 } from 'fflate';
import { hashString } from '@/engine/random';

export type PackingProblem = 'truncated' | 'damaged' | 'tooLarge';
type UnpackResult = { bytes: Uint8Array; problem?: never } | { bytes?: never; problem: PackingProblem };

const RADIX = 36;
const CHECKSUM_LENGTH = 7;
const HEADER = /^([\da-z]{1,8})-([\da-z]{1,8})-/;
const PARTIAL_HEADER = /^[\da-z]{0,8}(-[\da-z]{0,8})?$/;
/** Whitespace and format characters that mail clients and word processors insert to wrap a long line. */
const LINE_BREAK_CHARACTERS = /[\s\p{Cf}]/gu;

function computeChecksum(text: string): string {
  return hashString(text).toString(RADIX).padStart(CHECKSUM_LENGTH, '0');
}

export function packBytes(bytes: Uint8Array): string {
  const base64 = btoa(strFromU8(deflateSync(bytes, { level: 9 }), true));
  const body = base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
  const text = `${body.length.toString(RADIX)}-${bytes.length.toString(RADIX)}-${body}`;
  return text + computeChecksum(text);
}

/** Never throws, and never returns more than `maxBytes`. Text after the checksum is ignored. */
export function unpackBytes(packedText: string, maxBytes: number): UnpackResult {
  // Even `maxBytes` of incompressible data pack into fewer characters than this.
  if (packedText.length > 2 * maxBytes + 100) return { problem: 'tooLarge' };
  const text = packedText.replaceAll(LINE_BREAK_CHARACTERS, '');
  const [header, bodyLength = '', unpackedSize = ''] = HEADER.exec(text) ?? [];
  if (!header) return { problem: PARTIAL_HEADER.test(text) ? 'truncated' : 'damaged' };

  const size = parseInt(unpackedSize, RADIX);
  const bodyEnd = header.length + parseInt(bodyLength, RADIX);
  if (size > maxBytes) return { problem: 'tooLarge' };
  if (text.length < bodyEnd + CHECKSUM_LENGTH) return { problem: 'truncated' };
  if (!text.startsWith(computeChecksum(text.slice(0, bodyEnd)), bodyEnd)) return { problem: 'damaged' };
  return inflateBody(text.slice(header.length, bodyEnd), size);
}

function inflateBody(body: string, size: number): UnpackResult {
  try {
    const deflated = strToU8(atob(body.replaceAll('-', '+').replaceAll('_', '/')), true);
    // Inflation stops when the buffer is full. The extra byte detects a header whose `size` is too small.
    const bytes = inflateSync(deflated, { out: new Uint8Array(size + 1) });
    return bytes.length === size ? { bytes } : { problem: 'damaged' };
  } catch {
    return { problem: 'damaged' };
  }
}
