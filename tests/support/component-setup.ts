import '@testing-library/jest-dom/vitest';
import 'fake-indexeddb/auto';
import { cleanup, configure } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, vi } from 'vitest';
import { createMockContext } from './mock-canvas';

vi.mock('zzfx', () => ({
  ZZFX: { buildSamples: () => [], audioContext: { state: 'suspended', resume: async () => {} } },
}));

// happy-dom has no canvas, layout, fonts or pointer capture.
HTMLCanvasElement.prototype.getContext = function getContext() {
  return (this.context ??= createMockContext(this));
};
HTMLCanvasElement.prototype.getBoundingClientRect = () => new DOMRect(0, 0, 960, 540);
Element.prototype.setPointerCapture = () => {};
Object.defineProperty(document, 'fonts', { value: { check: () => true } });

afterEach(() => {
  cleanup();
  localStorage.clear();
  globalThis.indexedDB = new IDBFactory();
});

// Queries wait for lazy routes and IndexedDB, which can exceed the default 1 s on a busy machine.
configure({ asyncUtilTimeout: 15_000 });

// A channel left open by one test's modules would react to the next test's writes.
const openChannels = [];
afterEach(() => openChannels.splice(0).forEach((channel) => channel.close()));
globalThis.BroadcastChannel = class extends BroadcastChannel {
  constructor(name) {
    super(name);
    openChannels.push(this);
  }
};
