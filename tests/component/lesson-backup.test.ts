import { IDBFactory } from 'fake-indexeddb';
import { expect, it, vi } from 'vitest';
import { findCodes } from '@/features/lessons/codes/pasted-codes';
import { lessonCodec } from '@/features/lessons/model/lesson-codec';
import release1Backup from '../fixtures/release-1/backup.json';
import release1Lesson from '../fixtures/release-1/lesson.json';

const [[LESSON_ID, LESSON]] = release1Backup.collections.lessons;
const [firstCode, secondCode, thirdCode] = release1Lesson.students.map(({ code }) => code);

function createRelease1File(collections) {
  return new Blob([JSON.stringify({ app: 'parabola-arcade', version: 1, collections, replays: [] })]);
}

function createLessonFile(title, pastedText = `Ada\n${firstCode}`) {
  return createRelease1File({
    lessons: [[LESSON_ID, { ...LESSON, title }]],
    handIns: [[LESSON_ID, pastedText]],
  });
}

/** Starts a device with empty storage and imports `files` in order. */
async function createDevice(...files) {
  vi.resetModules();
  localStorage.clear();
  globalThis.indexedDB = new IDBFactory();
  const { BACKUP_COLLECTIONS } = await import('@/app/collections');
  const { lessons, submissions, studentAnswers } = await import('@/features/lessons/model/collections');
  const { createBackup } = await import('@/storage/backup-export');
  const { importBackup } = await import('@/storage/backup-import');
  const { planImport, readBackup } = await import('@/storage/backup-reader');
  const { addLesson, deleteLesson, editLesson } = await import('@/features/lessons/teacher/lesson-revisions');
  for (const file of files) {
    expect(await importBackup(await readBackup(BACKUP_COLLECTIONS, file))).toBe('merged');
    expect(
      (await planImport(await readBackup(BACKUP_COLLECTIONS, file))).sections,
      'a second import',
    ).toEqual([]);
  }
  return {
    studentAnswers,
    deleteLesson,
    getTitles: () =>
      [...lessons.records.values()].map(({ lesson }) => lesson.title).toSorted((a, b) => a.localeCompare(b)),
    getNames: (id = LESSON_ID) => findCodes(submissions.records.get(id)).map(({ label }) => label),
    addFromLink(id, changes, pastedText) {
      addLesson(id, { ...lessonCodec.decode(LESSON), ...changes });
      submissions.put(id, pastedText);
    },
    async exportFile() {
      await Promise.all(BACKUP_COLLECTIONS.map((collection) => collection.flush()));
      return (await createBackup(BACKUP_COLLECTIONS)).file;
    },
    edit(title, pastedText) {
      editLesson(LESSON_ID, { ...lessons.records.get(LESSON_ID).lesson, title }, `session of ${title}`);
      submissions.put(LESSON_ID, `${submissions.records.get(LESSON_ID)}\n${pastedText}`);
    },
  };
}

async function editOnDevice(file, title, pastedText) {
  const device = await createDevice(file);
  device.edit(title, pastedText);
  return device.exportFile();
}

it('keeps the newer edit and its codes, in either import order', async () => {
  const original = await editOnDevice(createLessonFile('Base'), 'A', '');
  const edited = await editOnDevice(original, 'B', `Ben\n${secondCode}`);
  for (const files of [
    [original, edited],
    [edited, original, createLessonFile('Base')],
  ]) {
    const device = await createDevice(...files);
    expect(device.getTitles()).toEqual(['B']);
    expect(device.getNames()).toEqual(['Ada', 'Ben']);
  }
});

it('keeps both copies when both sides changed, and adds no third on a round trip', async () => {
  const fileA = await editOnDevice(createLessonFile('Base'), 'A', `Ben\n${secondCode}`);
  const fileB = await editOnDevice(createLessonFile('Base'), 'B', `Ben\n${thirdCode}`);
  const deviceA = await createDevice(fileA, fileB);
  expect(deviceA.getTitles()).toEqual(['A', 'B']);

  const deviceB = await createDevice(fileB, await deviceA.exportFile());
  expect(deviceB.getTitles()).toEqual(['A', 'B']);
  deviceB.deleteLesson(LESSON_ID);
  expect(deviceB.getNames()).toEqual(['Ada', 'Ben', 'Ben']);
});

it('keeps both copies of differing release 1 lessons, even after one is edited', async () => {
  const other = createLessonFile('Other', `Ben ${secondCode}`);
  expect((await createDevice(createLessonFile('Base'), other)).getTitles()).toEqual(['Base', 'Other']);
  const device = await createDevice(await editOnDevice(createLessonFile('Base'), 'A', ''), other);
  expect(device.getTitles()).toEqual(['A', 'Other']);
  expect(device.getNames()).toEqual(['Ada', 'Ben']);
});

it.each([
  { linkedTitle: 'A', expectedTitles: ['A'] },
  { linkedTitle: 'Base', expectedTitles: ['A'] },
  { linkedTitle: 'Unknown', expectedTitles: ['A', 'Unknown'] },
])(
  'merges the codes of version $linkedTitle, added from a link, with those of a backup',
  async ({ linkedTitle, expectedTitles }) => {
    const linkingDevice = await createDevice();
    linkingDevice.addFromLink('linked', { title: linkedTitle }, `Ben\n${secondCode}`);
    const linkedFile = await linkingDevice.exportFile();
    const authorFile = await editOnDevice(createLessonFile('Base'), 'A', '');

    const device = await createDevice(linkedFile, authorFile);
    expect(device.getTitles()).toEqual(expectedTitles);
    expect(device.getNames('linked')).toEqual(['Ben', 'Ada']);
    const authorDevice = await createDevice(authorFile, await device.exportFile());
    expect(authorDevice.getTitles()).toEqual(expectedTitles);
    expect(authorDevice.getNames().toSorted((a, b) => a.localeCompare(b))).toEqual(['Ada', 'Ben']);
  },
);

it('keeps the release 1 answers of two students with one class number', async () => {
  const [[id, answerState]] = release1Backup.collections.lessonWork;
  const files = [12, 30].map((value) =>
    createRelease1File({ lessonWork: [[id, { ...answerState, first: { value, decimals: 0 } }]] }),
  );
  const { studentAnswers } = await createDevice(...files);
  expect([...studentAnswers.records.values()].map(({ firstAnswer }) => firstAnswer.value)).toEqual([12, 30]);
});
