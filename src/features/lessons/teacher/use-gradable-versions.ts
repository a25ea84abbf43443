import { useMemo } from 'react';
import { useRecords } from '@/storage/hooks';
import type { LessonRecord } from '../model/lesson-record';
import { lessons } from '../model/collections';
import type { GradableVersion } from '../codes/grade-versions';
import { compileLesson, createRelease1Assignment, computeLessonTag } from '../tasks/flight-task';
import type { Assignment } from '../tasks/task';
import { listVersions, type LessonVersion } from './lesson-revisions';

export interface DatedVersion extends GradableVersion {
  isCurrent: boolean;
  createdAt: number | null;
  /** Release 1 varied numbers that the question's text held fixed, so these grades may be wrong. */
  hasUnboundNumbers?: boolean;
}

function createGradableVersion({ lesson, createdAt }: LessonVersion): DatedVersion {
  let cached: Assignment | number | undefined;
  return {
    tag: computeLessonTag(lesson),
    isCurrent: false,
    createdAt,
    getAssignment() {
      cached ??= compileLesson(lesson);
      return typeof cached === 'object' ? cached : undefined;
    },
  };
}

function createRelease1Versions({ lesson, createdAt }: LessonVersion): DatedVersion[] {
  const assignment = createRelease1Assignment(lesson);
  if (!assignment) return [];
  const getAssignment = (): Assignment | undefined =>
    typeof compileLesson(lesson) === 'object' ? assignment : undefined;
  return [{ tag: assignment.tag, isCurrent: false, createdAt, hasUnboundNumbers: true, getAssignment }];
}

/** Returns `currentAssignment`, if it is solvable, followed by every stored version of `record`. */
export function useGradableVersions(currentAssignment?: Assignment, record?: LessonRecord): DatedVersion[] {
  const records = useRecords(lessons);
  return useMemo(() => {
    const storedVersions = record ? listVersions(record, records) : [];
    return [
      ...(currentAssignment
        ? [
            {
              tag: currentAssignment.tag,
              isCurrent: true,
              createdAt: null,
              getAssignment: () => currentAssignment,
            },
          ]
        : []),
      ...storedVersions.map(createGradableVersion),
      ...storedVersions.flatMap(createRelease1Versions),
    ];
  }, [currentAssignment, record, records]);
}
