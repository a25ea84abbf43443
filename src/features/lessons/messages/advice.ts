import { defineMessages, type MessageCatalog } from '@/i18n/translator';
import type { GradeResult } from '../tasks/grading';

/** Advice for each incorrect grade result. */
export const adviceMessages: MessageCatalog<Exclude<GradeResult, 'correct'>> = defineMessages({
  en: {
    tooHigh: 'This matches none of the usual mistakes. Go through your working line by line, with units.',
    tooLow: 'This matches none of the usual mistakes. Go through your working line by line, with units.',
    sinCosSwapped:
      'The angle is measured from the horizontal, so the speed across is v cos θ and the speed up is v sin θ.',
    heightIgnored:
      'Your number fits a shot over level ground. Put the launch height into the vertical equation.',
    radians: 'The angle is in degrees. Set your calculator to DEG: sin 30 should give 0.5.',
    ascentOnly:
      'v sin θ / g is the time to the top. The shot still has to come down, and it travels on while it does.',
    gravityRoundedToTen:
      'The method is sound. Use the value of g that the question gives, and do not round it to 10.',
    earthGravity:
      'The method is sound, but gravity here is not 9.8 m/s². Use the value that the question gives.',
    halfFactorOmitted: 'A fall from rest covers ½ g t², because its average speed is half its final speed.',
    airIgnored: 'That would be right in a vacuum. Here the air pushes on the shot all the way.',
    targetFallIgnored:
      'That would hit a target that stays put. This one falls, just as far as the shot drops below its line of aim.',
    ballSizeIgnored:
      'The ball overlaps the wall from when its front goes in until its back comes out. Add its diameter to the thickness.',
    radiusOnly: 'The ball reaches one radius in front of its centre and one behind. Add the whole diameter.',
  },
  ko: {
    tooHigh: '흔한 실수 가운데 들어맞는 것이 없습니다. 단위를 쓰면서 풀이를 한 줄씩 확인해 보세요.',
    tooLow: '흔한 실수 가운데 들어맞는 것이 없습니다. 단위를 쓰면서 풀이를 한 줄씩 확인해 보세요.',
    sinCosSwapped: '각도는 수평면에서 잽니다. 수평 성분은 v cos θ, 연직 성분은 v sin θ입니다.',
    heightIgnored: '평지에서 쏘았을 때의 값입니다. 연직 방향의 식에 발사 높이를 넣으세요.',
    radians: '각도의 단위는 도입니다. 계산기를 DEG로 맞추세요. sin 30이 0.5로 나와야 합니다.',
    ascentOnly: 'v sin θ / g는 최고점까지 걸리는 시간입니다. 물체는 내려오는 동안에도 계속 나아갑니다.',
    gravityRoundedToTen: '풀이 방법은 맞습니다. g를 10으로 어림하지 말고 문제에 주어진 값을 쓰세요.',
    earthGravity: '풀이 방법은 맞지만 이곳의 중력 가속도는 9.8 m/s²이 아닙니다. 주어진 값을 쓰세요.',
    halfFactorOmitted:
      '정지 상태에서 떨어진 거리는 ½ g t²입니다. 평균 속력이 나중 속력의 절반이기 때문입니다.',
    airIgnored: '진공이라면 맞는 값입니다. 여기서는 날아가는 내내 공기가 물체에 힘을 가합니다.',
    targetFallIgnored:
      '과녁이 가만히 있다면 맞혔을 것입니다. 이 과녁은 포탄이 조준선에서 처지는 만큼 똑같이 떨어집니다.',
    ballSizeIgnored:
      '공은 앞쪽이 들어갈 때부터 뒤쪽이 나올 때까지 벽과 겹칩니다. 벽 두께에 공의 지름을 더하세요.',
    radiusOnly: '공은 중심에서 앞뒤로 반지름만큼씩 뻗어 있습니다. 지름 전체를 더하세요.',
  },
  de: {
    tooHigh:
      'Das passt zu keinem der üblichen Fehler. Geh deine Rechnung Zeile für Zeile durch, mit Einheiten.',
    tooLow:
      'Das passt zu keinem der üblichen Fehler. Geh deine Rechnung Zeile für Zeile durch, mit Einheiten.',
    sinCosSwapped:
      'Der Winkel zählt ab der Waagerechten. Zur Seite geht es also mit v cos θ, nach oben mit v sin θ.',
    heightIgnored:
      'Deine Zahl passt zu einem Schuss in der Ebene. Setze die Abwurfhöhe in die senkrechte Gleichung ein.',
    radians: 'Der Winkel ist in Grad gemeint. Stell den Taschenrechner auf DEG: sin 30 muss 0,5 ergeben.',
    ascentOnly:
      'v sin θ / g ist die Zeit bis zum Scheitel. Der Schuss muss noch herunterkommen und fliegt dabei weiter.',
    gravityRoundedToTen: 'Der Rechenweg stimmt. Nimm das g aus der Aufgabe und runde es nicht auf 10.',
    earthGravity: 'Der Rechenweg stimmt, aber hier ist g nicht 9,8 m/s². Nimm den Wert aus der Aufgabe.',
    halfFactorOmitted:
      'Ein Fall aus der Ruhe legt ½ g t² zurück, denn die mittlere Geschwindigkeit ist die halbe Endgeschwindigkeit.',
    airIgnored: 'Im Vakuum wäre das richtig. Hier wirkt die Luft während des ganzen Flugs.',
    targetFallIgnored:
      'Ein ruhendes Ziel hättest du getroffen. Dieses fällt, und zwar genau so weit, wie der Schuss unter die Ziellinie sinkt.',
    ballSizeIgnored:
      'Der Ball überlappt die Wand, bis auch seine Rückseite wieder draußen ist. Addiere seinen Durchmesser zur Dicke.',
    radiusOnly:
      'Der Ball reicht einen Radius vor und einen hinter seine Mitte. Addiere den ganzen Durchmesser.',
  },
});
