import type { ReactNode } from 'react';
import { At, Rock, scattered, Shadow, Sky, Swells } from './parts';

export default function Meadow(): ReactNode {
  return (
    <>
      <Sky sun={[128, 104]} />
      <path d="M-300 130q70-45 150-5t150 5 150 0 150-20v90h-600z" fill="var(--far)" />
      <path d="M-300 165q90-50 200-12t200-6 200 8v60h-600z" fill="var(--middle)" />
      <path d="M-300 195Q-130 185 25 166T300 190V1100h-600z" fill="var(--ground)" />
      <Swells />
      <At places={scattered(60, 215, 1070)}>
        <path
          d="M-4 0l-2-6M0 0v-8M4 0l2-6"
          stroke="var(--leaf-light)"
          strokeWidth="1.6"
          strokeLinecap="round"
        />
      </At>
      {['#fff', '#ffb3d1'].map((petal, i) => (
        <At key={petal} places={scattered(26, 240 + 14 * i, 1060, 0.2 + 0.45 * i)}>
          <path
            d="M-3 0h6M0-3v6"
            stroke={petal}
            strokeWidth="3.4"
            strokeLinecap="round"
            opacity="0.85"
          />
          <circle r="1.6" fill="#f5b82e" />
        </At>
      ))}
      <At places={[[-125, 550]]}>
        <Pond />
      </At>
      <At places={[[112, 345]]}>
        <Windmill />
      </At>
      <At
        places={[
          [-125, 985],
          [235, 640, 0.9],
        ]}
      >
        <Cottage />
      </At>
      <At
        places={[
          [-150, 212, 0.55],
          [-118, 205, 0.45],
          [-185, 225, 0.65],
          [160, 205, 0.5],
          [195, 220, 0.6],
          [-260, 260, 0.8],
          [265, 290, 0.9],
          [190, 385, 0.9],
          [225, 410],
          [-195, 400],
          [-240, 440, 1.1],
          [-162, 432, 0.8],
          [180, 520, 0.8],
          [-255, 660, 1.1],
          [-185, 700],
          [165, 735, 1.15],
          [122, 752, 0.85],
          [270, 790, 1.2],
          [-215, 830, 1.1],
          [-265, 960, 1.2],
          [-185, 1010, 0.9],
          [185, 985, 1.1],
          [240, 1020, 1.2],
        ]}
      >
        <Tree />
      </At>
      <At
        places={[
          [48, 752, 1.2],
          [72, 768, 0.75],
          [-160, 760, 0.7],
          [142, 1030, 0.8],
        ]}
      >
        <Mushroom />
      </At>
      <At
        places={[
          [160, 640, 0.7],
          [-205, 310, 0.8],
          [215, 890],
        ]}
      >
        <Rock />
      </At>
    </>
  );
}

const Tree = (): ReactNode => (
  <>
    <Shadow width={46} />
    <path d="M-4 1l1-22h6l1 22z" fill="var(--wood)" />
    <path d="M-13-15a14 14 0 0 1-7-24 20 20 0 0 1 40 0 14 14 0 0 1-7 24z" fill="var(--leaf)" />
    <path
      d="M-20-39a20 20 0 0 1 33-14q2 16-12 17-3 11-24 8a14 14 0 0 1 3-11"
      fill="var(--leaf-light)"
    />
    <path
      d="M10-28h0M-8-23h0M-5-45h0"
      stroke="var(--roof)"
      strokeWidth="4.5"
      strokeLinecap="round"
    />
  </>
);

const Windmill = (): ReactNode => (
  <>
    <Shadow width={84} />
    <path d="M-25 0l9-66h32l9 66q-25 7-50 0" fill="var(--plaster)" />
    <path d="M6-66h10l9 66q-7 2-15 3z" fill="var(--plaster-shade)" />
    <path d="M-21-64q4-24 21-28 17 4 21 28z" fill="var(--roof)" />
    <path d="M-7 3v-14a7 7 0 0 1 14 0V3z" fill="var(--wood)" />
    <circle cy="-34" r="4.5" fill="var(--lamp)" stroke="var(--wood)" strokeWidth="1.5" />
    <g transform="translate(0 -70)" stroke="var(--wood)" strokeLinejoin="round">
      {[35, 125, 215, 305].map((turn) => (
        <g key={turn} transform={`rotate(${turn})`}>
          <path d="M0-14h14v-40H0M0-27h14M0-40h14" fill="var(--plaster)" strokeWidth="1.2" />
          <path d="M0 0v-56" strokeWidth="3" />
        </g>
      ))}
      <circle r="4" fill="var(--wood)" />
    </g>
  </>
);

const Cottage = (): ReactNode => (
  <>
    <Shadow width={92} />
    <path d="M14-64h9v20h-9z" fill="var(--rock)" />
    <path d="M-31 2v-34h62V2z" fill="var(--plaster)" />
    <path d="M-31-32h62v9h-62z" fill="var(--plaster-shade)" />
    <path d="M-38-28l13-27h50l13 27z" fill="var(--roof)" />
    <path d="M-19 2v-15a6 6 0 0 1 13 0V2z" fill="var(--wood)" />
    <path d="M6-19h16v12H6zM14-19v12" fill="var(--lamp)" stroke="var(--wood)" strokeWidth="1.5" />
  </>
);

const Pond = (): ReactNode => (
  <>
    <path
      d="M-88 0c0-34 50-44 90-40s80 14 78 42-46 40-92 38S-88 26-88 0"
      fill="var(--water)"
      stroke="var(--road)"
      strokeWidth="5"
    />
    <path
      d="M-40-18h26M18 20h30M-22 8h14M34-14h14"
      stroke="var(--foam)"
      strokeWidth="2.5"
      strokeLinecap="round"
    />
    <At
      places={[
        [-30, 24],
        [52, 2, 0.8],
      ]}
    >
      <path d="M0 0l10-2A10 5 0 1 0 9 3z" fill="var(--leaf-light)" />
    </At>
    <path d="M-4-8q9 3 14-1a5 5 0 1 1 8-3l4 2-5 2q2 10-10 10T-4-8" fill="#ffe37a" />
    <At
      places={[
        [66, -20],
        [74, -14, 0.8],
        [-48, 42],
        [-56, 38, 0.8],
      ]}
    >
      <path d="M0 0v-22M0 0q-2-10-8-14" fill="none" stroke="var(--leaf)" strokeWidth="2" />
      <path d="M0-18v-8" stroke="var(--wood)" strokeWidth="4.5" strokeLinecap="round" />
    </At>
  </>
);

const Mushroom = (): ReactNode => (
  <>
    <Shadow width={26} />
    <path d="M-5 0l1-14h8l1 14q-5 3-10 0" fill="var(--plaster)" />
    <path d="M-16-12a16 15 0 0 1 32 0q-16 5-32 0" fill="var(--roof)" />
    <path
      d="M-8-17h0M1-22h0M8-16h0"
      stroke="var(--plaster)"
      strokeWidth="4.5"
      strokeLinecap="round"
    />
  </>
);
