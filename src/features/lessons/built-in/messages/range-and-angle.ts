import { defineMessages } from '@/i18n/translator';

export const rangeAndAngleMessages = defineMessages({
  en: {
    title: 'Range against angle',
    summary: 'Which angle throws furthest, why two angles reach one spot, and what a cliff changes.',
    prerequisites: 'Resolving a velocity into components, and the equations of uniform acceleration.',
    procedure:
      'Take a vote on the best angle before anyone fires. Let students explore step 1 in pairs, then work steps 2 to 4 alone: neighbours have different numbers, so they can share a method but not an answer. Collect codes before step 5 and discuss it together.',
    pitfalls:
      'Many expect steeper always to mean further. In step 4, students who have memorised v² sin 2θ / g will use it from the cliff, where it does not hold; the feedback draws their path from the foot of the cliff. Swapping sine and cosine does not change a range on level ground, and first shows in step 4.',
    discussion:
      'Of the two angles in step 3, which would a goalkeeper choose, and which a golfer behind a tree? Why do shot putters release at less than 45°?',
    question1:
      'Fire at several angles. Which one goes furthest? Can you find two angles that land on the same spot?',
    explanation1:
      'On level ground 45° goes furthest, and angles that add up to 90° land on one spot. The steeper shot stays up longer but moves across more slowly.',
    question2: 'A ball leaves level ground at {speed} and {angle}. How far away does it land?',
    explanation2:
      'It is in the air for t = 2 v sin θ / g and moves across at v cos θ all that time, so the range is v² sin 2θ / g.',
    question3:
      'The target is {targetx} away and the cannon fires at {speed}. Find an angle that hits it. Two will work.',
    explanation3: 'sin 2θ = g x / v² has two solutions, and they add up to 90°: a flat shot and a lob.',
    question4:
      'Now the cannon stands on a cliff {height} high, and fires at {speed} and {angle}. How far from the foot of the cliff does the ball land?',
    explanation4: 'Solve 0 = h + v sin θ · t − ½ g t² for the positive t, then multiply by v cos θ.',
    question5: 'Is 45° still the best angle from a cliff? Try it, then make the cliff higher.',
    explanation5:
      'The height gives flight time for free, so it pays to put more of the speed into going across. The higher the cliff, the lower the best angle.',
  },
  ko: {
    title: '각도와 수평 도달 거리',
    summary: '가장 멀리 날아가는 각도, 두 각도가 한곳에 떨어지는 까닭, 절벽 위에서 달라지는 점을 알아봅니다.',
    prerequisites: '속도의 성분 분해와 등가속도 운동의 식.',
    procedure:
      '발사하기 전에 가장 멀리 가는 각도를 투표로 물어보세요. 문항 1은 짝과 함께 탐구하고 문항 2~4는 혼자 풉니다. 학생마다 수치가 달라 풀이 방법은 나눌 수 있어도 답은 베낄 수 없습니다. 코드를 걷은 뒤 문항 5를 함께 토의하세요.',
    pitfalls:
      '각도가 클수록 멀리 간다고 생각하는 학생이 많습니다. v² sin 2θ / g를 외운 학생은 이 식이 성립하지 않는 문항 4의 절벽에서도 그대로 씁니다. 이때 피드백이 절벽 아래에서 출발하는 궤적을 그려 줍니다. 사인과 코사인을 바꿔 쓰는 실수는 평지에서는 드러나지 않다가 문항 4에서 처음 드러납니다.',
    discussion:
      '문항 3의 두 각도 가운데 골키퍼는 어느 쪽을, 나무 뒤에 선 골퍼는 어느 쪽을 고를까요? 포환던지기 선수는 왜 45°보다 낮게 던질까요?',
    question1:
      '여러 각도로 발사해 보세요. 어느 각도에서 가장 멀리 가나요? 같은 곳에 떨어지는 두 각도를 찾을 수 있나요?',
    explanation1:
      '평지에서는 45°일 때 가장 멀리 가고, 합이 90°인 두 각도는 같은 곳에 떨어집니다. 높이 쏜 공은 더 오래 떠 있지만 수평으로는 더 느립니다.',
    question2: '평지에서 공을 {speed}의 속력, {angle}의 각도로 쏩니다. 공은 얼마나 먼 곳에 떨어질까요?',
    explanation2:
      '비행 시간은 t = 2 v sin θ / g이고 그동안 수평으로 v cos θ의 속력으로 움직이므로, 수평 도달 거리는 v² sin 2θ / g입니다.',
    question3:
      '과녁은 {targetx} 떨어져 있고 발사 속력은 {speed}입니다. 과녁을 맞히는 각도를 하나 구하세요. 답은 두 개입니다.',
    explanation3:
      'sin 2θ = g x / v²의 해는 두 개이고 그 합은 90°입니다. 하나는 낮게, 하나는 높이 띄워 쏘는 각도입니다.',
    question4:
      '이번에는 높이 {height}의 절벽 위에서 {speed}의 속력, {angle}의 각도로 쏩니다. 공은 절벽 아래에서 얼마나 먼 곳에 떨어질까요?',
    explanation4: '0 = h + v sin θ · t − ½ g t²에서 양수인 t를 구한 뒤 v cos θ를 곱합니다.',
    question5: '절벽 위에서도 45°가 가장 좋을까요? 직접 쏘아 보고, 절벽을 더 높여 보세요.',
    explanation5:
      '높이 덕분에 비행 시간이 늘어나므로 속력을 수평 방향에 더 쓰는 편이 유리합니다. 절벽이 높을수록 가장 좋은 각도는 낮아집니다.',
  },
  de: {
    title: 'Wurfweite und Winkel',
    summary:
      'Welcher Winkel am weitesten trägt, warum zwei Winkel denselben Punkt treffen und was eine Klippe ändert.',
    prerequisites:
      'Zerlegung einer Geschwindigkeit in Komponenten und die Gesetze der gleichmäßig beschleunigten Bewegung.',
    procedure:
      'Lass vor dem ersten Schuss über den besten Winkel abstimmen. Schritt 1 eignet sich für Partnerarbeit, die Schritte 2 bis 4 für Einzelarbeit: Wer nebeneinander sitzt, hat andere Zahlen und kann den Rechenweg teilen, aber nicht das Ergebnis. Sammle die Codes ein und besprecht Schritt 5 gemeinsam.',
    pitfalls:
      'Viele erwarten, dass steiler immer weiter heißt. Wer v² sin 2θ / g auswendig kann, benutzt es in Schritt 4 auch auf der Klippe, wo es nicht gilt; die Rückmeldung zeichnet dann die Bahn vom Fuß der Klippe aus. Vertauschte Winkelfunktionen fallen in der Ebene nicht auf, sondern erst in Schritt 4.',
    discussion:
      'Welchen der beiden Winkel aus Schritt 3 wählt eine Torhüterin, welchen ein Golfer hinter einem Baum? Warum stößt man die Kugel flacher als 45°?',
    question1:
      'Schieße unter verschiedenen Winkeln. Welcher trägt am weitesten? Findest du zwei Winkel mit demselben Landepunkt?',
    explanation1:
      'In der Ebene tragen 45° am weitesten, und Winkel, die zusammen 90° ergeben, landen am selben Punkt. Der steilere Schuss bleibt länger oben, kommt aber langsamer voran.',
    question2: 'Eine Kugel startet in der Ebene mit {speed} unter {angle}. Wie weit entfernt landet sie?',
    explanation2:
      'Sie fliegt t = 2 v sin θ / g lang und kommt dabei mit v cos θ voran. Die Wurfweite ist also v² sin 2θ / g.',
    question3:
      'Das Ziel ist {targetx} entfernt, die Kanone schießt mit {speed}. Finde einen Winkel, der trifft. Es gibt zwei.',
    explanation3:
      'sin 2θ = g x / v² hat zwei Lösungen, die zusammen 90° ergeben: einen flachen und einen steilen Schuss.',
    question4:
      'Jetzt steht die Kanone auf einer {height} hohen Klippe und schießt mit {speed} unter {angle}. Wie weit vom Fuß der Klippe landet die Kugel?',
    explanation4: 'Löse 0 = h + v sin θ · t − ½ g t² nach dem positiven t auf und multipliziere mit v cos θ.',
    question5: 'Sind 45° auch von der Klippe aus am besten? Probiere es aus und mach die Klippe dann höher.',
    explanation5:
      'Die Höhe schenkt Flugzeit. Deshalb lohnt es sich, mehr Geschwindigkeit in die Waagerechte zu stecken. Je höher die Klippe, desto flacher der beste Winkel.',
  },
});
