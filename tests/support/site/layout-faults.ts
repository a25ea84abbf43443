/**
 * Runs in the page. Lists horizontal overflow, clipped or broken text, and controls that cover the
 * playfield.
 */
export function findLayoutFaults() {
  const faults = [];
  const describeElement = (element) =>
    `<${element.localName} class="${element.getAttribute('class') ?? ''}"> ${element.textContent.trim().slice(0, 40)}`;
  const page = document.documentElement;
  if (page.scrollWidth > page.clientWidth) faults.push(`the page is ${page.scrollWidth} px wide`);

  /**
   * Returns the nearest ancestor that must contain the text of `element`, or null if the text can be
   * scrolled to.
   */
  function findContainer(element) {
    for (let box = element; box; box = box.parentElement) {
      const { overflowX, position } = getComputedStyle(box);
      if (box.matches('.visually-hidden, select, textarea, svg') || position === 'absolute') return null;
      if (box.matches('button, .button, .card, .tag, .play-panel')) return box;
      if (overflowX !== 'visible') return /auto|scroll/.test(overflowX) ? null : box;
    }
    return page;
  }

  const textWalker = document.createTreeWalker(document.getElementById('root'), NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  while (textWalker.nextNode()) {
    const element = textWalker.currentNode.parentElement;
    const container = element.checkVisibility() && findContainer(element);
    if (!container) continue;
    range.selectNode(textWalker.currentNode);
    const [text, box] = [range.getBoundingClientRect(), container.getBoundingClientRect()];
    if (text.width > 0 && (text.left < box.left - 1 || text.right > box.right + 1)) {
      faults.push(`${describeElement(element)} spills from ${describeElement(container)}`);
    }
    // Not every browser has a hyphenation dictionary, so a word has to fit without one.
    element.style.hyphens = 'manual';
    for (const { 0: word, index } of textWalker.currentNode.data.matchAll(/\p{L}{4,}/gu)) {
      range.setStart(textWalker.currentNode, index + 1);
      range.setEnd(textWalker.currentNode, index + word.length);
      const lines = new Set([...range.getClientRects()].map(({ top }) => Math.round(top)));
      if (lines.size > 1) faults.push(`"${word}" is broken in two`);
    }
  }

  const canvasBox = document.querySelector('[data-phase] canvas')?.getBoundingClientRect();
  if (canvasBox) {
    if (canvasBox.bottom > innerHeight + 1 || canvasBox.right > innerWidth + 1)
      faults.push('the playfield is cut off');
    if (canvasBox.width < 0.4 * innerWidth && canvasBox.height < 0.4 * innerHeight)
      faults.push('the playfield is small');
    for (const control of document.querySelectorAll('.playfield-toolbar button')) {
      const { left, right, top, bottom, width } = control.getBoundingClientRect();
      const overlapsCanvas =
        left < canvasBox.right && right > canvasBox.left && top < canvasBox.bottom && bottom > canvasBox.top;
      if (width > 0 && overlapsCanvas) faults.push(`${describeElement(control)} covers the playfield`);
    }
  }
  return faults;
}
