import { Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import type { UnitSystem } from '@/experiment/model/config';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { downloadFile } from '@/platform/download';
import { labMessages } from './messages';
import { generateNotebookCsv } from './notebook-csv';
import { notebook } from './notebook-store';

const MAX_BLOCKING_MS = 100;

/** Exporting solves every flight again, so a large notebook is exported in slices, with its progress shown. */
export function NotebookExportButton({
  units,
  disabled,
}: {
  units: UnitSystem;
  disabled: boolean;
}): ReactElement {
  const [t, language] = [useTranslator(labMessages), useLanguage()];
  const [progress, setProgress] = useState<number | null>(null);

  async function exportNotebook(): Promise<void> {
    const parts: string[] = [];
    let sliceStart = performance.now();
    for (const chunk of generateNotebookCsv(notebook.records, units, language)) {
      parts.push(chunk.text);
      if (performance.now() - sliceStart < MAX_BLOCKING_MS) continue;
      setProgress(chunk.progress);
      await new Promise((resolve) => setTimeout(resolve));
      sliceStart = performance.now();
    }
    downloadFile('notebook.csv', new Blob(parts, { type: 'text/csv;charset=utf-8' }));
    setProgress(null);
  }

  return (
    <button
      type="button"
      className="button"
      disabled={disabled}
      aria-disabled={progress !== null}
      onClick={() => progress === null && void exportNotebook()}
    >
      <Download />
      {progress === null ? t('exportNotebook') : t('exporting', { percent: Math.floor(100 * progress) })}
    </button>
  );
}
