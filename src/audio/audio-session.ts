/** Only Safari has the Audio Session API. */
type NavigatorWithAudioSession = Navigator & { audioSession?: { type: 'auto' | 'playback' } };

let referenceCount = 0;

function changeReferenceCount(delta: number): void {
  referenceCount += delta;
  const { audioSession } = navigator as NavigatorWithAudioSession;
  if (audioSession) audioSession.type = referenceCount > 0 ? 'playback' : 'auto';
}

/**
 * Plays audio through the iOS silent switch until the returned function is called. It is for audio cues
 * only: ordinary sound effects obey the switch.
 */
export function acquirePlaybackSession(): () => void {
  changeReferenceCount(1);
  return () => changeReferenceCount(-1);
}
