import { createHash } from 'node:crypto';
import type { Plugin } from 'vite';

const ENTITIES: Record<string, string> = { quot: '"', '#x27': "'", lt: '<', gt: '>', amp: '&' };
const decodeEntities = (text: string): string =>
  text.replaceAll(/&(quot|#x27|lt|gt|amp);/g, (_, name) => ENTITIES[name]);

function formatHashSources(sources: string[]): string {
  const formatHashSource = (source: string): string =>
    `'sha256-${createHash('sha256').update(source).digest('base64')}'`;
  return [...new Set(sources)].map(formatHashSource).join(' ');
}

/**
 * Inserts a policy that allows same-origin files and the hashes of the page's inline code. It is a meta
 * element because a static host may not support custom headers.
 */
function insertPolicy(html: string): string {
  const scriptPattern = /<script\b[^>]*>(.*?)<\/script>/gs;
  const findAll = (text: string, pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].map(([, source]) => source).filter(Boolean);
  const markup = html.replaceAll(scriptPattern, '');
  const styles = findAll(markup, /<style\b[^>]*>(.*?)<\/style>/gs);
  const attributes = findAll(markup, / style="(.*?)"/g).map(decodeEntities);
  const policy = [
    "default-src 'self'",
    // 'wasm-unsafe-eval' permits compiling WebAssembly, but not eval.
    `script-src 'self' 'wasm-unsafe-eval' ${formatHashSources(findAll(html, scriptPattern))}`,
    `style-src 'self' ${formatHashSources(styles)}`,
    `style-src-attr ${attributes.length > 0 ? `'unsafe-hashes' ${formatHashSources(attributes)}` : "'none'"}`,
    "img-src 'self' data: blob:",
    "font-src 'self' data:",
    "object-src 'none'",
    "base-uri 'none'",
    "form-action 'none'",
  ].join('; ');
  return html.replace(
    /<meta charset[^>]*>/,
    `$&<meta http-equiv="Content-Security-Policy" content="${policy}">`,
  );
}

/** Must follow every plugin that changes the HTML. */
export function addContentSecurityPolicy(): Plugin {
  return {
    name: 'content-policy',
    enforce: 'post',
    generateBundle: {
      order: 'post',
      handler(_, bundle) {
        for (const file of Object.values(bundle)) {
          if (file.type === 'asset' && file.fileName.endsWith('.html')) {
            file.source = insertPolicy(String(file.source));
          }
        }
      },
    },
  };
}
