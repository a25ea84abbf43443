import { expect, test } from 'vitest';
import { lessons, studentAnswers } from '@/features/lessons/model/collections';
import { decodeRecord, encodeRecord } from '@/storage/record-format';
import { hashValue } from '@/storage/records';
import release1Backup from '../../fixtures/release-1/backup.json';

function migrateRecord({ options }, [id, value]) {
  return encodeRecord(options, decodeRecord(options, id, { version: 1, value }).value).value;
}

test('a lesson, its revisions and its content hash keep the field names of release 1', () => {
  const [[id, lesson]] = release1Backup.collections.lessons;
  expect(migrateRecord(lessons, [id, lesson])).toEqual({
    lesson,
    editCounts: { [hashValue(lesson)]: 1 },
    revisions: [{ id: hashValue(lesson), createdAt: null, lesson }],
    submissionsId: id,
  });
});

test('an answer state keeps the field names of release 1', () => {
  const [[id, answerState]] = release1Backup.collections.lessonWork;
  expect(migrateRecord(studentAnswers, [id, answerState])).toEqual(answerState);
});
