interface NumberFormatter {
  format(this: void, value: number): string;
}

const formatters = new Map<string, NumberFormatter>();

function createFormatter(language: string, options: Intl.NumberFormatOptions): NumberFormatter {
  const intl = new Intl.NumberFormat(language, options);
  const [zero, negativeZero] = [intl.format(0), intl.format(-0)];
  return {
    format(value) {
      const text = intl.format(value);
      return text === negativeZero ? zero : text;
    },
  };
}

/** Returns a cached formatter that omits the sign of a value that rounds to zero. */
export function getNumberFormatter(language: string, options: Intl.NumberFormatOptions): NumberFormatter {
  const key = language + JSON.stringify(options);
  const formatter = formatters.get(key) ?? createFormatter(language, options);
  formatters.set(key, formatter);
  return formatter;
}

/** Formats `value` with exactly `decimals` fraction digits, and never as -0. */
export function formatFixed(value: number, language: string, decimals = 0): string {
  return getNumberFormatter(language, {
    minimumFractionDigits: decimals,
    maximumFractionDigits: decimals,
  }).format(value);
}

/** Formats `value` for an input field: no grouping, and at most 12 significant digits. */
export function formatPlain(value: number, language: string): string {
  return getNumberFormatter(language, { useGrouping: false, maximumSignificantDigits: 12 }).format(value);
}

export function getDecimalSeparator(language: string): string {
  return formatPlain(0.5, language).charAt(1);
}
