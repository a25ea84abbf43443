// A browser's translator replaces text nodes with <font> elements. React keeps the detached nodes, so its
// text updates are invisible and its removeChild and insertBefore calls throw. This module reattaches the
// original nodes when React next touches one; the translator then translates the new text.

/** A contiguous range of one parent's children, before and after translation. */
interface Replacement {
  originalNodes: Node[];
  translatedNodes: Node[];
}

const replacementsByParent = new WeakMap<Node, Replacement[]>();
const originalParents = new WeakMap<Node, Node>();

function isFontElement(node: Node): boolean {
  return node.nodeName === 'FONT';
}

/** Computes the range of `parent`'s children that `records` changed, by reverting them on a copy. */
function computeReplacement(parent: Node, records: readonly MutationRecord[]): Replacement {
  const translatedNodes: Node[] = [...parent.childNodes];
  let originalNodes = [...translatedNodes];
  for (const { target, addedNodes, removedNodes, previousSibling } of records.toReversed()) {
    if (target !== parent) continue;
    const added = new Set(addedNodes);
    originalNodes = originalNodes.filter((node) => !added.has(node));
    originalNodes.splice(
      previousSibling ? originalNodes.indexOf(previousSibling) + 1 : 0,
      0,
      ...removedNodes,
    );
  }
  for (const index of [0, -1]) {
    while (translatedNodes.length > 1 && translatedNodes.at(index) === originalNodes.at(index)) {
      translatedNodes.splice(index, 1);
      originalNodes.splice(index, 1);
    }
  }
  return { originalNodes, translatedNodes };
}

/** Reverts the translation of the children of `node`'s original parent, latest replacement first. */
function restoreOriginalNodes(node: Node): void {
  const parent = originalParents.get(node);
  if (!parent) return;
  const replacements = replacementsByParent.get(parent) ?? [];
  replacementsByParent.delete(parent);
  for (const { originalNodes, translatedNodes } of replacements.toReversed()) {
    for (const original of originalNodes) originalParents.delete(original);
    const attached = [...parent.childNodes].filter((child) => translatedNodes.includes(child));
    if (!attached.some(isFontElement)) continue;
    const marker = document.createComment('');
    attached[0]?.before(marker);
    for (const child of attached) child.remove();
    marker.replaceWith(...originalNodes);
  }
}

/** Keeps the React tree under `root` updating while the page is translated. Call once, before rendering. */
export function installTranslationSupport(root: Node): void {
  const textObserver = new MutationObserver((records) => {
    for (const { target } of records) restoreOriginalNodes(target);
  });

  function recordReplacements(records: readonly MutationRecord[]): void {
    const translations = records.filter(({ addedNodes }) => [...addedNodes].some(isFontElement));
    for (const parent of new Set(translations.map(({ target }) => target))) {
      const replacement = computeReplacement(parent, records);
      const current = (replacementsByParent.get(parent) ?? []).filter(({ translatedNodes }) =>
        translatedNodes.some(
          (node) => node.parentNode === parent || replacement.originalNodes.includes(node),
        ),
      );
      replacementsByParent.set(parent, [...current, replacement]);
      for (const node of replacement.originalNodes) {
        originalParents.set(node, parent);
        if (node instanceof Text) textObserver.observe(node, { characterData: true });
      }
    }
  }

  const treeObserver = new MutationObserver(recordReplacements);
  treeObserver.observe(root, { childList: true, subtree: true });

  function restoreChild(parent: Node, child: Node | null): void {
    if (!child) return;
    if (child.parentNode !== parent) recordReplacements(treeObserver.takeRecords());
    restoreOriginalNodes(child);
  }

  // oxlint-disable-next-line typescript/unbound-method -- Both are called with an explicit receiver.
  const { insertBefore, removeChild } = Node.prototype;
  Node.prototype.removeChild = function <Child extends Node>(this: Node, child: Child): Child {
    restoreChild(this, child);
    return removeChild.call(this, child) as Child;
  };
  Node.prototype.insertBefore = function <Child extends Node>(
    this: Node,
    node: Child,
    child: Node | null,
  ): Child {
    restoreChild(this, child);
    return insertBefore.call(this, node, child) as Child;
  };
}
