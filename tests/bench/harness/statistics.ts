export function getQuantile(numbers, fraction) {
  const sorted = numbers.toSorted((a, b) => a - b);
  const position = fraction * (sorted.length - 1);
  const [below, above] = [sorted[Math.floor(position)], sorted[Math.ceil(position)]];
  return below + (above - below) * (position % 1);
}

export const getMedian = (numbers) => getQuantile(numbers, 0.5);
