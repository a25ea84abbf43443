import './awards.css';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import { commonMessages } from '@/i18n/messages/common';
import { useTranslator } from '@/i18n/translator';

const STAR_NUMBERS = [1, 2, 3];

interface StarsProps {
  count: number;
  /** The number of stars drawn filled, during an animation. The accessible name always states `count`. */
  filledCount?: number;
}

export function Stars({ count, filledCount = count }: StarsProps): ReactElement {
  const t = useTranslator(commonMessages);
  return (
    <span className="stars" role="img" aria-label={t('stars', { count, total: STAR_NUMBERS.length })}>
      {STAR_NUMBERS.map((star) => (
        <Star key={star} data-earned={star <= filledCount} />
      ))}
    </span>
  );
}
