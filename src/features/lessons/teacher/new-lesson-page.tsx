import { useEffect, useState } from 'react';
import { useNavigate } from 'react-router-dom';
import { useQuery } from '@/hooks/use-query';
import { useLanguage } from '@/i18n/language';
import { createId } from '@/storage/records';
import { parseConfigQuery, serializeConfig } from '@/experiment/model/config-query';
import { addLesson } from './lesson-revisions';
import { createSeed, createStep } from './lesson-factory';

/** Creates a lesson from the experiment config in the URL, and redirects to its editor. */
export function NewLessonPage(): null {
  const [query, language, navigate] = [useQuery(), useLanguage(), useNavigate()];
  const [id] = useState(createId);
  useEffect(() => {
    const { config, problems } = parseConfigQuery(query, language);
    const step = createStep(serializeConfig(config), config.target ? 'angle' : 'range');
    addLesson(id, { title: '', seed: createSeed(), steps: [step] });
    void navigate(`/lessons/${id}/edit`, { replace: true, state: problems });
  }, [id, language, navigate, query]);
  return null;
}
