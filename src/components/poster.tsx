import './poster.css';
import type { ReactElement, ReactNode } from 'react';

/** Stills of the real games, made by `npm run pictures`. They show before any game's code has loaded. */
const POSTERS = import.meta.glob<string>('/src/art/posters/*.webp', { eager: true, import: 'default' });

/** A game's picture in the present theme. Children are laid over it. */
export function Poster({ id, children }: { id: string; children?: ReactNode }): ReactElement {
  return (
    <div className="poster">
      {(['light', 'dark'] as const).map((theme) => (
        // A lazy image that is hidden is never fetched.
        <img
          key={theme}
          className={`poster-${theme}`}
          loading="lazy"
          alt=""
          src={POSTERS[`/src/art/posters/${id}-${theme}.webp`]}
        />
      ))}
      {children}
    </div>
  );
}
