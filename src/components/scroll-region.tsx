import type { ComponentProps, ReactElement } from 'react';

/** A scroll container without focusable content. It is focusable itself, for keyboard scrolling. */
export function ScrollRegion({
  label,
  ...divProps
}: ComponentProps<'div'> & { label: string }): ReactElement {
  // oxlint-disable-next-line jsx-a11y/no-noninteractive-tabindex -- arrow keys scroll it
  return <div {...divProps} role="group" aria-label={label} tabIndex={0} />;
}
