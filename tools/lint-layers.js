import { posix, relative, sep } from 'node:path';

/** The folders of `src`, from the top. A folder imports only from later rows. Folders in one row are peers. */
const LAYERS = [
  ['app'],
  ['features'],
  ['games', 'experiment'],
  ['hooks'],
  ['stores'],
  ['components'],
  ['rendering'],
  ['audio', 'input', 'i18n'],
  ['codecs'],
  ['storage'],
  ['platform'],
  ['engine'],
  ['physics'],
  ['math'],
];
/** Each subfolder of these is a module of its own, which its siblings may not import. */
const MODULE_PARENTS = ['features', 'games'];
/** Deterministic code: it imports only other deterministic code, and neither React nor zustand. */
const DETERMINISTIC_PATH = /^(math|physics|engine|games\/[^/]+\/(rules|levels))\//;
const UI_PACKAGE = /^(react|zustand)/;

function getLayerIndex(path) {
  return LAYERS.findIndex((folders) => folders.includes(path.split('/')[0]));
}

/** `games/dino` for a file in that game, and `games` for a file that all games share. */
function getModuleName(path) {
  const segments = path.split('/');
  return segments.slice(0, MODULE_PARENTS.includes(segments[0]) && segments.length > 2 ? 2 : 1).join('/');
}

/** Returns why the file at `sourcePath`, relative to `src`, may not import `specifier`, or undefined if it may. */
export function findImportError(sourcePath, specifier) {
  const isDeterministic = DETERMINISTIC_PATH.test(sourcePath);
  const isAliased = specifier.startsWith('@/');
  if (!isAliased && !specifier.startsWith('.')) {
    return isDeterministic && UI_PACKAGE.test(specifier)
      ? `Deterministic code may not import ${specifier}.`
      : undefined;
  }
  if (!sourcePath.includes('/')) return undefined;
  if (getLayerIndex(sourcePath) < 0) return `The folder of ${sourcePath} is not in LAYERS.`;

  const targetPath = isAliased ? specifier.slice(2) : posix.join(posix.dirname(sourcePath), specifier);
  const [sourceModule, targetModule] = [sourcePath, targetPath].map(getModuleName);
  if (isDeterministic && !DETERMINISTIC_PATH.test(targetPath))
    return `Deterministic code may not import ${targetPath}.`;
  if (sourceModule === targetModule)
    return isAliased ? `Import ${targetPath} by a relative path.` : undefined;
  const isAllowed =
    sourceModule.startsWith(`${targetModule}/`) || getLayerIndex(targetPath) > getLayerIndex(sourcePath);
  if (!isAllowed) return `${sourceModule} may not import ${targetModule}: imports point down the layers.`;
  return isAliased ? undefined : `Import from another module as @/${targetPath}.`;
}

function createImportRule(context) {
  const sourcePath = relative(posix.join(context.cwd, 'src'), context.filename).replaceAll(sep, '/');
  function checkImport({ source }) {
    const message = source && findImportError(sourcePath, source.value);
    if (message) context.report({ node: source, message });
  }
  return {
    ImportDeclaration: checkImport,
    ImportExpression: checkImport,
    ExportAllDeclaration: checkImport,
    ExportNamedDeclaration: checkImport,
  };
}

export default { meta: { name: 'layers' }, rules: { imports: { create: createImportRule } } };
