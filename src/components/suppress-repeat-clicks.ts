function handleClick(event: MouseEvent): void {
  if (event.detail > 1) {
    event.preventDefault();
    event.stopPropagation();
  } else removeEventListener('click', handleClick, true);
}

/**
 * Cancels the remaining clicks of the current double or triple click, whatever they land on. A delete
 * handler calls this, because another item's button moves under the pointer.
 */
export function suppressRepeatClicks(): void {
  addEventListener('click', handleClick, true);
}
