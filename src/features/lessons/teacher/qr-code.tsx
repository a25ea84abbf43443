import { useMemo, type ReactElement } from 'react';
import { encode } from 'uqr';

/** The capacity of the largest QR code. */
export const MAX_QR_BYTES = 2953;
/** The blank border that scanners require. */
const QUIET_ZONE_MODULES = 4;

/** Black on white in either theme, as scanners expect. */
export function QrCode({ text, label }: { text: string; label: string }): ReactElement {
  const { size, path } = useMemo(() => {
    const { data } = encode(text, { border: QUIET_ZONE_MODULES });
    const modules = data.flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')));
    return { size: data.length, path: modules.join('') };
  }, [text]);
  return (
    <svg
      className="lesson-qr"
      role="img"
      aria-label={label}
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={path} fill="#000" />
    </svg>
  );
}
