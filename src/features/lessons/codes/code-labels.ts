export const MAX_LABEL_LENGTH = 60;

interface TextRange {
  start: number;
  end: number;
}

/** The text on a code's own line, and on the nearest code-free lines. */
interface LabelCandidates {
  inline: string;
  above: string;
  below: string;
}

function normalizeLabel(text: string): string {
  const words = text.replaceAll(/[\s"<>|;,*`]+/g, ' ').replaceAll(/\(\s?\)/g, '');
  return words
    .slice(0, 2 * MAX_LABEL_LENGTH)
    .replaceAll(/^[\s:._-]+|[\s:._-]+$/g, '')
    .slice(0, MAX_LABEL_LENGTH);
}

function getCandidates(
  text: string,
  code: TextRange,
  previous?: TextRange,
  next?: TextRange,
): LabelCandidates {
  const linesBefore = text.slice(previous?.end ?? 0, code.start).split('\n');
  const linesAfter = text.slice(code.end, next?.start).split('\n');
  // With several codes on one line, the owner of each name is ambiguous.
  if ((previous && linesBefore.length === 1) || (next && linesAfter.length === 1)) {
    return { inline: '', above: '', below: '' };
  }
  const linesAbove = linesBefore.slice(previous ? 1 : 0, -1);
  const aboveIndex = linesAbove.findLastIndex((line) => normalizeLabel(line) !== '');
  // A line directly under the previous code, with a blank line after it, belongs to that code.
  const belongsToPrevious = previous && aboveIndex === 0 && linesAbove.length > 1;
  return {
    inline: normalizeLabel(`${linesBefore.at(-1)} ${linesAfter[0]}`),
    above: belongsToPrevious ? '' : normalizeLabel(linesAbove[aboveIndex] ?? ''),
    below: normalizeLabel(linesAfter.slice(1, next ? -1 : undefined)[0] ?? ''),
  };
}

export interface CodeLabel {
  label: string;
  /** The names may be above or below the codes, so `label` has both lines, each with a question mark. */
  isLabelAmbiguous: boolean;
}

/** Returns one label, usually a student's name, for each of the ordered `codes` in `text`. */
export function findLabels(text: string, codes: readonly TextRange[]): CodeLabel[] {
  const candidates = codes.map((code, index) =>
    getCandidates(text, code, codes[index - 1], codes[index + 1]),
  );
  const allHaveTextAt = (position: keyof LabelCandidates): boolean =>
    candidates.every((entry) => entry[position]);
  const isLabelAmbiguous = allHaveTextAt('above') && allHaveTextAt('below') && !allHaveTextAt('inline');
  // Every code follows a line of its own, as in a chat export: both lines describe the sender.
  const hasSenderLines = candidates.length > 1 && allHaveTextAt('above');
  const position = allHaveTextAt('below') ? 'below' : 'above';

  function selectLabel(entry: LabelCandidates): string {
    if (isLabelAmbiguous) return entry.inline || `${entry.above}? / ${entry.below}?`;
    return hasSenderLines
      ? normalizeLabel(`${entry.above} ${entry.inline}`)
      : entry.inline || entry[position];
  }
  return candidates.map((entry) => ({ label: selectLabel(entry), isLabelAmbiguous }));
}
