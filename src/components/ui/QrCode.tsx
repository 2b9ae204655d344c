import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';

/** The bytes that the largest code holds. */
export const QR_CAPACITY = 2953;

/** Black on white in every theme, since not every camera reads the reverse. */
export function QrCode({ text }: { readonly text: string }): ReactNode {
  const { size, data } = useMemo(() => encode(text, { border: 4, boostEcc: true }), [text]);
  const squares = data.flatMap((row, y) =>
    row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')),
  );
  return (
    <svg
      role="img"
      aria-label="QR code"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <rect width={size} height={size} fill="#fff" />
      <path d={squares.join('')} fill="#000" />
    </svg>
  );
}
