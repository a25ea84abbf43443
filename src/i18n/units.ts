// Unit names in English, German and Korean. Lookups take text from `normalizeQuantityText`.

export type Dimension =
  | 'length'
  | 'time'
  | 'speed'
  | 'acceleration'
  | 'angle'
  | 'mass'
  | 'volume'
  | 'density'
  | 'force'
  | 'energy'
  | 'frequency'
  | 'ratio'
  | 'screenLength'
  | 'screenSpeed';

interface Unit {
  dimension: Dimension;
  /** The size of the unit in SI units, or in degrees for an angle. */
  factor: number;
}

const FOOT = 0.3048;
const POUND = 0.45359237;
const POUND_FORCE = POUND * 9.80665;

/** Each pattern matches a whole name, in lower case and without spaces. */
const UNIT_ROWS: readonly (readonly [Dimension, factor: number, pattern: string])[] = [
  ['length', 1, 'm|met(er|re)[sn]?|미터'],
  ['length', 1000, 'km|kilomet(er|re)[sn]?|킬로미터'],
  ['length', 0.1, 'dm|de[cz]imet(er|re)[sn]?'],
  ['length', 0.01, 'cm|[cz]entimet(er|re)[sn]?|센티(미터)?'],
  ['length', 0.001, 'mm|millimet(er|re)[sn]?|밀리(미터)?'],
  ['length', FOOT, "ft|foot|feet|fu(ß|ss)|피트|'"],
  ['length', FOOT / 12, `in|inch(es)?|zoll|인치|"|''`],
  ['length', FOOT * 3, 'yds?|yards?|야드'],
  ['length', FOOT * 5280, 'mi|miles?|meilen?|마일'],
  ['time', 1, 's|secs?|seconds?|sek|sekunden?|초'],
  ['time', 0.001, 'ms|msec|milliseconds?|millisekunden?|밀리초'],
  ['time', 60, 'mins?|minute[sn]?|분'],
  ['time', 3600, 'h|hrs?|hours?|std|stunden?|시간?'],
  ['speed', 1, 'mps'],
  ['speed', 1 / 3.6, 'kmh|kph|kmph|stundenkilometern?'],
  ['speed', 0.44704, 'mph'],
  ['speed', FOOT, 'fps'],
  ['speed', 1852 / 3600, 'kn|kts?|knots?|knoten|노트'],
  ['angle', 1, '°|degs?|degrees?|grad|도'],
  ['angle', 180 / Math.PI, 'rads?|radians?|radiant|라디안'],
  ['angle', 1 / 60, "'|arcmin|분"],
  ['angle', 1 / 3600, `"|''|arcsec`],
  ['mass', 1, 'kgs?|kilos?|kilogram(s|m|mes?)?|킬로그램'],
  ['mass', 0.001, 'g|gram(s|m|mes?)?|그램'],
  ['mass', 1e-6, 'mg|milligram(s|m|mes?)?|밀리그램'],
  ['mass', 1000, 't|tonne[sn]?|톤'],
  ['mass', POUND, 'lbs?|pounds?|파운드'],
  ['mass', POUND / 16, 'oz|ounces?|unzen?|온스'],
  ['mass', POUND_FORCE / FOOT, 'slugs?'],
  ['volume', 0.001, 'l|lit(er|re)s?|리터'],
  ['volume', 1e-6, 'ml|cc'],
  ['force', 1, 'n|newtons?|뉴턴'],
  ['force', 1000, 'kn|kilonewtons?'],
  ['force', POUND_FORCE, 'lbf'],
  ['energy', 1, 'j|joules?|줄'],
  ['energy', 1000, 'kj|kilojoules?'],
  ['frequency', 1, 'hz|hertz|헤르츠|fps'],
  ['frequency', 1000, 'khz|kilohertz'],
  ['ratio', 0.01, '%|percent|prozent|퍼센트'],
  ['screenLength', 1, 'px|pixel[sn]?|픽셀'],
];
const NAMED_UNITS = UNIT_ROWS.map(([dimension, factor, pattern]) => ({
  unit: { dimension, factor },
  pattern: new RegExp(`^(?:${pattern})\\.?$`),
}));

const QUOTIENT_DIMENSIONS: Readonly<Record<string, Dimension>> = {
  'length/time': 'speed',
  'speed/time': 'acceleration',
  'force/mass': 'acceleration',
  'mass/volume': 'density',
  'screenLength/time': 'screenSpeed',
};

/** Rewrites that turn a spelled-out compound unit into the form `a/b` or `a/b2`, in order. */
const COMPOUND_REWRITES: readonly (readonly [RegExp, string])[] = [
  [/(?<!\S)(?:per(?! cent)|pro|je|an?|in der)\s|매|퍼(?!센트)/g, '/'],
  [/[\s^()·⋅*]/g, ''],
  [/(?:cubic|kubik|세제곱)([^/]+)$/, '$13'],
  [/(?:square(?!d)|quadrat|제곱)([^/]+)$/, '$12'],
  [/(?:squared|(?:zum|im)?quadrat|제곱)$/, '2'],
  [/\.?(sec|s|h|min)-(?:1|(2))$/, '/$1$2'],
  [/^(kg|g)\.?([cd]?m)-3$/, '$1/$23'],
  [/\/([^/]+)2$/, '/$1/$1'],
];

function findCompactUnits(name: string): Unit[] {
  const slashIndex = name.lastIndexOf('/');
  if (slashIndex < 0) {
    if (!name.endsWith('3'))
      return NAMED_UNITS.filter(({ pattern }) => pattern.test(name)).map(({ unit }) => unit);
    return findCompactUnits(name.slice(0, -1))
      .filter(({ dimension }) => dimension === 'length')
      .map(({ factor }) => ({ dimension: 'volume', factor: factor * factor * factor }));
  }
  const numeratorName = name.slice(0, slashIndex);
  return findCompactUnits(name.slice(slashIndex + 1)).flatMap((denominator): Unit[] => {
    if (/^(?:1|회|번)?$/.test(numeratorName)) {
      return denominator.dimension === 'time'
        ? [{ dimension: 'frequency', factor: 1 / denominator.factor }]
        : [];
    }
    return findCompactUnits(numeratorName).flatMap((numerator) => {
      const dimension = QUOTIENT_DIMENSIONS[`${numerator.dimension}/${denominator.dimension}`];
      return dimension ? [{ dimension, factor: numerator.factor / denominator.factor }] : [];
    });
  });
}

/** Returns every unit that `name` can denote: `fps` is both a speed and a frequency. */
export function findUnits(name: string): Unit[] {
  return findCompactUnits(
    COMPOUND_REWRITES.reduce((text, [pattern, replacement]) => text.replace(pattern, replacement), name),
  );
}
