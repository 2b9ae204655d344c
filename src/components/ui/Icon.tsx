import type { ReactNode } from 'react';

/** Strokes on a 24 × 24 grid. */
export const ICONS = {
  auto: 'M13 3 5 13.5h6L10 21l9-11h-6.5z',
  bomb: 'M10.5 8a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15 10l2.5-2.5M19.5 3v1.5M21 7.5h-1M16 3.5l.5 1',
  curtain: 'M3 4h18M4 4v16h4c0-2.5-1.5-5-4-6 4-1 7-5 7-10M20 4v16h-4c0-2.5 1.5-5 4-6-4-1-7-5-7-10',
  dice: 'M6.5 4h11A2.5 2.5 0 0 1 20 6.5v11a2.5 2.5 0 0 1-2.5 2.5h-11A2.5 2.5 0 0 1 4 17.5v-11A2.5 2.5 0 0 1 6.5 4M8.5 8.3v.4M12 11.8v.4M15.5 15.3v.4M15.5 8.3v.4M8.5 15.3v.4',
  lab: 'M9 3.5h6M10 3.5v6L4.5 19a1 1 0 0 0 1 1.5h13a1 1 0 0 0 1-1.5L14 9.5v-6M7 15h10',
  lock: 'M6 11h12v9H6zM8.5 11V8a3.5 3.5 0 0 1 7 0v3',
  map: 'M3.5 6.5 9 4l6 2.5L20.5 4v13.5L15 20l-6-2.5L3.5 20zM9 4v13.5M15 6.5V20',
  search: 'M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13M15.5 15.5l5 5',
  shop: 'M5 8h14l1 12H4zM9 11V7a3 3 0 0 1 6 0v4',
  sound: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM15.5 9a4 4 0 0 1 0 6M18 6.5a7.5 7.5 0 0 1 0 11',
  mute: 'M4 9.5h3.5L12 5.5v13l-4.5-4H4zM16 9.5l5 5M21 9.5l-5 5',
  clock: 'M12 3.5a8.5 8.5 0 1 0 0 17 8.5 8.5 0 0 0 0-17M12 7.5V12l3 2',
  close: 'M6 6l12 12M18 6 6 18',
  gem: 'M7 4h10l4 5.5L12 20 3 9.5zM3 9.5h18M9 9.5 12 20l3-10.5',
  help: 'M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.5-1.2 1-1.2 1.8M12 16.8v.1',
  hint: 'M9.5 20.5h5M9 17v-1.5C7 14.3 6 12.3 6 9.5a6 6 0 0 1 12 0c0 2.8-1 4.8-3 6V17z',
  moon: 'M20 14.5A8.5 8.5 0 1 1 9.5 4 7 7 0 0 0 20 14.5',
  restart: 'M19.5 13A7.6 7.6 0 1 1 17 6.8l2.5 2.2M19.5 4v5h-5',
  settings:
    'M4 7h9M17 7h3M4 17h3M11 17h9M15 5a2 2 0 1 0 0 4 2 2 0 0 0 0-4M9 15a2 2 0 1 0 0 4 2 2 0 0 0 0-4',
  pause: 'M8.5 5v14M15.5 5v14',
  play: 'M7.5 4.5v15l12-7.5z',
  next: 'm9 5 7 7-7 7',
  previous: 'm15 5-7 7 7 7',
  edit: 'M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5',
  explain: 'M4 4h16v16H4zM4 12h16M12 4v16M8 7.5v1M16 15.5v1',
  undo: 'M8.5 5 4 9.5 8.5 14M4 9.5h10.5a5 5 0 0 1 0 10H10',
  redo: 'M15.5 5 20 9.5 15.5 14M20 9.5H9.5a5 5 0 0 0 0 10H14',
  menu: 'M4 6.5h16M4 12h16M4 17.5h16',
  share: 'M12 15V3.5M8 7l4-3.5L16 7M8 11H5v9.5h14V11h-3',
  sun: 'M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M12 2.5v2M12 19.5v2M2.5 12h2M19.5 12h2M5.3 5.3l1.4 1.4M17.3 17.3l1.4 1.4M5.3 18.7l1.4-1.4M17.3 6.7l1.4-1.4',
  download: 'M12 4v11M7.5 10.5 12 15l4.5-4.5M5 19.5h14',
  file: 'M6 3.5h8l4 4v13H6zM13.5 3.5V8H18',
  star: 'm12 3.5 2.6 5.5 6 .8-4.4 4.1 1.1 6-5.3-2.9-5.3 2.9 1.1-6L3.4 9.8l6-.8z',
  swap: 'M3 12h18M7.5 7.5 3 12l4.5 4.5M16.5 7.5 21 12l-4.5 4.5',
} as const;

export type IconName = keyof typeof ICONS;

export function Icon({ name }: { readonly name: IconName }): ReactNode {
  return (
    <svg
      viewBox="0 0 24 24"
      width="1.25em"
      height="1.25em"
      fill="none"
      stroke="currentColor"
      strokeWidth="1.9"
      strokeLinecap="round"
      strokeLinejoin="round"
      style={{ flex: 'none' }}
      aria-hidden
    >
      <path d={ICONS[name]} />
    </svg>
  );
}
