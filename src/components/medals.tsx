import './awards.css';
import { Star } from 'lucide-react';
import type { ReactElement } from 'react';
import type { GameMode } from '@/engine/metadata';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { formatFixed } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { getRequiredItem } from '@/math/required-item';
import { medalMessages } from './messages/medal';

const METALS = ['bronze', 'silver', 'gold'] as const;

interface MedalsProps {
  mode: GameMode;
  /** The star count in a campaign mode, and otherwise the score. */
  value: number;
  /** Shows each medal's threshold beside it. */
  showThresholds?: boolean;
}

/** Earned medals are filled and have a check mark; the others are dotted outlines. */
export function Medals({ mode, value, showThresholds }: MedalsProps): ReactElement {
  const [t, tCommon, language] = [useTranslator(medalMessages), useTranslator(commonMessages), useLanguage()];
  return (
    <span className="medals">
      {METALS.map((metal, index) => {
        const threshold = getRequiredItem(mode.medalThresholds, index);
        const isEarned = value >= threshold;
        const label = t('medal', {
          metal: tCommon(metal),
          threshold,
          isCampaign: String(mode.isCampaign),
          isEarned: String(isEarned),
        });
        return (
          <span
            key={metal}
            role="img"
            aria-label={label}
            title={label}
            data-metal={metal}
            data-earned={isEarned}
          >
            <svg className="medal" viewBox="0 0 24 24">
              <circle cx="12" cy="12" r="10" />
              {isEarned && <path d="m7.5 12.5 3 3 6-7" />}
            </svg>
            {showThresholds && formatFixed(threshold, language)}
            {showThresholds && mode.isCampaign && <Star />}
          </span>
        );
      })}
    </span>
  );
}
