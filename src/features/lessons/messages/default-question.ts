import { defineMessages } from '@/i18n/translator';

/** The default question for each question type, used when a step's `question` is empty. */
export const defaultQuestionMessages = defineMessages({
  en: {
    targetFalls: 'The target starts to fall at the moment you fire.',
    range: 'How far from the cannon will the shot come down?',
    time: 'How long will the shot be in the air?',
    height: 'How high above the ground will the shot get?',
    speed: 'How fast must you fire to hit the target?',
    angle: 'At what angle must you fire to hit the target?',
    explore: 'Change the controls and fire. What do you notice?',
  },
  ko: {
    targetFalls: '과녁은 발사하는 순간 떨어지기 시작합니다.',
    range: '물체는 대포에서 수평으로 얼마나 떨어진 곳에 떨어질까요?',
    time: '물체는 공중에 얼마 동안 떠 있을까요?',
    height: '물체는 지면에서 얼마나 높이 올라갈까요?',
    speed: '과녁을 맞히려면 어떤 속력으로 쏘아야 할까요?',
    angle: '과녁을 맞히려면 어떤 각도로 쏘아야 할까요?',
    explore: '값을 바꿔 가며 발사해 보세요. 무엇을 알 수 있나요?',
  },
  de: {
    targetFalls: 'Das Ziel beginnt im Moment des Schusses zu fallen.',
    range: 'Wie weit von der Kanone entfernt kommt der Schuss herunter?',
    time: 'Wie lange ist der Schuss in der Luft?',
    height: 'Wie hoch über den Boden steigt der Schuss?',
    speed: 'Mit welcher Geschwindigkeit musst du schießen, um das Ziel zu treffen?',
    angle: 'Unter welchem Winkel musst du schießen, um das Ziel zu treffen?',
    explore: 'Verändere die Regler und schieße. Was fällt dir auf?',
  },
});
