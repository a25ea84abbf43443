import type { ReactElement } from 'react';
import type { BuiltInLessonId } from './built-in-lessons';

export type LessonThumbnailId = BuiltInLessonId | 'custom';

function CannonShape({ x, y, angle }: { x: number; y: number; angle: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <path
        className="iron"
        transform={`rotate(${-angle})`}
        d="M-3-7 24-5v10L-3 7a7 7 0 0 1 0-14zM24-7h4V7h-4z"
      />
      <circle className="wood" cy="4" r="7" />
      <circle className="iron" cy="4" r="1.5" />
    </g>
  );
}

function TargetShape({ x, y }: { x: number; y: number }): ReactElement {
  return (
    <g transform={`translate(${x} ${y})`}>
      <circle className="white" r="10" />
      <circle className="red" r="4.5" />
    </g>
  );
}

const MEADOW_BACKGROUND = (
  <>
    <path className="sky" d="M0 0h300v130H0z" />
    <path className="hill" d="M0 96q50-34 110-8t190-14v56H0z" />
    <path className="grass" d="M-5 112h310v25H-5z" />
  </>
);

const THUMBNAILS: Readonly<Record<LessonThumbnailId, ReactElement>> = {
  custom: (
    <>
      {MEADOW_BACKGROUND}
      <path className="dots" d="M58 80Q150-30 250 108" />
      <CannonShape x={36} y={101} angle={46} />
      <path className="red" d="M232 112V78l22 8-22 8" />
      <circle className="orange" cx="205" cy="55" r="7" />
    </>
  ),
  'range-and-angle': (
    <>
      {MEADOW_BACKGROUND}
      <path className="dots" d="M36 101Q150-22 272 110" />
      <path className="dots faded" d="M36 101Q120-82 212 110M36 101Q125 52 212 110" />
      <CannonShape x={36} y={101} angle={46} />
      <circle className="orange" cx="272" cy="105" r="7" />
      <circle className="yellow" cx="212" cy="105" r="7" />
    </>
  ),
  'dropped-and-fired': (
    <>
      {MEADOW_BACKGROUND}
      <path className="stone" d="M28 112V41h42v71zM43 112V96a6 6 0 0 1 12 0v16" />
      <path className="dots" d="M84 30Q160 30 226 88M84 34v54" />
      <path className="dashes" d="M84 90h142" />
      <CannonShape x={50} y={30} angle={0} />
      <circle className="yellow" cx="84" cy="90" r="7" />
      <circle className="orange" cx="228" cy="90" r="7" />
    </>
  ),
  'falling-target': (
    <>
      {MEADOW_BACKGROUND}
      <path className="dashes" d="M36 101 240 20" />
      <path className="dots" d="M36 101Q140 56 222 72M240 20v44" />
      <CannonShape x={36} y={101} angle={22} />
      <TargetShape x={240} y={77} />
      <circle className="orange" cx="221" cy="72" r="7" />
    </>
  ),
  'other-worlds': (
    <>
      <path className="night" d="M0 0h300v130H0z" />
      <path className="stars" d="M24 22h0M70 44h0M104 14h0M168 78h0M206 16h0M284 70h0M130 62h0" />
      <circle className="blue" cx="258" cy="30" r="15" />
      <path className="land" d="M250 21q9-3 9 5t-7 7-2-12zM262 34q7-3 5 4t-5-4z" />
      <path className="stone" d="M-5 114q155-14 310 0v22H-5zM120 120a14 3 0 1 0 28 0 14 3 0 1 0-28 0" />
      <path className="stars trail" d="M36 101Q140-52 262 100" />
      <CannonShape x={36} y={100} angle={54} />
      <circle className="yellow" cx="226" cy="62" r="7" />
    </>
  ),
  'air-resistance': (
    <>
      {MEADOW_BACKGROUND}
      <path className="dots faded" d="M36 101Q155-50 280 110" />
      <path className="dots" d="M36 101C90 34 170 6 190 100" />
      <path className="gust" d="M286 24h-44q-10 0-8-8M274 36h-48" />
      <CannonShape x={36} y={101} angle={51} />
      <circle className="white" cx="190" cy="102" r="9" />
      <path className="iron" d="m190 98 4 3-2 4h-4l-2-4z" />
    </>
  ),
  'why-games-glitch': (
    <>
      <path className="sky" d="M0 0h300v130H0z" />
      <path className="stone" d="M156-5h20v140h-20zM156 22h20M156 44h20M156 66h20M156 88h20M156 110h20" />
      <path className="dashes" d="M26 40 250 88" />
      {[0, 1, 2, 3].map((tick) => (
        <circle key={tick} className="white" cx={26 + 56 * tick} cy={40 + 12 * tick} r="9" />
      ))}
      <circle className="orange" cx="250" cy="88" r="10" />
      <path className="gust" d="M262 50v14m0 7v0" />
    </>
  ),
};

export function LessonThumbnail({ id }: { id: LessonThumbnailId }): ReactElement {
  return (
    <svg className="lesson-thumbnail" viewBox="0 0 300 130" aria-hidden>
      {THUMBNAILS[id]}
    </svg>
  );
}
