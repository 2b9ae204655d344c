import type { ReactNode } from 'react';
import { At, Cottage, Glow, Lantern, Rock, scattered, Shadow, Sky } from './parts';

const FIRST_ISLAND =
  'M-30 196C40 190 60 236 110 262S196 340 178 396 100 452 50 478-40 516-100 512-172 470-150 430-60 396-44 350-110 290-98 240-70 199-30 196z';
const MAINLAND =
  'M-620 862C-500 820-440 872-340 848S-180 872-120 832-70 770-110 724-186 664-164 622-80 590-20 604 90 626 146 668 186 770 190 806 280 856 360 836 520 870 620 840V1262H-620z';
const ISLET = 'M-52 0C-52-20-20-26 4-24S54-18 54 2 20 24-4 22-52 18-52 0z';

export default function Coast(): ReactNode {
  return (
    <>
      <Sky sun={[-128, 150]} />
      <path
        d="M-600 174l70-42 50 14 40-20 70 30 60-8 60 26zM90 174l44-26 30 6 50-30 66 28 50-12 70 34z"
        fill="var(--far)"
      />
      <path d="M-600 172H600v1089H-600z" fill="var(--ground)" />
      <path
        d="M-600 172H600v18H-600zM-600 196H600v8H-600zM-600 212H600v3H-600z"
        fill="var(--ground-shade)"
      />
      <path
        d="M-156 178h56M-146 187h36M-137 196h18"
        stroke="var(--horizon)"
        strokeWidth="3"
        strokeLinecap="round"
      />
      <At places={scattered(100, 215, 840)}>
        <path
          d="M-12 0q4 4 8 0 4 4 8 0 4 4 8 0"
          fill="none"
          stroke="var(--foam)"
          strokeWidth="1.6"
          strokeLinecap="round"
          opacity="0.6"
        />
        <ellipse rx="34" ry="5" fill="var(--ground-shade)" />
      </At>
      <Land shore={FIRST_ISLAND} />
      <Land shore={MAINLAND} />
      <At
        places={[
          [-140, 352, 0.8],
          [-400, 420, 1.7],
          [350, 640, 1.5],
          [470, 330],
          [-330, 700],
        ]}
      >
        <Land shore={ISLET} />
      </At>
      <At
        places={[
          [84, 322, 1.25],
          [82, 716, 1.4],
          [-400, 416, 1.1],
          [350, 636],
          [130, 1090, 1.6],
          [-150, 1150, 1.5],
          [-400, 1090, 3],
          [400, 1130, 3],
        ]}
      >
        <g>
          <path d={ISLET} fill="var(--leaf-light)" transform="translate(0 3)" />
          <path d={ISLET} fill="var(--grass)" />
        </g>
      </At>
      <At places={[[-140, 350]]}>
        <Lighthouse />
      </At>
      <At
        places={[
          [112, 572, 0.95],
          [-270, 270, 0.6],
          [280, 250, 0.5],
          [320, 460, 1.1],
          [-470, 630, 1.2],
        ]}
      >
        <Boat />
      </At>
      <At
        places={[
          [-138, 790, 0.75],
          [490, 750, 1.2],
        ]}
      >
        <Whale />
      </At>
      <At
        places={[
          [-112, 362, 0.7],
          [-166, 360, 0.55],
          [-255, 540, 1.2],
          [-230, 550, 0.7],
          [230, 730],
          [-10, 566, 0.7],
          [10, 572, 0.45],
          [470, 334, 1.3],
        ]}
      >
        <Rock />
      </At>
      <At
        places={[
          [128, 1078, 1.05],
          [-410, 420, 0.9],
          [-300, 1090],
          [290, 1150],
          [420, 1070],
        ]}
      >
        <Cottage roof="var(--turret)" />
      </At>
      <At
        places={[
          [104, 292, 0.95],
          [138, 318, 0.8],
          [-14, 372, 0.85],
          [150, 694],
          [160, 800, 0.9],
          [-46, 632, 0.7],
          [336, 636],
          [372, 646, 0.8],
          [-330, 702],
          [-350, 430],
          [-152, 1134, 1.1],
          [-116, 1176, 0.9],
          [156, 1190],
          ...scattered(44, 1020, 1230).filter(([x]) => Math.abs(x) > 190),
        ]}
      >
        <Palm />
        <g transform="scale(-1 1)">
          <Palm />
        </g>
      </At>
      <At
        places={[
          [-48, 752],
          [10, 1046],
          [-210, 1020],
        ]}
      >
        <Parasol />
      </At>
      <At
        places={[
          [-76, 280],
          [26, 482],
          [108, 800],
          [76, 1186],
          [-150, 1006],
          [-128, 680],
        ]}
      >
        <path
          d="M0-6l2 4 4 .5-3 3 1 4.5-4-2-4 2 1-4.5-3-3 4-.5z"
          fill="var(--roof)"
          stroke="var(--roof)"
          strokeLinejoin="round"
        />
        <Crab />
      </At>
      <At
        places={[
          [-56, 312],
          [46, 648],
          [-40, 1180],
        ]}
      >
        <Lantern />
      </At>
      <At
        places={[
          [96, 128],
          [124, 116, 0.7],
          [-330, 130],
          [160, 510],
          [-260, 430],
        ]}
      >
        <path
          d="M-10 0q6-6 10 1 4-7 10-1"
          fill="none"
          stroke="var(--plaster)"
          strokeWidth="2"
          strokeLinecap="round"
        />
      </At>
    </>
  );
}

/** Sand that stands out of the sea, in a ring of surf and shallows. */
const Land = ({ shore }: { readonly shore: string }): ReactNode => (
  <g strokeLinejoin="round">
    <g transform="translate(0 9)" fill="none">
      <path d={shore} stroke="var(--middle)" strokeWidth="52" opacity="0.35" />
      <path d={shore} stroke="var(--middle)" strokeWidth="28" />
      <path d={shore} stroke="var(--foam)" strokeWidth="8" fill="var(--cliff)" />
      <path d={shore} fill="var(--cliff)" />
    </g>
    <path d={shore} fill="var(--sand)" />
  </g>
);

const Parasol = (): ReactNode => (
  <>
    <path d="M-10-2h28l6 11H-6z" fill="var(--turret)" />
    <g transform="rotate(-12)">
      <path d="M0 2v-32" stroke="var(--wood)" strokeWidth="2" />
      <path d="M-23-22a24 19 0 0 1 46 0z" fill="var(--roof)" />
      <path d="M-9-22q2-13 9-14 7 1 9 14z" fill="var(--plaster)" />
    </g>
  </>
);

const Crab = (): ReactNode => (
  <g stroke="var(--roof)" strokeLinecap="round">
    <path d="M-10 4l4-4H6l4 4M-5-2l-5-5M5-2l5-5" fill="none" strokeWidth="1.8" />
    <path d="M-3-1h6" strokeWidth="9" />
    <path d="M-10-8h0M10-8h0" strokeWidth="5.5" />
    <path d="M-2-4h0M2-4h0" stroke="#fff" strokeWidth="2.5" />
  </g>
);

const Lighthouse = (): ReactNode => (
  <>
    <path d="M0-98l-110-16v32zM0-98l90-14v28z" fill="var(--starlight)" opacity="0.12" />
    <Glow y={-98} r={60} />
    <Shadow width={50} />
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
