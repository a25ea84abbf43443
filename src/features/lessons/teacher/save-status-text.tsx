import type { ReactElement } from 'react';

export interface SaveStatusTextProps {
  status: 'saved' | 'saving' | 'failed';
  savedText: string;
}

/** Shows `savedText` only once the write has succeeded. A pending write keeps its space, to avoid layout shift. */
export function SaveStatusText({ status, savedText }: SaveStatusTextProps): ReactElement | null {
  if (status === 'failed') return null;
  return (
    <p className="lesson-hint lesson-save-status" data-status={status}>
      {savedText}
    </p>
  );
}
