// Equations with the flight's values substituted. In a line, "_" starts a subscript of letters and digits.
import { fromPolar } from '@/math/trigonometry';
import { computeFrontalArea, type Flight } from '@/physics/projectile';
import { getFlightResults, type ResultKey } from './results';
import { roundToPrecision, convertToDisplayUnit, type UnitFormatter } from './units';

interface EquationStep {
  topic: ResultKey | 'components' | 'motion' | 'forceLaw' | 'constants' | 'terminal';
  lines: string[];
}

/**
 * Terms have six significant digits, so that they reproduce the result, and negative ones are parenthesized.
 */
function createTermFormatter({
  formatInput,
  units,
}: UnitFormatter): (value: number, siUnit?: string) => string {
  return (value, siUnit = '') => {
    const text = formatInput(convertToDisplayUnit(value, siUnit, units));
    return value < 0 ? `(${text})` : text;
  };
}

function createVacuumSteps(flight: Flight, formatter: UnitFormatter): EquationStep[] {
  const { formatResult, formatInput } = formatter;
  const formatTerm = createTermFormatter(formatter);
  const { speed, angle, height, landing } = flight.launch;
  const velocity = fromPolar(speed, angle);
  const [v0, vx, vy] = [speed, velocity.x, velocity.y].map((value) => formatTerm(value, 'm/s'));
  const [g, h, deltaH] = [
    formatTerm(flight.gravity, 'm/s²'),
    formatTerm(height, 'm'),
    formatTerm(height - landing, 'm'),
  ];
  const theta = angle < 0 ? `(${formatInput(angle, '°')})` : formatInput(angle, '°');
  const { range, flightTime, maxHeight, impactSpeed } = getFlightResults(flight);
  const steps: EquationStep[] = [
    {
      topic: 'components',
      lines: [
        `v_0x = v_0 cos θ = ${v0} · cos ${theta} = ${formatResult(velocity.x, 'm/s')}`,
        `v_0y = v_0 sin θ = ${v0} · sin ${theta} = ${formatResult(velocity.y, 'm/s')}`,
      ],
    },
    {
      topic: 'motion',
      lines: [`x = v_0x t = ${vx} t`, `y = h + v_0y t − ½ g t² = ${h} + ${vy} t − ½ · ${g} t²`],
    },
  ];
  if (maxHeight !== null) {
    const heightFormula = velocity.y > 0 ? `h + v_0y² / (2 g) = ${h} + ${vy}² / (2 · ${g})` : 'h';
    steps.push({ topic: 'maxHeight', lines: [`H = ${heightFormula} = ${formatResult(maxHeight, 'm')}`] });
  }
  if (range === null || flightTime === null || impactSpeed === null) return steps;
  const deltaHLine = `Δh = h − h_L = ${h} − ${formatTerm(landing, 'm')} = ${formatInput(roundToPrecision(height - landing, 12), 'm')}`;
  const fallTimeFormula = `(v_0y + √(v_0y² + 2 g Δh)) / g = (${vy} + √(${vy}² + 2 · ${g} · ${deltaH})) / ${g}`;
  const timeFormula =
    flight.gravity > 0 ? `${fallTimeFormula} = ` : velocity.y < 0 ? `Δh / −v_0y = ${deltaH} / −${vy} = ` : '';
  return [
    ...steps,
    { topic: 'flightTime', lines: [deltaHLine, `T = ${timeFormula}${formatResult(flightTime, 's')}`] },
    {
      topic: 'range',
      lines: [`R = v_0x T = ${vx} · ${formatTerm(flightTime)} = ${formatResult(range, 'm')}`],
    },
    {
      topic: 'impactSpeed',
      lines: [
        `v = √(v_0² + 2 g Δh) = √(${v0}² + 2 · ${g} · ${deltaH}) = ${formatResult(impactSpeed, 'm/s')}`,
      ],
    },
  ];
}

/** The constants are always in SI units, like mass and density. */
function createDragSteps({ launch, drag, gravity }: Flight, formatter: UnitFormatter): EquationStep[] {
  const formatTerm = createTermFormatter(formatter);
  const { mass, diameter, cd, density, wind } = launch;
  const area = computeFrontalArea(diameter);
  const terminalSpeed = Math.sqrt(gravity / drag);
  const feetSuffix = formatter.units === 'ft' ? ` = ${formatter.formatResult(terminalSpeed, 'm/s')}` : '';
  return [
    {
      topic: 'forceLaw',
      lines: ['F_drag = ½ ρ c_d A u²', `u = √((v_x − w)² + v_y²), w = ${formatter.formatInput(wind, 'm/s')}`],
    },
    { topic: 'motion', lines: ['a_x = −k u (v_x − w)', 'a_y = −g − k u v_y'] },
    {
      topic: 'constants',
      lines: [
        `A = π d² / 4 = π · ${formatTerm(diameter)}² / 4 = ${formatTerm(area)} m²`,
        `k = ρ c_d A / (2 m) = ${formatTerm(density)} · ${formatTerm(cd)} · ${formatTerm(area)} / (2 · ${formatTerm(mass)}) = ${formatTerm(drag)} /m`,
      ],
    },
    {
      topic: 'terminal',
      lines: [
        `v_t = √(g / k) = √(${formatTerm(gravity)} / ${formatTerm(drag)}) = ${formatter.formatNumber(terminalSpeed)} m/s${feetSuffix}`,
      ],
    },
  ];
}

export function createEquationSteps(flight: Flight, formatter: UnitFormatter): EquationStep[] {
  return flight.drag > 0 ? createDragSteps(flight, formatter) : createVacuumSteps(flight, formatter);
}
