import Papa from 'papaparse';

/** null is an empty cell. */
export type CsvCell = string | number | null;

/** Text that a spreadsheet would evaluate as a formula, or convert to a number, date or time. */
const NEEDS_ESCAPE = /^\s*[=+\-@＝＋－＠]|^[\t\r]|^\s*\d[\d\s.,:/%e-]*$/i;
const BYTE_ORDER_MARK = '\uFEFF';

/** Formats numbers with 12 significant digits. With a decimal comma, the delimiter is a semicolon. */
export function formatCsv(rows: readonly (readonly CsvCell[])[], decimalSeparator: string): string {
  const formatCell = (cell: CsvCell): string => {
    if (typeof cell === 'number') return String(Number(cell.toPrecision(12))).replace('.', decimalSeparator);
    return cell !== null && NEEDS_ESCAPE.test(cell) ? `'${cell}` : (cell ?? '');
  };
  const text = Papa.unparse(
    rows.map((row) => row.map(formatCell)),
    { delimiter: decimalSeparator === ',' ? ';' : ',' },
  );
  // Excel needs the BOM to detect UTF-8. ASCII text omits it, because some other programs fail on it.
  return /\P{ASCII}/u.test(text) ? BYTE_ORDER_MARK + text : text;
}

export function createCsvBlob(rows: readonly (readonly CsvCell[])[], decimalSeparator: string): Blob {
  return new Blob([formatCsv(rows, decimalSeparator)], { type: 'text/csv;charset=utf-8' });
}
