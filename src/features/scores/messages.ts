import { defineMessages } from '@/i18n/translator';

export const scoresMessages = defineMessages({
  en: {
    rank: 'Place',
    name: 'Name',
    date: 'Date',
    anonymousPlayer: 'Player',
    noScores: 'No scores yet.',
    lastRun: 'Watch the last run',
    bestRuns: 'Watch a personal best',
    bestRun: 'Watch your best',
    openFile: 'Open a challenge file',
  },
  ko: {
    rank: '순위',
    name: '이름',
    date: '날짜',
    anonymousPlayer: '플레이어',
    noScores: '아직 기록이 없습니다.',
    lastRun: '마지막 판 다시 보기',
    bestRuns: '최고 기록 다시 보기',
    bestRun: '최고 기록 보기',
    openFile: '도전 파일 열기',
  },
  de: {
    rank: 'Platz',
    name: 'Name',
    date: 'Datum',
    anonymousPlayer: 'Gast',
    noScores: 'Noch keine Ergebnisse.',
    lastRun: 'Letzten Lauf ansehen',
    bestRuns: 'Einen Rekordlauf ansehen',
    bestRun: 'Rekordlauf ansehen',
    openFile: 'Herausforderung öffnen',
  },
});
