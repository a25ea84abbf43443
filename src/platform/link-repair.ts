// Reverses what mail programs, chat apps and learning platforms do to a link.

const ESCAPED_AMPERSAND = /&(?:amp(?:;|%3B)|#0*38;|#x0*26;)+/gi;
/** A line break with its indentation and mail quote markers, or an invisible character. */
const LINE_BREAK = /[\r\n\u2028\u2029][\s>]*|\p{Cf}/gu;
/** An ellipsis is not matched: it marks a truncated link, whose last value must be rejected. */
const TRAILING_PUNCTUATION = /(?:[\s,;:!?*)\]}>"'“”’»«。、）」]|(?<!\.)\.(?!\.))+$/;
const MAX_ENCODING_DEPTH = 3;

/** Like `decodeURIComponent`, but a malformed sequence stays as it is. */
function decodePercent(text: string): string {
  return text.replaceAll(/(?:%[\da-f]{2})+/gi, (sequence) => {
    try {
      return decodeURIComponent(sequence);
    } catch {
      return sequence;
    }
  });
}

/** Parses `search`, repairing `&amp;`, encoded separators, line breaks and trailing punctuation. */
export function parseQuery(search: string): URLSearchParams {
  let text = search;
  for (let depth = 0; depth < MAX_ENCODING_DEPTH; depth++) {
    const hasEncodedPair = /(?:^|&)[^=&]*%(?:25)*3D/i.test(text);
    const hasEncodedSeparator = /%(?:25)*26(?:amp(?:;|%3B))?\w+(?:=|%(?:25)*3D)/i.test(text);
    if (hasEncodedPair || hasEncodedSeparator) text = decodePercent(text);
  }
  // A tracker may append its own `?key=value` to a link that already has a query.
  const pairs = [...new URLSearchParams(text.replace(ESCAPED_AMPERSAND, '&').replaceAll(/\?(?=\w+=)/g, '&'))];
  return new URLSearchParams(
    pairs.map(([key, value], index) => {
      // The plus sign of an exponent is decoded as a space.
      const unbroken = value.replace(LINE_BREAK, '').replace(/^(-?[\d.,]+e) (?=\d)/i, '$1+');
      return [
        key
          .replace(LINE_BREAK, '')
          .replace(/^(?:amp;)+/i, '')
          .replace(TRAILING_PUNCTUATION, ''),
        index === pairs.length - 1 ? unbroken.replace(TRAILING_PUNCTUATION, '') : unbroken,
      ];
    }),
  );
}

/**
 * Returns `route` with a path that the router can match, or `route` itself if it needs no repair.
 * Even the `*` route does not match a path that contains a line break or lacks the leading slash.
 */
export function repairRoute(route: string): string {
  // The router would take the `#` of `&#38;` for the start of a fragment.
  let text = route.replaceAll(/&#(?:0*38|x0*26);/gi, '&');
  for (let depth = 0; depth < MAX_ENCODING_DEPTH; depth++) {
    if (/^[^?]*%(?:25)*(?:3F|2F)/i.test(text)) text = text.replace(/^[^?]*/, decodePercent);
  }
  return text.replace(/^[^?#]*/, (path) => {
    const decoded = decodePercent(path);
    const repaired = decoded.replace(LINE_BREAK, '').replace(TRAILING_PUNCTUATION, '').replace(/^\/*/, '/');
    return repaired === decoded ? path : encodeURI(repaired).replaceAll(/[?#]/g, encodeURIComponent);
  });
}
