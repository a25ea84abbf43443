const METHOD_STUBS = {
  measureText: (text) => ({ width: text.length * 8 }),
  createLinearGradient: () => ({ addColorStop() {} }),
  createRadialGradient: () => ({ addColorStop() {} }),
  getTransform: () => ({ a: 1, b: 0, c: 0, d: 1, e: 0, f: 0 }),
  createImageData: (width, height) => ({ width, height, data: new Uint8ClampedArray(width * height * 4) }),
  getImageData: (_x, _y, width, height) => METHOD_STUBS.createImageData(width, height),
};

function assertFinite(method, args) {
  if (args.some((value) => typeof value === 'number' && !Number.isFinite(value))) {
    throw new Error(`Non-finite argument: ${method}(${args.join(', ')})`);
  }
}

const getDrawnTexts = (canvas) => canvas.getContext('2d').texts;

/** A 2D context that draws nothing, records drawn and copied text, and throws on non-finite arguments. */
export function createMockContext(canvas) {
  const state = { canvas, texts: [], callCount: 0 };
  return new Proxy(state, {
    get: (_, name) =>
      name in state
        ? state[name]
        : (...args) => {
            assertFinite(name, args);
            state.callCount++;
            if (name === 'fillText') state.texts = [...state.texts.slice(-200), args[0]];
            if (name === 'drawImage') state.texts = [...state.texts.slice(-200), ...getDrawnTexts(args[0])];
            return METHOD_STUBS[name]?.(...args);
          },
  });
}

export function createMockCanvas() {
  const canvas = { width: 1, height: 1, style: {}, ownerDocument: { createElement: createMockCanvas } };
  const context = createMockContext(canvas);
  return Object.assign(canvas, { getContext: () => context });
}

globalThis.Path2D ??= function Path2D() {
  return createMockContext();
};
