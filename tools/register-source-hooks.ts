// `node --import ./tools/register-source-hooks.ts <script>` runs a script that imports from `src`, with no
// build step. Node strips the types itself; these hooks add the aliases, JSX and compiled messages.
import { existsSync, readFileSync } from 'node:fs';
import { registerHooks } from 'node:module';
import { extname } from 'node:path';
import { API, JsxEmit, ModuleKind } from 'typescript/sync';
import { compileMessageLiterals } from './compile-messages.ts';

const ROOT_URL = new URL('..', import.meta.url).href;
const ALIASES: Record<string, string> = {
  '@dimforge/rapier2d-deterministic': `${ROOT_URL}tests/support/rapier.ts`,
  'use-intl/format-message': 'use-intl/format-message/format-only',
};

function isProjectFile(url = ''): boolean {
  return url.startsWith(ROOT_URL) && !url.includes('/node_modules/');
}

let compiler: API | undefined;

function transpileJsx(source: string): string {
  compiler ??= new API();
  return compiler.transpileModule(source, {
    fileName: 'module.tsx',
    compilerOptions: { jsx: JsxEmit.ReactJSX, module: ModuleKind.Preserve },
  }).outputText;
}

const LOADERS: Record<string, (source: string) => string> = {
  '.css': () => '',
  '.json': (source) => `export default ${source}`,
  '.ts': compileMessageLiterals,
  '.tsx': (source) => compileMessageLiterals(transpileJsx(source)),
};

registerHooks({
  resolve(specifier, context, resolveNext) {
    const aliased = ALIASES[specifier] ?? specifier.replace(/^@\//, `${ROOT_URL}src/`);
    if (!isProjectFile(context.parentURL) || !/^(\.|file:)/.test(aliased))
      return resolveNext(aliased, context);
    const candidates = ['.ts', '.tsx'].map((extension) => new URL(aliased + extension, context.parentURL));
    return resolveNext(candidates.find(existsSync)?.href ?? aliased, context);
  },
  load(url, context, loadNext) {
    const loader = isProjectFile(url) ? LOADERS[extname(url)] : undefined;
    if (!loader) return loadNext(url, context);
    return {
      format: 'module-typescript',
      source: loader(readFileSync(new URL(url), 'utf8')),
      shortCircuit: true,
    };
  },
});
