/** The children that React gave an element, before a translator put its own in their place. */
const originals = new WeakMap<Node, { children: Node[]; texts: Map<Node, string> }>();

const METHODS = ['appendChild', 'insertBefore', 'removeChild'] as const;

/**
 * A browser translates by replacing text nodes, which React then fails to find or updates unseen.
 * So an element gets its own children back just before React touches them, and is translated anew.
 */
export function surviveTranslation(): void {
  new MutationObserver((changes) => {
    const isTranslation = changes.some(({ addedNodes }) =>
      [...addedNodes].some(({ nodeName }) => nodeName === 'FONT'),
    );
    if (!isTranslation) return;
    for (const parent of new Set(
      changes.filter(({ type }) => type === 'childList').map(({ target }) => target),
    )) {
      if (parent.nodeName !== 'FONT' && !originals.has(parent)) guard(parent, changes);
    }
  }).observe(document.body, { subtree: true, childList: true, characterDataOldValue: true });
}

/** Undoes the changes on paper, the last one first. */
function childrenBefore(parent: Node, changes: readonly MutationRecord[]): Node[] {
  return changes
    .filter(({ target }) => target === parent)
    .reduceRight<Node[]>(
      (children, { addedNodes, removedNodes, previousSibling }) => {
        const others = children.filter((child) => ![...addedNodes].includes(child));
        return others.toSpliced(others.indexOf(previousSibling as Node) + 1, 0, ...removedNodes);
      },
      [...parent.childNodes],
    );
}

function guard(parent: Node, changes: readonly MutationRecord[]): void {
  const children = childrenBefore(parent, changes);
  const texts = new Map<Node, string>();
  for (const child of children.filter((each) => each instanceof Text)) {
    // A translator first merges neighboring texts into one.
    texts.set(child, changes.find(({ target }) => target === child)?.oldValue ?? child.data);
    beforeSetting(child, 'nodeValue', parent);
  }
  originals.set(parent, { children, texts });
  beforeSetting(parent, 'textContent', parent);
  for (const name of METHODS) {
    const value = (...nodes: Node[]): unknown => {
      restore(parent);
      return Reflect.apply(parent[name], parent, nodes);
    };
    Object.defineProperty(parent, name, { configurable: true, value });
  }
}

function beforeSetting(node: Node, name: 'nodeValue' | 'textContent', parent: Node): void {
  Object.defineProperty(node, name, {
    configurable: true,
    get: () => Reflect.get(Node.prototype, name, node),
    set(value: string) {
      restore(parent);
      node[name] = value;
    },
  });
}

function restore(parent: Node): void {
  const { children = [], texts = [] } = originals.get(parent) ?? {};
  originals.delete(parent);
  for (const name of [...METHODS, 'textContent']) Reflect.deleteProperty(parent, name);
  for (const [node, text] of texts) {
    Reflect.deleteProperty(node, 'nodeValue');
    node.nodeValue = text;
  }
  for (const child of [...parent.childNodes]) if (!children.includes(child)) child.remove();
  // An element that is in its place stays there, and so keeps the focus.
  children.forEach((child, i) => {
    if (parent.childNodes[i] !== child) parent.insertBefore(child, parent.childNodes[i] ?? null);
  });
}
