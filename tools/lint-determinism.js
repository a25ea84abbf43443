/** The members of `Math` that give identical bits in every engine. The others, and `**`, may differ. */
const DETERMINISTIC_MATH_MEMBERS = new Set([
  'PI',
  'SQRT2',
  'SQRT1_2',
  'LN2',
  'abs',
  'sign',
  'sqrt',
  'min',
  'max',
  'floor',
  'ceil',
  'round',
  'trunc',
  'fround',
  'imul',
]);

const message =
  'The result differs between engines or runs. Use math/trigonometry.ts, math/exponential.ts or engine/random.ts.';

export default {
  meta: { name: 'determinism' },
  rules: {
    'exact-arithmetic': {
      create: (context) => ({
        '[operator="**"], [operator="**="]': (node) => context.report({ node, message }),
        'MemberExpression[object.name="Math"]': (node) => {
          if (!DETERMINISTIC_MATH_MEMBERS.has(node.property.name)) context.report({ node, message });
        },
      }),
    },
  },
};
