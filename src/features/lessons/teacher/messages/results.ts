import { defineMessages } from '@/i18n/translator';

export const resultsMessages = defineMessages({
  en: {
    codes: 'Result codes',
    codesHint:
      'Paste them as they came, from a chat, mail or spreadsheet. Names, blank lines and repeats do no harm.',
    tooMany: 'That is more than {limit, number} codes, so none was marked. Paste fewer at a time.',
    summary:
      '{studentCount, plural, =0 {No code for this lesson found.} one {# student marked.} other {# students marked.}}{duplicateCount, plural, =0 {} one { # repeat merged.} other { # repeats merged.}}{rejectedCount, plural, =0 {} one { # code not counted:} other { # codes not counted:}}',
    ambiguousLabels:
      'The names could be above or below their codes, so both lines are shown. Delete the first or the last line, whichever is not a name.',
    notCounted: 'Codes not counted',
    damagedCode: 'Line {line} is damaged or cut off:',
    otherLesson: 'Line {line} is from another lesson, or from a version whose link has not been added here:',
    misconceptions: 'Commonest mistakes',
    noMisconceptions: 'No first attempt matches a known mistake.',
    misconceptionCount:
      '{count, plural, one {once} other {# times}}, in {stepCount, plural, one {step} other {steps}} {steps}',
    firstAttempts: 'First attempts',
    downloadCsv: 'Download CSV',
    label: 'Pasted with',
    score: 'Right first time',
    correctCount: '{correctCount} of {total} right',
    expected: 'Answer',
    expectedIs: 'Answer: {answer}.',
    gradeResult: 'Verdict',
    attemptCount: 'Tries',
    solved: 'Solved',
    solvedLater: 'Solved in {attemptCount} tries.',
    unsolved: 'Unsolved after {attemptCount} tries.',
    duplicateNumber: 'same number',
    duplicateNumberColumn: 'Same number',
    duplicateNumberHint:
      'Rows with the same number have different first attempts: two students used that number, or one started again on another device.',
    showAll: 'Show all {count, number} rows',
  },
  ko: {
    codes: '결과 코드',
    codesHint:
      '채팅, 메일, 스프레드시트에서 받은 그대로 붙여 넣으세요. 이름, 빈 줄, 중복이 섞여 있어도 됩니다.',
    tooMany: '코드가 {limit, number}개를 넘어 채점하지 않았습니다. 나누어 붙여 넣으세요.',
    summary:
      '{studentCount, plural, =0 {이 수업의 코드를 찾지 못했습니다.} other {#명을 채점했습니다.}}{duplicateCount, plural, =0 {} other { 중복 #개는 합쳤습니다.}}{rejectedCount, plural, =0 {} other { 반영하지 못한 코드 #개:}}',
    ambiguousLabels:
      '이름이 코드 위에 있는지 아래에 있는지 알 수 없어 두 줄을 모두 표시했습니다. 첫 줄과 마지막 줄 가운데 이름이 아닌 줄을 지우세요.',
    notCounted: '반영하지 못한 코드',
    damagedCode: '{line}번째 줄은 손상되었거나 잘렸습니다:',
    otherLesson: '{line}번째 줄은 다른 수업의 코드이거나 링크를 아직 가져오지 않은 버전의 코드입니다:',
    misconceptions: '가장 많이 한 실수',
    noMisconceptions: '알려진 실수에 해당하는 첫 시도가 없습니다.',
    misconceptionCount: '{count}회, 문항 {steps}',
    firstAttempts: '첫 시도 결과',
    downloadCsv: 'CSV 내려받기',
    label: '함께 붙여 넣은 글',
    score: '첫 시도 정답 수',
    correctCount: '{total}명 중 {correctCount}명 정답',
    expected: '정답',
    expectedIs: '정답: {answer}.',
    gradeResult: '판정',
    attemptCount: '시도 횟수',
    solved: '해결',
    solvedLater: '{attemptCount}번 만에 맞힘.',
    unsolved: '{attemptCount}번 시도했으나 못 맞힘.',
    duplicateNumber: '번호 중복',
    duplicateNumberColumn: '번호 중복',
    duplicateNumberHint:
      '번호가 같은 줄은 첫 시도가 서로 다릅니다. 두 학생이 같은 번호를 썼거나, 한 학생이 다른 기기에서 다시 풀었습니다.',
    showAll: '{count, number}줄 모두 보기',
  },
  de: {
    codes: 'Ergebniscodes',
    codesHint:
      'Füge sie ein, wie sie ankamen: aus Chat, Mail oder Tabelle. Namen, Leerzeilen und Doppelte stören nicht.',
    tooMany:
      'Das sind mehr als {limit, number} Codes, daher wurde keiner ausgewertet. Füge weniger auf einmal ein.',
    summary:
      '{studentCount, plural, =0 {Kein Code für diese Lektion gefunden.} one {# Abgabe ausgewertet.} other {# Abgaben ausgewertet.}}{duplicateCount, plural, =0 {} one { # Wiederholung zusammengeführt.} other { # Wiederholungen zusammengeführt.}}{rejectedCount, plural, =0 {} one { # Code nicht gezählt:} other { # Codes nicht gezählt:}}',
    ambiguousLabels:
      'Die Namen könnten über oder unter ihren Codes stehen, daher siehst du beide Zeilen. Lösche die erste oder die letzte Zeile, je nachdem, welche kein Name ist.',
    notCounted: 'Nicht gezählte Codes',
    damagedCode: 'Zeile {line} ist beschädigt oder abgeschnitten:',
    otherLesson:
      'Zeile {line} gehört zu einer anderen Lektion oder zu einer Fassung, deren Link hier noch nicht übernommen wurde:',
    misconceptions: 'Häufigste Fehler',
    noMisconceptions: 'Kein erster Versuch passt zu einem bekannten Fehler.',
    misconceptionCount: '{count}-mal, in Schritt {steps}',
    firstAttempts: 'Erste Versuche',
    downloadCsv: 'CSV herunterladen',
    label: 'Eingefügt mit',
    score: 'Auf Anhieb richtig',
    correctCount: '{correctCount} von {total} richtig',
    expected: 'Lösung',
    expectedIs: 'Lösung: {answer}.',
    gradeResult: 'Bewertung',
    attemptCount: 'Versuche',
    solved: 'Gelöst',
    solvedLater: 'Nach {attemptCount} Versuchen gelöst.',
    unsolved: 'Nach {attemptCount} Versuchen ungelöst.',
    duplicateNumber: 'Nummer doppelt',
    duplicateNumberColumn: 'Nummer doppelt',
    duplicateNumberHint:
      'Zeilen mit derselben Nummer haben verschiedene erste Versuche: Zwei haben dieselbe Nummer benutzt, oder jemand hat auf einem anderen Gerät neu begonnen.',
    showAll: 'Alle {count, number} Zeilen zeigen',
  },
});
