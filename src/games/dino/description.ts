import { playMessages } from './messages/play';
import { getSegment } from './rules/track';
import { getNextObstacle, type DinoState } from './rules/state';

export function describeState(state: DinoState, language: string): string {
  const { track, runner, crash, tick } = state;
  const t = playMessages(language);
  if (tick === 0) return t('ready');
  const location = { land: t(getSegment(track, runner.x).land), meters: Math.floor(runner.x) };
  if (crash) return `${t('finalPosition', location)} ${t(crash.reason)}`;
  return t('running', { ...location, move: getNextObstacle(state)?.move ?? 'stay' });
}
