import type { SessionPhase } from '@/engine/session';

interface ActiveGameStatus {
  phase: SessionPhase;
  /** The focusable element that contains the game's canvas. */
  viewport: HTMLElement;
}

let currentStatus: ActiveGameStatus | null = null;

/** Publishes the status of the game on screen. Returns a function that withdraws it. */
export function publishActiveGame(status: ActiveGameStatus): () => void {
  currentStatus = status;
  return () => {
    if (currentStatus === status) currentStatus = null;
  };
}

/** Returns undefined if no game is on screen. */
export function getActivePhase(): SessionPhase | undefined {
  return currentStatus?.phase;
}

/** Returns null if no game is on screen. */
export function getActiveViewport(): HTMLElement | null {
  return currentStatus?.viewport ?? null;
}
