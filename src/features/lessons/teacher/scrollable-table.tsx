import type { ReactElement, ReactNode } from 'react';
import { ScrollRegion } from '@/components/scroll-region';

/** A table that scrolls horizontally when it overflows. */
export function ScrollableTable({ label, children }: { label: string; children: ReactNode }): ReactElement {
  return (
    <ScrollRegion className="lesson-scrollable-table" label={label}>
      <table aria-label={label}>{children}</table>
    </ScrollRegion>
  );
}
