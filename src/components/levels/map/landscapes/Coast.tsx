import type { ReactNode } from 'react';
import { pathOf, roadOf } from '../road';
import { At, Rock, scattered, Shadow, Sky, Swells } from './parts';

/** The road runs along a sandbar: the same line, ever wider, from the sand out to the shallows. */
const SANDBAR = pathOf(roadOf(1).map(([x, y], i) => [x, i === 0 ? y + 36 : y]));
const SHORE = [
  ['--middle', 150],
  ['--foam', 116],
  ['--sand', 108],
] as const;

export default function Coast(): ReactNode {
  return (
    <>
      <Sky sun={[-122, 132]} />
      <path
        d="M-300 152l40-30 36 10 34 20zM90 152l44-26 30 6 40-24 56 22 40-6v28z"
        fill="var(--far)"
      />
      <path d="M-300 150h600v950h-600z" fill="var(--ground)" />
      <Swells />
      <path
        d="M-150 158h56M-140 167h36M-131 176h18"
        stroke="var(--horizon)"
        strokeWidth="3"
        strokeLinecap="round"
      />
      <At places={scattered(54, 195, 1080)}>
        <path
          d="M-12 0q4 4 8 0 4 4 8 0 4 4 8 0"
          fill="none"
          stroke="var(--foam)"
          strokeWidth="1.6"
          strokeLinecap="round"
          opacity="0.7"
        />
      </At>
      {SHORE.map(([color, width]) => (
        <path
          key={color}
          d={SANDBAR}
          fill="none"
          stroke={`var(${color})`}
          strokeWidth={width}
          strokeLinecap="round"
        />
      ))}
      <At
        places={[
          [-128, 352],
          [245, 790, 0.8],
          [-250, 960, 0.9],
        ]}
      >
        <ellipse rx="62" ry="26" fill="var(--middle)" />
        <ellipse rx="47" ry="17" fill="var(--sand)" stroke="var(--foam)" strokeWidth="4" />
      </At>
      <At places={[[-128, 350]]}>
        <Lighthouse />
      </At>
      <At
        places={[
          [128, 550],
          [-235, 250, 0.55],
          [235, 260, 0.45],
        ]}
      >
        <Boat />
      </At>
      <At places={[[-118, 765]]}>
        <Whale />
      </At>
      <At
        places={[
          [-98, 360, 0.8],
          [-158, 360, 0.6],
          [-235, 600, 1.2],
          [-210, 612, 0.7],
          [135, 985, 1.2],
          [162, 998, 0.8],
          [240, 450],
        ]}
      >
        <Rock />
      </At>
      <At
        places={[
          [-64, 246, 0.7],
          [148, 312, 0.85],
          [-150, 548, 0.9],
          [138, 730],
          [245, 792],
          [-250, 962, 1.1],
          [-134, 940],
          [62, 1040, 0.9],
        ]}
      >
        <Palm />
      </At>
      <At
        places={[
          [72, 262],
          [-20, 470],
          [30, 682],
          [-52, 1012],
        ]}
      >
        <path
          d="M0-6l2 4 4 .5-3 3 1 4.5-4-2-4 2 1-4.5-3-3 4-.5z"
          fill="var(--roof)"
          stroke="var(--roof)"
          strokeLinejoin="round"
        />
      </At>
    </>
  );
}

const Lighthouse = (): ReactNode => (
  <>
    <path d="M0-98l-150-26v52zM0-98l110-20v40z" fill="var(--starlight)" opacity="0.16" />
    <path d="M-19 0l8-88h22l8 88q-19 6-38 0" fill="var(--plaster)" />
    <path
      d="M-17.4-18l1.6-18h31.6l1.6 18zM-14.2-53l1.6-18h25.2l1.6 18zM-13-106l13-13 13 13z"
      fill="var(--roof)"
    />
    <path d="M4-88h7l8 88q-5 2-11 3z" fill="var(--shadow)" />
    <path d="M-9-106H9v16H-9z" fill="var(--lamp)" />
    <path d="M-16-91h32v5h-32zM-5 3v-10a5 5 0 0 1 10 0V3z" fill="var(--wood)" />
  </>
);

const Boat = (): ReactNode => (
  <>
    <path d="M-38 12h76" stroke="var(--foam)" strokeWidth="3" strokeLinecap="round" />
    <path d="M2-64q28 26 28 56H2z" fill="var(--plaster)" />
    <path d="M-3-52Q-22-30-27-8h24z" fill="var(--roof)" />
    <path d="M-2-68h3V-3h34L24 11h-48L-33-3h31z" fill="var(--wood)" />
    <path d="M1-68l13 4-13 4z" fill="#ffd66b" />
  </>
);

const Whale = (): ReactNode => (
  <>
    <path
      d="M-38 0c0-36 46-38 58-10q8 4 10-10-9-4-9-13 9 1 13 7 5-6 14-5-1 9-10 12Q38-4 30 0z"
      fill="#4b6dbd"
    />
    <path d="M-24-12h0" stroke="#14204a" strokeWidth="4" strokeLinecap="round" />
    <path
      d="M-46 1h86M-14-32q0-14-9-14M-14-32q0-16 9-16"
      fill="none"
      stroke="var(--foam)"
      strokeWidth="3"
      strokeLinecap="round"
    />
  </>
);

const Palm = (): ReactNode => (
  <>
    <Shadow width={30} />
    <path d="M-4 1q-3-26 7-48l4 1Q1-22 4 1z" fill="var(--wood)" />
    <path
      d="M5-47q-24-8-33 14 18-12 33-14 26-6 31 16Q20-45 5-47"
      fill="var(--leaf)"
      stroke="var(--leaf)"
      strokeWidth="3"
      strokeLinejoin="round"
    />
    <path
      d="M5-47q-10-20-30-11 18 1 30 11 10-22 29-12-17 2-29 12"
      fill="var(--leaf-light)"
      stroke="var(--leaf-light)"
      strokeWidth="4"
      strokeLinejoin="round"
    />
    <path d="M2-42h0M8-42h0" stroke="var(--wood)" strokeWidth="6" strokeLinecap="round" />
  </>
);
