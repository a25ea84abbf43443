import './lessons.css';
import type { ReactElement } from 'react';
import { Route, Routes } from 'react-router-dom';
import { useLoadStatus } from '@/storage/hooks';
import { submissions, lessons, studentAnswers } from './model/collections';
import { LessonErrorPage } from './components/lesson-error';
import { LinkedLessonPage, BuiltInLessonPage } from './student/lesson-routes';
import { LessonListPage } from './teacher/lesson-list-page';
import { NewLessonPage } from './teacher/new-lesson-page';
import { TeacherPage } from './teacher/teacher-page';

export function LessonsPage(): ReactElement {
  if (useLoadStatus(lessons, submissions, studentAnswers) === 'loading')
    return <div className="lessons" aria-busy />;
  return (
    <div className="lessons">
      <Routes>
        <Route index element={<LessonListPage />} />
        <Route path="new" element={<NewLessonPage />} />
        <Route path="do" element={<LinkedLessonPage />} />
        <Route path="do/:id" element={<BuiltInLessonPage />} />
        <Route path=":id/:tab?" element={<TeacherPage />} />
        <Route path="*" element={<LessonErrorPage error="notFound" />} />
      </Routes>
    </div>
  );
}
