import { defineMessages } from '../translator';

export const recordingProblemMessages = defineMessages({
  en: {
    truncated: 'This run was cut off on its way here. Ask for the whole link or file again.',
    damaged: 'This run is damaged, so it cannot be played.',
    tooLarge: 'This run is too long. The limit is {hours} hours and {commands, number} commands.',
    newer: 'This run was saved by a newer version of the arcade. Update, and open it again.',
    otherRules:
      'This run was played under other rules, so it cannot be replayed truly. You can still play the same level and seed.',
    otherGame: 'This run belongs to another game.',
    missing: 'This run is not stored in this browser.',
  },
  ko: {
    truncated: '이 플레이 기록은 중간에 잘렸습니다. 링크나 파일 전체를 다시 받으세요.',
    damaged: '이 플레이 기록은 손상되어 재생할 수 없습니다.',
    tooLarge: '이 플레이 기록은 너무 깁니다. 한도는 {hours}시간, 명령 {commands, number}개입니다.',
    newer: '더 새로운 버전에서 저장한 플레이 기록입니다. 업데이트한 뒤 다시 여세요.',
    otherRules:
      '다른 규칙에서 플레이한 기록이라 그대로 재생할 수 없습니다. 같은 단계와 시드로 플레이할 수는 있습니다.',
    otherGame: '다른 게임의 플레이 기록입니다.',
    missing: '이 브라우저에는 이 플레이 기록이 없습니다.',
  },
  de: {
    truncated:
      'Dieser Lauf wurde unterwegs abgeschnitten. Lass dir den ganzen Link oder die ganze Datei noch einmal schicken.',
    damaged: 'Dieser Lauf ist beschädigt und lässt sich nicht abspielen.',
    tooLarge:
      'Dieser Lauf ist zu lang. Die Grenze liegt bei {hours} Stunden und {commands, number} Befehlen.',
    newer: 'Dieser Lauf stammt aus einer neueren Version. Aktualisiere und öffne ihn noch einmal.',
    otherRules:
      'Dieser Lauf wurde nach anderen Regeln gespielt und lässt sich nicht getreu wiederholen. Level und Startwert kannst du trotzdem spielen.',
    otherGame: 'Dieser Lauf gehört zu einem anderen Spiel.',
    missing: 'Dieser Lauf ist in diesem Browser nicht gespeichert.',
  },
});
