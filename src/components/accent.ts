import type { CSSProperties } from 'react';

/** Returns a style that sets the accent color of an element's subtree to the palette color `colorName`. */
export function createAccentStyle(colorName: string): CSSProperties {
  return { '--accent-color': `var(--${colorName})` } as CSSProperties;
}
