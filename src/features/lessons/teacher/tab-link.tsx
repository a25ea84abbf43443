import { BookOpen, ClipboardCheck, Eye, Pencil, Printer, Share2 } from 'lucide-react';
import type { ReactElement } from 'react';
import { Link } from 'react-router-dom';
import { useTranslator } from '@/i18n/translator';
import { teacherMessages } from './messages/teacher';

const TAB_ICONS = {
  notes: BookOpen,
  edit: Pencil,
  preview: Eye,
  share: Share2,
  results: ClipboardCheck,
  print: Printer,
};

export type TeacherTab = keyof typeof TAB_ICONS;

export function TabLink({
  id,
  tab,
  isCurrent,
}: {
  id: string;
  tab: TeacherTab;
  isCurrent?: boolean;
}): ReactElement {
  const t = useTranslator(teacherMessages);
  const Icon = TAB_ICONS[tab];
  return (
    <Link className="button" to={`/lessons/${id}/${tab}`} aria-current={isCurrent}>
      <Icon />
      {t(tab)}
    </Link>
  );
}
