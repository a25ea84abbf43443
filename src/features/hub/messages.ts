import { defineMessages } from '@/i18n/translator';

export const hubMessages = defineMessages({
  en: {
    title: 'What goes up…',
    tagline: 'Five games and a lab, all on honest physics.',
    best: 'Best {score, number}',
    unplayed: 'Not played yet',
    labName: 'Projectile lab',
    labSummary: 'Type in any textbook problem and fire: path, vectors, graphs and data.',
    labAudience: 'For teachers and the curious',
    streak: '{days, plural, one {# day} other {# days}}',
    resume: 'Continue {game}',
    resumeHint: 'You left a run at {score, number} {score, plural, one {point} other {points}}.',
    discard: 'Discard the unfinished run in {game}',
  },
  ko: {
    title: '올라간 것은 반드시…',
    tagline: '진짜 물리로 움직이는 게임 다섯 개와 실험실.',
    best: '최고 {score, number}',
    unplayed: '아직 안 해 봄',
    labName: '포물선 운동 실험실',
    labSummary: '교과서 문제를 입력하고 발사하세요. 궤적, 벡터, 그래프, 데이터를 한눈에.',
    labAudience: '선생님과 궁금한 모두에게',
    streak: '{days}일 연속',
    resume: '{game} 이어 하기',
    resumeHint: '{score, number}점에서 멈춘 판이 있습니다.',
    discard: '끝내지 않은 {game} 판 버리기',
  },
  de: {
    title: 'Was hochfliegt …',
    tagline: 'Fünf Spiele und ein Labor, alle mit ehrlicher Physik.',
    best: 'Rekord {score, number}',
    unplayed: 'Noch nicht gespielt',
    labName: 'Wurflabor',
    labSummary: 'Schulbuchaufgabe eintippen und feuern: Bahn, Vektoren, Diagramme, Daten.',
    labAudience: 'Für Lehrkräfte und Neugierige',
    streak: '{days, plural, one {# Tag} other {# Tage}}',
    resume: '{game} fortsetzen',
    resumeHint:
      'Du hast einen Lauf bei {score, number} {score, plural, one {Punkt} other {Punkten}} verlassen.',
    discard: 'Unfertigen Lauf in {game} verwerfen',
  },
});
