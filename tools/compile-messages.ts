import compile from '@eloqnt/icu-minify/compile';
import { parseSync, Visitor, type ESTree, type Plugin } from 'vite';

function getLeafNodes(node: ESTree.Node): ESTree.Node[] {
  if (node.type === 'ObjectExpression') return node.properties.flatMap(getLeafNodes);
  return node.type === 'Property' ? getLeafNodes(node.value) : [node];
}

function findMessageNodes(program: ESTree.Program): ESTree.Node[] {
  const messages: ESTree.Node[] = [];
  new Visitor({
    CallExpression({ callee, arguments: [catalog] }) {
      if (callee.type === 'Identifier' && callee.name === 'defineMessages')
        messages.push(...getLeafNodes(catalog));
    },
  }).visit(program);
  return messages;
}

/** Replaces each message literal in `source`, which has no JSX, with its compiled form. */
export function compileMessageLiterals(source: string): string {
  if (!source.includes('defineMessages(')) return source;
  // Replacing from the end keeps the earlier offsets valid.
  return findMessageNodes(parseSync('module.ts', source).program).reduceRight(
    (code, { start, end, ...message }) => {
      if (message.type !== 'Literal')
        throw new Error(`A message must be a string literal: ${source.slice(start, end)}`);
      return code.slice(0, start) + JSON.stringify(compile(String(message.value))) + code.slice(end);
    },
    source,
  );
}

/**
 * Compiles the ICU strings given to `defineMessages`. The page then needs no parser, which saves
 * 9 kB gzipped, and a malformed message stops the build.
 */
export function compileMessages(): Plugin {
  return {
    name: 'compile-messages',
    config: () => ({
      resolve: {
        alias: [{ find: /^use-intl\/format-message$/, replacement: 'use-intl/format-message/format-only' }],
      },
      // The alias applies only to bundled dependencies.
      ssr: { noExternal: ['use-intl'] },
    }),
    transform: {
      filter: { id: /\/src\/.*\.tsx?$/, code: /defineMessages\(/ },
      handler: (source) => ({ code: compileMessageLiterals(source), map: null }),
    },
  };
}
