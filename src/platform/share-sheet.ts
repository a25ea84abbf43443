/** Whether the device has a share sheet. With `files`, whether it also accepts those. */
export function hasShareSheet(files?: File[]): boolean {
  if (typeof navigator.share !== 'function') return false;
  return !files || (typeof navigator.canShare === 'function' && navigator.canShare({ files }));
}

/** Opens the share sheet with `data`. Call it during a user gesture. */
export async function openShareSheet(data: ShareData): Promise<'shared' | 'cancelled' | 'failed'> {
  try {
    await navigator.share(data);
    return 'shared';
  } catch (error) {
    // `InvalidStateError` means that the sheet of an earlier click is still open.
    const isCancelled = error instanceof DOMException && /^(Abort|InvalidState)Error$/.test(error.name);
    return isCancelled ? 'cancelled' : 'failed';
  }
}
