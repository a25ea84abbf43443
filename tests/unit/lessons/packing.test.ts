import * as fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { hashString } from '@/engine/random';
import { packBytes, unpackBytes } from '@/codecs/packing';

const MAX_BYTES = 1000;
const PROPERTY_OPTIONS = { seed: 1, numRuns: 200 };
const bytesArbitrary = fc.uint8Array({ maxLength: MAX_BYTES, size: 'max' });
const sampleBytes = new TextEncoder().encode('포물선 and Wurfparabel, '.repeat(9));

describe('packed text', () => {
  it('is URL-safe, and round-trips any bytes', async () => {
    await fc.assert(
      fc.property(bytesArbitrary, (bytes) => {
        expect(packBytes(bytes)).toMatch(/^[\w-]+[\da-z]$/);
        expect(unpackBytes(packBytes(bytes), MAX_BYTES)).toEqual({ bytes });
      }),
      PROPERTY_OPTIONS,
    );
  });

  it('is reported as truncated at every shorter length', () => {
    const text = packBytes(sampleBytes);
    for (let length = 0; length < text.length; length++) {
      expect(unpackBytes(text.slice(0, length), MAX_BYTES)).toEqual({ problem: 'truncated' });
    }
  });

  it('is reported as damaged when a character changes', () => {
    const text = packBytes(sampleBytes);
    for (let index = 6; index < text.length; index++) {
      const altered = text.slice(0, index) + (text[index] === 'a' ? 'b' : 'a') + text.slice(index + 1);
      expect(unpackBytes(altered, MAX_BYTES)).toEqual({ problem: 'damaged' });
    }
  });

  it('tolerates line wrapping and a trailing full stop', () => {
    const wrapped = `${packBytes(sampleBytes).replaceAll(/.{20}/g, '$&\r\n\u200b')}).`;
    expect(unpackBytes(wrapped, MAX_BYTES)).toEqual({ bytes: sampleBytes });
  });

  it('is rejected above the size limit, even if its header understates the size', () => {
    const large = packBytes(new Uint8Array(500_000));
    expect(unpackBytes(large, MAX_BYTES)).toEqual({ problem: 'tooLarge' });
    const understated = large.slice(0, -7).replace(/-\w+?-/, '-a-');
    const checksum = hashString(understated).toString(36).padStart(7, '0');
    expect(unpackBytes(understated + checksum, MAX_BYTES)).toEqual({ problem: 'damaged' });
  });
});
