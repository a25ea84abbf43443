import { defineMessages } from '@/i18n/translator';

export const challengeMessages = defineMessages({
  en: {
    copyChallenge: 'Copy challenge link',
    shareChallenge: 'Share challenge',
    saveChallenge: 'Save challenge file',
    tooLongForLink: 'This run is too long for a link. Send the file: it opens from the Scores page.',
  },
  ko: {
    copyChallenge: '도전 링크 복사',
    shareChallenge: '도전 공유',
    saveChallenge: '도전 파일 저장',
    tooLongForLink: '링크에 담기에는 너무 긴 플레이입니다. 파일을 보내면 기록 페이지에서 열 수 있습니다.',
  },
  de: {
    copyChallenge: 'Herausforderung kopieren',
    shareChallenge: 'Herausforderung teilen',
    saveChallenge: 'Herausforderung speichern',
    tooLongForLink:
      'Dieser Lauf ist zu lang für einen Link. Schick die Datei: Sie lässt sich unter Rekorde öffnen.',
  },
});
