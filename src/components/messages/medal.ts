import { defineMessages } from '@/i18n/translator';

export const medalMessages = defineMessages({
  en: {
    medal:
      '{metal} at {threshold, number} {isCampaign, select, true {stars} other {points}}{isEarned, select, true {: earned} other {}}',
  },
  ko: {
    medal:
      '{metal}: {isCampaign, select, true {별 {threshold, number}개} other {{threshold, number}점}}{isEarned, select, true {, 획득} other {}}',
  },
  de: {
    medal:
      '{metal} ab {threshold, number} {isCampaign, select, true {Sternen} other {Punkten}}{isEarned, select, true {: geschafft} other {}}',
  },
});
