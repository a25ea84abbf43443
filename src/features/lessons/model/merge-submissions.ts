const CODE_START = /PA[\W_]?\d/i;

function includesLines(lines: readonly string[], otherLines: readonly string[]): boolean {
  const known = new Set(lines.map((line) => line.trim())).add('');
  return otherLines.every((line) => known.has(line.trim()));
}

/** Merges two pasted texts without separating a code from its adjacent name. Idempotent. */
export function mergeSubmissions(local: string, incoming: string): string {
  const [localLines, incomingLines] = [local.split('\n'), incoming.split('\n')];
  if (includesLines(localLines, incomingLines)) return local;
  if (includesLines(incomingLines, localLines)) return incoming;
  const firstDifference = incomingLines.findIndex((line, index) => line !== localLines[index]);
  // The common prefix ends at its last code, since a later line may name the next one.
  const lastCommonCode = incomingLines
    .slice(0, firstDifference)
    .findLastIndex((line) => CODE_START.test(line));
  return [local.trimEnd(), ...incomingLines.slice(lastCommonCode + 1)].join('\n');
}
