import { defineMessages } from '@/i18n/translator';

export const editorMessages = defineMessages({
  en: {
    title: 'Title',
    addStep: 'Add step',
    stepLimit: 'At most {steps} steps',
    moveEarlier: 'Move step earlier',
    moveLater: 'Move step later',
    removeStep: 'Remove step',
    undoRemove: 'Undo removal',
    configHeading: 'Set-up for step {number}',
    saved: 'Everything is saved as you go. After a change, share the link again.',
    question: 'Question',
    questionHint:
      'Numbers from the set-up, written with their units or as {examples}, turn into each student’s own.',
    explanation: 'Explanation, shown afterwards (optional)',
    tooLong: 'Not saved: this has {length, number} characters, and the limit is {limit, number}.',
    questionType: 'Students predict',
    tolerance: 'Tolerance',
    randomize: 'Each student gets their own numbers',
    locked: 'Locked controls: {count} of {total}',
    lockedHint: 'Students cannot change what is ticked.',
    lockedPredictionHint:
      'Everything is locked until a student commits. What is ticked stays locked afterwards.',
    hidden: 'Hidden readouts: {count} of {total}',
    hiddenHint: 'Students do not see what is ticked.',
    hiddenPredictionHint:
      'Everything is hidden until a student commits. What is ticked stays hidden afterwards.',
    answerIs: 'With your numbers, the answer is {answer}.',
    landingTarget: 'The target is where your shot lands, {distance} away.',
    neverLands:
      'This step has no answer: the shot never comes down to the landing height. Change the set-up below.',
    outOfReach:
      'This step has no answer: the target is out of reach, behind the cannon or below the landing height. Change the set-up below.',
    blocked:
      'This step has no answer: the shot must clear the wall and reach its goal. Change the set-up below.',
    fallingTargetUnsupported:
      'For a falling target, ask for the angle, with air resistance off. Any speed that is fast enough hits it.',
  },
  ko: {
    title: '제목',
    addStep: '문항 추가',
    stepLimit: '문항은 {steps}개까지',
    moveEarlier: '문항을 앞으로',
    moveLater: '문항을 뒤로',
    removeStep: '문항 삭제',
    undoRemove: '삭제 취소',
    configHeading: '문항 {number}의 실험 설정',
    saved: '바꾸는 대로 저장됩니다. 내용을 바꾼 뒤에는 링크를 다시 공유하세요.',
    question: '질문',
    questionHint: '실험 설정의 수치를 단위와 함께 쓰거나 {examples}처럼 쓰면 학생별 수치로 바뀝니다.',
    explanation: '답한 뒤에 보여 줄 해설 (선택)',
    tooLong: '저장되지 않았습니다. {length, number}자인데 {limit, number}자까지만 쓸 수 있습니다.',
    questionType: '예측할 값',
    tolerance: '허용 오차',
    randomize: '학생마다 다른 수치 주기',
    locked: '잠근 조작: {total}개 중 {count}개',
    lockedHint: '체크한 항목은 학생이 바꿀 수 없습니다.',
    lockedPredictionHint: '답을 확정하기 전에는 모두 잠깁니다. 체크한 항목은 그 뒤에도 잠겨 있습니다.',
    hidden: '숨긴 표시: {total}개 중 {count}개',
    hiddenHint: '체크한 항목은 학생에게 보이지 않습니다.',
    hiddenPredictionHint: '답을 확정하기 전에는 모두 숨겨집니다. 체크한 항목은 그 뒤에도 보이지 않습니다.',
    answerIs: '지금 수치에서 정답은 {answer}입니다.',
    landingTarget: '과녁은 지금 설정의 착지 지점({distance})에 놓입니다.',
    neverLands: '답이 없는 문항입니다. 물체가 착지 높이로 내려오지 않습니다. 아래에서 설정을 바꾸세요.',
    outOfReach:
      '답이 없는 문항입니다. 과녁이 너무 멀거나, 대포 뒤에 있거나, 착지 높이보다 낮습니다. 아래에서 설정을 바꾸세요.',
    blocked: '답이 없는 문항입니다. 물체가 벽을 넘어 목표 지점에 닿아야 합니다. 아래에서 설정을 바꾸세요.',
    fallingTargetUnsupported:
      '떨어지는 과녁은 공기 저항을 끄고 각도를 물어야 합니다. 충분히 빠르기만 하면 어떤 속력으로도 맞기 때문입니다.',
  },
  de: {
    title: 'Titel',
    addStep: 'Schritt hinzufügen',
    stepLimit: 'Höchstens {steps} Schritte',
    moveEarlier: 'Schritt nach vorn',
    moveLater: 'Schritt nach hinten',
    removeStep: 'Schritt entfernen',
    undoRemove: 'Entfernen rückgängig',
    configHeading: 'Aufbau für Schritt {number}',
    saved: 'Alles wird sofort gespeichert. Teile den Link nach einer Änderung neu.',
    question: 'Frage',
    questionHint:
      'Werte aus dem Aufbau, mit Einheit oder als {examples} geschrieben, werden zu den jeweils eigenen Zahlen.',
    explanation: 'Erklärung für danach (optional)',
    tooLong: 'Nicht gespeichert: Das sind {length, number} Zeichen, erlaubt sind {limit, number}.',
    questionType: 'Vorhersage',
    tolerance: 'Toleranz',
    randomize: 'Alle bekommen eigene Zahlen',
    locked: 'Gesperrte Regler: {count} von {total}',
    lockedHint: 'Was angehakt ist, lässt sich nicht verändern.',
    lockedPredictionHint: 'Bis zur Antwort ist alles gesperrt. Was angehakt ist, bleibt es auch danach.',
    hidden: 'Verborgene Anzeigen: {count} von {total}',
    hiddenHint: 'Was angehakt ist, wird nicht gezeigt.',
    hiddenPredictionHint: 'Bis zur Antwort ist alles verborgen. Was angehakt ist, bleibt es auch danach.',
    answerIs: 'Mit deinen Zahlen ist die Lösung {answer}.',
    landingTarget: 'Das Ziel steht am Landepunkt deines Schusses, {distance} entfernt.',
    neverLands:
      'Dieser Schritt hat keine Lösung: Der Schuss kommt nie auf die Landehöhe herunter. Ändere unten den Aufbau.',
    outOfReach:
      'Dieser Schritt hat keine Lösung: Das Ziel ist außer Reichweite, hinter der Kanone oder unter der Landehöhe. Ändere unten den Aufbau.',
    blocked:
      'Dieser Schritt hat keine Lösung: Der Schuss muss über die Mauer und sein Ziel erreichen. Ändere unten den Aufbau.',
    fallingTargetUnsupported:
      'Frage beim fallenden Ziel nach dem Winkel, ohne Luftwiderstand. Jede genügend hohe Geschwindigkeit trifft es.',
  },
});
