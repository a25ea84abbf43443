import type { Identifier } from '@mdn/browser-compat-data';
import { parse, walk, type CssNode, type WalkContext } from 'css-tree';
import { compatData, getSubfeatures, getUnsupportedBrowsers, type Violation } from './compat-data.ts';

const { properties, selectors, types, 'at-rules': atRules } = compatData.css;
const VENDOR_PREFIX = /^-(webkit|moz)-/;

/** Functions are filed under `types` at any depth, such as `round` and `color.color-mix`. */
function findType(name: string, parents: Identifier[] = [types]): Identifier | undefined {
  if (parents.length === 0) return undefined;
  const children = parents.flatMap(getSubfeatures);
  const match = children.find(([childName]) => childName === name)?.[1];
  return (
    match ??
    findType(
      name,
      children.map(([, child]) => child),
    )
  );
}

function getFeature(
  node: CssNode,
  { declaration }: WalkContext,
): [string, Identifier | undefined] | undefined {
  const property = properties[declaration?.property ?? ''];
  switch (node.type) {
    case 'Atrule':
      return [`@${node.name}`, atRules[node.name]];
    case 'Declaration':
      return [node.property, properties[node.property]];
    case 'Identifier':
      return [`${declaration?.property}: ${node.name}`, property?.[node.name]];
    case 'Function':
      return [`${node.name}()`, property?.[node.name] ?? findType(node.name)];
    case 'Dimension':
      return [`${node.unit} unit`, types.length[node.unit]];
    case 'PseudoClassSelector':
    case 'PseudoElementSelector':
      return [`:${node.name}`, selectors[node.name]];
    case 'NestingSelector':
      return ['nesting', selectors.nesting];
    default:
      return undefined;
  }
}

/** The vendor prefixes under which the current block also declares the current property. */
function getDeclaredPrefixes({ block, declaration }: WalkContext, node: CssNode): string[] {
  const property = node.type === 'Declaration' ? node.property : declaration?.property;
  return (block?.children.toArray() ?? []).flatMap((sibling) =>
    sibling.type === 'Declaration' && sibling.property.replace(VENDOR_PREFIX, '') === property
      ? (VENDOR_PREFIX.exec(sibling.property)?.[0] ?? [])
      : [],
  );
}

/** Finds the features in `css` that are above the baseline. Those inside `@supports` are exempt. */
export function checkStyles(css: string): Violation[] {
  const violations: Violation[] = [];
  walk(parse(css, { positions: true, parseCustomProperty: true }), function visitNode(node) {
    if (node.type === 'Atrule' && node.name === 'supports') return walk.skip;
    const [featureName, feature] = getFeature(node, this) ?? [];
    if (!featureName || VENDOR_PREFIX.test(featureName.replace(':', ''))) return undefined;
    const browsers = getUnsupportedBrowsers(feature, getDeclaredPrefixes(this, node));
    const offset = (this.rule ?? node).loc?.start.offset ?? 0;
    const location = css.slice(offset, css.indexOf('{', offset));
    if (browsers.length > 0) violations.push({ featureName, browsers, location });
    return undefined;
  });
  return violations;
}
