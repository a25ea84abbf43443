import type { LucideIcon } from 'lucide-react';
import { memo, type ReactElement } from 'react';

/** An icon is expensive to render and never changes, while its parent may render on every slider input. */
export const MemoizedIcon = memo(function MemoizedIcon({
  icon: IconComponent,
}: {
  icon: LucideIcon;
}): ReactElement {
  return <IconComponent />;
});

interface IconButtonProps {
  label: string;
  icon: LucideIcon;
  onClick(this: void): void;
  className?: string;
}

export function IconButton({ label, icon, onClick, className = 'ghost' }: IconButtonProps): ReactElement {
  return (
    <button
      type="button"
      className={`button icon ${className}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <MemoizedIcon icon={icon} />
    </button>
  );
}
