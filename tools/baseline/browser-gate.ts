import type { Plugin } from 'vite';
import { getMinimumVersion } from './browsers.ts';

/**
 * An ES5 expression for each feature that together separate the baseline from older browsers, by its path
 * in MDN's compatibility data. A test checks that they match the baseline exactly.
 */
export const FEATURE_PROBES = {
  'javascript.builtins.Array.toSorted': '[].toSorted',
  'javascript.regular_expressions.lookbehind_assertion': 'RegExp("(?<=a)")',
  'css.types.color.color-mix': 'CSS.supports("color","color-mix(in srgb,red,red)")',
};

function createMessageHtml(): string {
  const [safari, chrome, firefox] = (['safari', 'chrome', 'firefox'] as const).map(getMinimumVersion);
  const messages = {
    en: `Parabola Arcade needs a newer browser: Safari ${safari}, Chrome or Edge ${chrome}, Firefox ${firefox}, or later.`,
    ko: `Parabola Arcade를 쓰려면 Safari ${safari}, Chrome 또는 Edge ${chrome}, Firefox ${firefox} 이상의 브라우저가 필요합니다.`,
    de: `Parabola Arcade braucht einen neueren Browser: mindestens Safari ${safari}, Chrome oder Edge ${chrome} oder Firefox ${firefox}.`,
  };
  const paragraphs = Object.entries(messages).map(([language, text]) => `<p lang=${language}>${text}</p>`);
  return `<main class=page role=alert>${paragraphs.join('')}</main>`;
}

/** Adds an ES5 script that, below the baseline, replaces the app's root with the browsers that it needs. */
export function addBrowserGate(): Plugin {
  const isSupported = `function(){try{return ${Object.values(FEATURE_PROBES).join('&&')}}catch(e){}}()`;
  const script = `if(!${isSupported})document.getElementById("root").outerHTML="${createMessageHtml()}"`;
  return {
    name: 'browser-gate',
    transformIndexHtml: () => [{ tag: 'script', children: script, injectTo: 'body' }],
  };
}
