import type { ReactElement, ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { createAccentStyle } from '@/components/accent';
import { Poster } from '@/components/poster';

interface HubCardProps {
  /** The route path and the poster id. */
  id: string;
  accent: string;
  name: string;
  summary: string;
  /** Rendered over the poster. */
  preview?: ReactNode;
  /** Secondary links, positioned over the poster. */
  links?: ReactNode;
  isPlayed?: boolean;
  /** Called when the card gains or loses mouse hover or keyboard focus. */
  onActiveChange?(this: void, isActive: boolean): void;
  children: ReactNode;
}

export function HubCard({
  id,
  accent,
  name,
  summary,
  preview,
  links,
  isPlayed,
  onActiveChange,
  children,
}: HubCardProps): ReactElement {
  return (
    <li
      className="card hub-card"
      style={createAccentStyle(accent)}
      data-played={isPlayed}
      onPointerEnter={(event) => onActiveChange?.(event.pointerType === 'mouse')}
      onPointerLeave={() => onActiveChange?.(false)}
    >
      <Poster id={id}>{preview}</Poster>
      <h2>
        <Link
          to={`/${id}`}
          onFocus={(event) => event.target.matches(':focus-visible') && onActiveChange?.(true)}
          onBlur={() => onActiveChange?.(false)}
        >
          {name}
        </Link>
      </h2>
      <div className="hub-progress">{children}</div>
      <p>{summary}</p>
      {links}
    </li>
  );
}
