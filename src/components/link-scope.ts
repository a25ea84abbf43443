/** Returns the scope of a `file:` or loopback URL, which other computers cannot open, and otherwise null. */
export function getLinkScope(content: string): 'file' | 'local' | null {
  if (content.startsWith('file:')) return 'file';
  return /^https?:\/\/(localhost|127(\.\d+){3}|\[::1\])[:/]/.test(content) ? 'local' : null;
}
