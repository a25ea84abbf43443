import type { Assignment } from '../tasks/task';
import {
  createRejection,
  gradeClass,
  matchesAssignment,
  type ClassResults,
  type RejectedCode,
} from './class-results';
import type { FoundCode } from './pasted-codes';

export interface GradableVersion {
  tag: number;
  /** Called only if a code carries `tag`, since solving a lesson can be slow. Undefined if it has no solution. */
  getAssignment(this: void): Assignment | undefined;
}

export interface VersionResults<Version> {
  groups: { version: Version; title: string; results: ClassResults }[];
  rejections: RejectedCode[];
}

/** Grades each code against the first of `versions` that could have issued it. */
export function gradeVersions<Version extends GradableVersion>(
  versions: readonly Version[],
  codes: readonly FoundCode[],
): VersionResults<Version> {
  const groups: VersionResults<Version>['groups'] = [];
  let remainingCodes = codes;
  for (const version of versions) {
    const assignment =
      remainingCodes.some(({ result }) => result?.tag === version.tag) && version.getAssignment();
    if (!assignment) continue;
    const matchingCodes = remainingCodes.filter(({ result }) => matchesAssignment(result, assignment));
    remainingCodes = remainingCodes.filter(({ result }) => !matchesAssignment(result, assignment));
    if (matchingCodes.length > 0)
      groups.push({ version, title: assignment.title, results: gradeClass(assignment, matchingCodes) });
  }
  return { groups, rejections: remainingCodes.map(createRejection) };
}
