// Resolves every identifier with the type checker, because `context.reset()` cannot be told from
// `clock.reset()` by syntax alone.
import { relative, resolve } from 'node:path';
import type { Identifier as Feature } from '@mdn/browser-compat-data';
import type { Node } from 'typescript/ast';
import {
  isIdentifier,
  isPropertyAccessExpression,
  isPropertyAssignment,
  isStringLiteral,
  isTypeNode,
} from 'typescript/ast/is';
import { API, type Checker, type Symbol as TypeSymbol } from 'typescript/sync';
import { compatData, getSubfeatures, getUnsupportedBrowsers, type Violation } from './compat-data.ts';

const { api, javascript } = compatData;
const LIBRARY_FILE = /\/lib\.[\w.]+\.d\.ts$/;

/** The compatibility entry of an interface as TypeScript names it, such as `ArrayConstructor`. */
function findInterface(typeName: string): Feature | undefined {
  const name = typeName.replace(/^Readonly|Constructor$|(?<=Iterator)Object$/, '');
  return api[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name];
}

function findMember(typeNames: string[], memberName: string): [string, Feature] | undefined {
  for (const typeName of typeNames) {
    const owner = findInterface(typeName);
    const member = owner?.[memberName] ?? owner?.[`${memberName}_static`];
    if (member) return [`${typeName}.${memberName}`, member];
  }
  return undefined;
}

/** Options are filed under the function that takes them, as `options_<name>_parameter`. */
function findOption(typeName: string, optionName: string, assignment: Node): [string, Feature] | undefined {
  const ownerName = /^(\w+?)Options$/.exec(typeName)?.[1] ?? '';
  const functionName = ownerName.charAt(0).toLowerCase() + ownerName.slice(1);
  const functions = [
    findInterface(ownerName)?.[ownerName],
    api.HTMLElement[functionName],
    api.Element[functionName],
  ];
  const option = functions
    .flatMap(getSubfeatures)
    .flatMap((entry) => [entry, ...getSubfeatures(entry[1])])
    .find(([name]) => name === `options_${optionName}_parameter`);
  if (!option) return undefined;
  const value =
    isPropertyAssignment(assignment) && isStringLiteral(assignment.initializer)
      ? assignment.initializer.text
      : '';
  const valueFeature = option[1][value];
  return valueFeature
    ? [`${typeName}.${optionName}: ${value}`, valueFeature]
    : [`${typeName}.${optionName}`, option[1]];
}

function resolveSymbol(node: Node, checker: Checker, symbol?: TypeSymbol): TypeSymbol | undefined {
  if (!isPropertyAssignment(node.parent) || node.parent.name !== node || !symbol) return symbol;
  const objectType = checker.getContextualType(node.parent.parent);
  return objectType && checker.getPropertyOfType(checker.getNonNullableType(objectType), symbol.name);
}

function findFeature(node: Node, symbol: TypeSymbol, checker: Checker): [string, Feature] | undefined {
  if (!symbol.declarations.some(({ path }) => LIBRARY_FILE.test(path))) return undefined;
  const ownerName = symbol.getParent()?.name;
  if (!isPropertyAccessExpression(node.parent) || node.parent.name !== node) {
    if (ownerName)
      return findMember([ownerName], symbol.name) ?? findOption(ownerName, symbol.name, node.parent);
    const global = findInterface(symbol.name) ?? api[symbol.name] ?? api.Window[symbol.name];
    return global && [symbol.name, global];
  }
  // TypeScript declares many members on mixins, which the compatibility data files under the receiver.
  const receiver = node.parent.expression;
  const receiverName = checker.getNonNullableType(checker.getTypeAtLocation(receiver)).getSymbol()?.name;
  const typeNames = [ownerName, receiverName, receiver.getText(), 'HTMLElement', 'Element'];
  const isElement = receiverName?.endsWith('Element');
  return findMember(typeNames.slice(0, isElement ? undefined : -2).filter(Boolean), symbol.name);
}

function collectIdentifiers(node: Node, identifiers: Node[] = []): Node[] {
  if (isIdentifier(node)) identifiers.push(node);
  else if (!isTypeNode(node)) node.forEachChild((child) => void collectIdentifiers(child, identifiers));
  return identifiers;
}

/** Finds the platform APIs above the baseline in the root files of the project at `tsconfigPath`. */
export function checkScripts(tsconfigPath: string): Violation[] {
  const compiler = new API({ cwd: process.cwd() });
  try {
    const snapshot = compiler.createSnapshot({ openProjects: [resolve(tsconfigPath)] });
    const [{ program, checker }] = snapshot.getProjects();
    const paths = program.getSourceFileNames().filter((path) => !/node_modules|\.d\.ts$|\.json$/.test(path));
    return paths.flatMap((path) => {
      const file = program.getSourceFile(path);
      const identifiers = collectIdentifiers(file);
      const symbols = checker.getSymbolAtLocation(identifiers);
      return identifiers.flatMap((node, index) => {
        const symbol = resolveSymbol(node, checker, symbols[index]);
        const [featureName, feature] = (symbol && findFeature(node, symbol, checker)) ?? [];
        const browsers = getUnsupportedBrowsers(feature);
        if (!featureName || browsers.length === 0) return [];
        const { line } = file.getLineAndCharacterOfPosition(node.getStart());
        return { featureName, browsers, location: `${relative('.', path)}:${line + 1}` };
      });
    });
  } finally {
    compiler.close();
  }
}
