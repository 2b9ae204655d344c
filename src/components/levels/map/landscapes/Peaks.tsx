import type { ReactNode } from 'react';
import { At, Rock, scattered, Shadow, Sky, Swells } from './parts';

const CRYSTALS = [
  {
    color: '#e879d9',
    places: [
      [112, 760, 1.5],
      [-160, 262, 0.7],
      [-240, 780, 1.1],
      [165, 1020, 0.9],
    ],
  },
  {
    color: '#4cc9ee',
    places: [
      [64, 778, 0.8],
      [165, 372, 0.7],
      [-118, 990, 1.3],
      [245, 560],
    ],
  },
  {
    color: '#f7c548',
    places: [
      [156, 782, 0.8],
      [-160, 1004, 0.7],
      [58, 368, 0.55],
    ],
  },
] as const;

export default function Peaks(): ReactNode {
  return (
    <>
      <Sky sun={[-140, 92]} />
      <path
        d="M-300 70C-190 0-110 110 10 70S200 10 300 60"
        fill="none"
        stroke="var(--aurora)"
        strokeWidth="34"
        opacity="0.14"
      />
      <path
        d="M-300 84C-190 14-110 124 10 84S200 24 300 74"
        fill="none"
        stroke="var(--aurora)"
        strokeWidth="8"
        opacity="0.25"
      />
      <At
        places={[
          [-250, 190, 1.1],
          [-45, 180, 0.8],
          [135, 192, 1.15],
          [-135, 196, 0.75],
          [255, 198, 0.9],
        ]}
      >
        <Mountain />
      </At>
      <path d="M-300 198Q-130 190 25 166T300 194V1100h-600z" fill="var(--ground)" />
      <Swells />
      <At places={[[-125, 550]]}>
        <path
          d="M-86 4l26-34 62-10 62 16 14 30-44 30-82 2z"
          fill="var(--water)"
          stroke="var(--foam)"
          strokeWidth="6"
          strokeLinejoin="round"
        />
        <path
          d="M-40 10l30-28M-22 16l22-20M26 20l20-18"
          stroke="var(--foam)"
          strokeWidth="2.5"
          strokeLinecap="round"
        />
      </At>
      <At places={[[118, 352]]}>
        <Mine />
      </At>
      <At
        places={[
          [-190, 225, 0.55],
          [-120, 212, 0.45],
          [190, 222, 0.6],
          [-255, 290, 0.85],
          [255, 330],
          [215, 420],
          [-195, 405],
          [-240, 450, 1.15],
          [-158, 440, 0.8],
          [178, 520, 0.85],
          [170, 660],
          [215, 690, 1.2],
          [-255, 660, 1.1],
          [-178, 705],
          [270, 830, 1.2],
          [-200, 880, 1.1],
          [-260, 970, 1.25],
          [-205, 1030],
          [195, 950, 1.1],
          [245, 1030, 1.2],
        ]}
      >
        <Pine />
      </At>
      {CRYSTALS.map(({ color, places }) => (
        <At key={color} places={places}>
          <Crystal color={color} />
        </At>
      ))}
      <At
        places={[
          [-215, 330, 0.8],
          [215, 880],
          [-30, 745, 0.6],
        ]}
      >
        <Rock />
      </At>
      <At places={scattered(70, 200, 1080)}>
        <circle r="1.7" fill="var(--foam)" />
      </At>
    </>
  );
}

const Mountain = (): ReactNode => (
  <>
    <path d="M-95 0L0-105 95 0z" fill="var(--far)" />
    <path d="M0-105L95 0H20L4-40l10-22z" fill="var(--middle)" />
    <path d="M0-105l36 40-15-5-8 13-12-13-14 11-5-11-18 5z" fill="var(--foam)" />
  </>
);

const Pine = (): ReactNode => (
  <>
    <Shadow width={42} />
    <path d="M-3 1v-12h6V1z" fill="var(--wood)" />
    <path d="M0-66l14 22H9l11 18h-6l11 18h-50l11-18h-6l11-18h-5z" fill="var(--leaf)" />
    <path d="M0-66V-8h-25l11-18h-6l11-18h-5z" fill="var(--leaf-light)" />
    <path d="M0-67l10 16-6-2-4 5-4-5-6 2z" fill="var(--foam)" />
  </>
);

const Crystal = ({ color }: { readonly color: string }): ReactNode => (
  <>
    <ellipse cy="-2" rx="30" ry="10" fill={color} opacity="0.25" />
    <path d="M-7 0l-3-34L0-48l10 14L7 0zM-8 0l-15-15-1-14 13 6zM8 0l4-20 12-7-1 14z" fill={color} />
    <path d="M-7 0l-3-34L0-48V0zM-8 0l-16-29 13 6zM8 0l4-20 12-7z" fill="#fff" opacity="0.45" />
  </>
);

const Mine = (): ReactNode => (
  <>
    <Shadow width={130} />
    <path d="M-60 0l14-46 30-34 36 6 28 36L60 0z" fill="var(--rock)" />
    <path d="M-60 0l14-46 30-34 4 36-14 44z" fill="var(--rock-light)" />
    <path d="M-36-58l20-23 36 6 15 20-16-5-10 8-14-9-14 8z" fill="var(--foam)" />
    <path d="M-17 1v-34h34V1z" fill="#1a1233" />
    <path
      d="M-18 1v-36M18 1v-36M-24-35h48"
      stroke="var(--wood)"
      strokeWidth="6"
      strokeLinecap="round"
    />
    <circle cy="-25" r="4" fill="#ffd66b" />
    <path d="M-6 0l-8 22M6 0l8 22M-12 7h24M-15 16h30" stroke="var(--wood)" strokeWidth="2.5" />
  </>
);
