import { defineMessages } from '@/i18n/translator';

export const workbookMessages = defineMessages({
  en: {
    existingWork: 'No. {studentNumber} has already worked on this computer',
    existingWorkHint:
      'Continue if that was you. If it was someone else, start afresh: their answers are kept.',
    continue: 'Continue',
    progress: '{answered} of {total} answered',
    startNew: 'Start afresh',
    openRestore: 'I have a result code',
    resultCode: 'Result code',
    restoreHint: 'Paste the code that you copied, to get your answers back.',
    restore: 'Restore my answers',
    invalidCode: 'That is not one whole result code. Check it for a missing or wrong character.',
    otherLesson: 'That code is from another lesson, or from another version of this one.',
    keepCode:
      'Keep a copy. If this browser forgets your work, “I have a result code” on the first page brings it back.',
    saveFailed:
      'Your answers could not be saved. Before you leave, copy your code under Hand in: it restores them.',
  },
  ko: {
    existingWork: '이 컴퓨터에 {studentNumber}번이 푼 기록이 있습니다',
    existingWorkHint:
      '내 기록이면 이어서 푸세요. 다른 사람의 기록이면 새로 시작하세요. 그 기록은 지워지지 않습니다.',
    continue: '이어서 풀기',
    progress: '{total}문항 중 {answered}문항 답함',
    startNew: '새로 시작',
    openRestore: '결과 코드가 있어요',
    resultCode: '결과 코드',
    restoreHint: '복사해 둔 코드를 붙여 넣으면 답을 되살립니다.',
    restore: '내 답 되살리기',
    invalidCode: '온전한 결과 코드 하나가 아닙니다. 빠지거나 틀린 글자가 없는지 확인하세요.',
    otherLesson: '다른 수업이나 이 수업의 다른 버전에서 받은 코드입니다.',
    keepCode:
      '코드를 따로 보관하세요. 브라우저에서 기록이 사라져도 첫 화면의 “결과 코드가 있어요”로 되살릴 수 있습니다.',
    saveFailed: '답을 저장하지 못했습니다. 나가기 전에 제출에서 코드를 복사해 두면 답을 되살릴 수 있습니다.',
  },
  de: {
    existingWork: 'Nr. {studentNumber} hat an diesem Computer schon gearbeitet',
    existingWorkHint:
      'Warst du das, mach weiter. War es jemand anderes, beginne neu: Die Antworten bleiben erhalten.',
    continue: 'Weitermachen',
    progress: '{answered} von {total} beantwortet',
    startNew: 'Neu beginnen',
    openRestore: 'Ich habe einen Ergebniscode',
    resultCode: 'Ergebniscode',
    restoreHint: 'Füge deinen kopierten Code ein, um deine Antworten zurückzuholen.',
    restore: 'Antworten zurückholen',
    invalidCode:
      'Das ist nicht genau ein vollständiger Ergebniscode. Prüfe, ob ein Zeichen fehlt oder falsch ist.',
    otherLesson: 'Der Code gehört zu einer anderen Lektion oder zu einer anderen Fassung dieser Lektion.',
    keepCode:
      'Heb dir eine Kopie auf. Vergisst der Browser deine Arbeit, holt „Ich habe einen Ergebniscode“ auf der ersten Seite sie zurück.',
    saveFailed:
      'Deine Antworten konnten nicht gespeichert werden. Kopiere vor dem Verlassen deinen Code unter „Abgeben“: Er holt sie zurück.',
  },
});
