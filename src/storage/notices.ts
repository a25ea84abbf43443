import { create } from 'zustand';
import { parseJson, readItem, writeItem } from './local-storage';

export type ReadProblem = 'damaged' | 'newer';
type StorageProblem = 'unavailable' | ReadProblem;

interface NoticeState {
  openProblems: readonly StorageProblem[];
  reportedProblems: readonly StorageProblem[];
  /** The number of mounted notices that supersede the one for `unavailable`. */
  saveFailureNoticeCount: number;
}

export const useStorageNotices = create<NoticeState>(() => ({
  openProblems: [],
  reportedProblems: [],
  saveFailureNoticeCount: 0,
}));

/** By `collection/id`. */
const unreadableRecords = new Map<string, StorageProblem>();

/** Opens at most one notice per visit for each `problem`. `record` is the `collection/id` that is unreadable. */
export function reportProblem(problem: StorageProblem, record?: string): void {
  if (record) {
    if (Object(parseJson(readItem(`dismissed/${record}`))).value === problem) return;
    unreadableRecords.set(record, problem);
  }
  const { openProblems, reportedProblems } = useStorageNotices.getState();
  if (!reportedProblems.includes(problem))
    useStorageNotices.setState({
      openProblems: [...openProblems, problem],
      reportedProblems: [...reportedProblems, problem],
    });
}

/** Unreadable records are never removed, so their dismissal is stored. */
export function dismissProblem(problem: StorageProblem): void {
  for (const [record, value] of unreadableRecords) {
    if (value === problem) writeItem(`dismissed/${record}`, JSON.stringify({ version: 1, value }));
  }
  useStorageNotices.setState(({ openProblems }) => ({
    openProblems: openProblems.filter((other) => other !== problem),
  }));
}

/** Hides the notice for `unavailable` until the returned function is called. */
export function registerSaveFailureNotice(): () => void {
  const changeCount = (delta: number): void =>
    useStorageNotices.setState((state) => ({ saveFailureNoticeCount: state.saveFailureNoticeCount + delta }));
  changeCount(1);
  return () => changeCount(-1);
}
