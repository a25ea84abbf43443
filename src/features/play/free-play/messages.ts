import { defineMessages } from '@/i18n/translator';

export const freePlayMessages = defineMessages({
  en: {
    pendingRules: 'The new rules wait for your next run.',
    applyRules: 'Apply and restart',
    undoRules: 'Undo',
    continueRun: 'Continue your unfinished run',
    discardRun: 'Discard the unfinished run',
    undoDiscard: 'Undo discard',
  },
  ko: {
    pendingRules: '새 규칙은 다음 판부터 적용됩니다.',
    applyRules: '적용하고 다시 시작',
    undoRules: '되돌리기',
    continueRun: '하던 판 이어 하기',
    discardRun: '하던 판 버리기',
    undoDiscard: '버리기 취소',
  },
  de: {
    pendingRules: 'Die neuen Regeln gelten ab dem nächsten Lauf.',
    applyRules: 'Anwenden und neu starten',
    undoRules: 'Rückgängig',
    continueRun: 'Unfertigen Lauf fortsetzen',
    discardRun: 'Unfertigen Lauf verwerfen',
    undoDiscard: 'Verwerfen rückgängig',
  },
});
