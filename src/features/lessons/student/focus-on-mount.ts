/** A ref callback for an element that replaces the focused control, so that keyboard focus is not lost. */
export function focusOnMount(element: HTMLElement | null): void {
  // An embedded lesson must not take focus from the host page.
  if (document.hasFocus()) element?.focus({ preventScroll: true });
}
