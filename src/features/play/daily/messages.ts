import { defineMessages } from '@/i18n/translator';

export const dailyChallengeMessages = defineMessages({
  en: {
    stage: 'Stage {stage} of {stages}',
    goal: 'Goal: {goal, number} points in {seconds} seconds of play.',
    goalReached: 'You reached the goal of {goal, number}!',
    remainingTime: '{seconds} s left',
    nextStage: 'Next stage',
    summary: 'See the day’s result',
  },
  ko: {
    stage: '{stages}판 중 {stage}번째',
    goal: '목표: 플레이 시간 {seconds}초 안에 {goal, number}점.',
    goalReached: '목표 {goal, number}점 달성!',
    remainingTime: '{seconds}초 남음',
    nextStage: '다음 판',
    summary: '오늘의 결과 보기',
  },
  de: {
    stage: 'Etappe {stage} von {stages}',
    goal: 'Ziel: {goal, number} Punkte in {seconds} Sekunden Spielzeit.',
    goalReached: 'Du hast das Ziel von {goal, number} Punkten erreicht!',
    remainingTime: 'Noch {seconds} s',
    nextStage: 'Nächste Etappe',
    summary: 'Zum Tagesergebnis',
  },
});
