import { MAX_RECORDING_COMMANDS, MAX_RECORDING_HOURS } from '@/engine/recording';
import { type MessageKey } from './translator';
import { recordingProblemMessages } from './messages/recording-problem';

export type ReplayProblem = MessageKey<typeof recordingProblemMessages>;

export function formatReplayProblem(problem: ReplayProblem, language: string): string {
  return recordingProblemMessages(language)(problem, {
    hours: MAX_RECORDING_HOURS,
    commands: MAX_RECORDING_COMMANDS,
  });
}
