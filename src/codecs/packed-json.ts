import { packBytes, unpackBytes, type PackingProblem } from './packing';

type UnpackJsonResult = { json: unknown; problem?: never } | { json?: never; problem: PackingProblem };

export function packJson(value: unknown): string {
  return packBytes(new TextEncoder().encode(JSON.stringify(value)));
}

/** Never throws. The caller must validate `json`. */
export function unpackJson(text: string, maxBytes: number): UnpackJsonResult {
  const { bytes, problem } = unpackBytes(text, maxBytes);
  if (problem) return { problem };
  try {
    return { json: JSON.parse(new TextDecoder().decode(bytes)) };
  } catch {
    return { problem: 'damaged' };
  }
}
