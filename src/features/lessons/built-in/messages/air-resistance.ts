import { defineMessages } from '@/i18n/translator';

export const airResistanceMessages = defineMessages({
  en: {
    title: 'Air resistance',
    summary: 'When the textbook parabola is good enough, and when it is badly wrong.',
    prerequisites: 'Range in a vacuum, and force = mass × acceleration.',
    procedure:
      'Say at the outset that steps 2 and 4 are estimates: with drag there is no formula, and the margins are wide. Each student starts with the same speed and angle in steps 1, 2 and 4, so the vacuum answer is their starting point. In step 3, have groups take one object each and report its best angle.',
    pitfalls:
      'Students expect a smaller parabola, but the path is lopsided and comes down more steeply than it went up. After step 2 many overcorrect and take a third off the bowling ball too. What counts is drag compared with weight. The model has no spin or lift.',
    discussion:
      'Why can you throw a tennis ball further than a balloon of the same mass? In which of your textbook’s problems is ignoring the air fair?',
    question1: 'First with no air. A football is kicked at {speed} and {angle}. How far does it go?',
    explanation1: 'The range is v² sin 2θ / g. Keep this method for the next step.',
    question2:
      'Now the kick, at {speed} and {angle}, goes through air. No formula gives this range, so estimate it from the range in a vacuum.',
    explanation2:
      'At launch the drag, ½ ρ c A v², is close to the ball’s weight, and the kick loses about a third of its range.',
    question3: 'Try different objects and angles. Which keep close to the vacuum path? Is 45° still best?',
    explanation3:
      'Objects with much mass for their area hardly notice the air. For light ones the best angle is well below 45°, and the way down is steeper than the way up.',
    question4:
      'A bowling ball is as large as the football, but has a mass of {mass}. It is launched through air at {speed} and {angle}. Estimate its range.',
    explanation4:
      'The drag is of the same order, but it acts on 17 times the mass. The range is only a few per cent short of the vacuum’s.',
  },
  ko: {
    title: '공기 저항',
    summary: '교과서의 포물선이 잘 맞을 때와 크게 어긋날 때를 알아봅니다.',
    prerequisites: '진공에서의 수평 도달 거리와 힘 = 질량 × 가속도.',
    procedure:
      '문항 2와 4는 어림하는 문제임을 먼저 알려 주세요. 공기 저항이 있으면 공식이 없어 허용 오차가 넉넉합니다. 문항 1, 2, 4는 처음 속력과 각도가 같으므로 진공에서의 답이 출발점이 됩니다. 문항 3에서는 모둠마다 물체를 하나씩 맡아 가장 좋은 각도를 발표하게 하세요.',
    pitfalls:
      '학생들은 더 작은 포물선을 예상하지만, 실제 궤적은 비대칭이고 내려올 때 더 가파릅니다. 문항 2를 푼 뒤에는 볼링공의 거리까지 3분의 1을 줄이기 쉽습니다. 중요한 것은 무게에 견준 항력의 크기입니다. 이 모형에는 회전과 양력이 없습니다.',
    discussion:
      '질량이 같아도 테니스공을 풍선보다 멀리 던질 수 있는 까닭은 무엇일까요? 교과서의 어떤 문제에서 공기를 무시해도 될까요?',
    question1:
      '먼저 공기가 없을 때입니다. 축구공을 {speed}의 속력, {angle}의 각도로 찹니다. 얼마나 멀리 날아갈까요?',
    explanation1: '수평 도달 거리는 v² sin 2θ / g입니다. 다음 문항에서도 이 식에서 출발하세요.',
    question2:
      '이번에는 공기 속에서 {speed}의 속력, {angle}의 각도로 찹니다. 이 거리를 구하는 공식은 없으니 진공에서의 거리를 바탕으로 어림해 보세요.',
    explanation2: '처음의 항력 ½ ρ c A v²은 공의 무게와 비슷해서 거리가 3분의 1쯤 줄어듭니다.',
    question3:
      '물체와 각도를 바꿔 보세요. 진공에서의 궤적과 가까운 물체는 무엇인가요? 여전히 45°가 가장 좋은가요?',
    explanation3:
      '단면적에 비해 질량이 큰 물체는 공기의 영향을 거의 받지 않습니다. 가벼운 물체는 가장 좋은 각도가 45°보다 훨씬 낮고, 내려올 때 더 가파릅니다.',
    question4:
      '볼링공은 크기가 축구공만 하지만 질량은 {mass}입니다. 공기 속에서 {speed}의 속력, {angle}의 각도로 쏠 때 수평 도달 거리를 어림해 보세요.',
    explanation4: '항력은 크게 다르지 않지만 질량이 17배입니다. 그래서 진공일 때보다 몇 퍼센트만 짧아집니다.',
  },
  de: {
    title: 'Luftwiderstand',
    summary: 'Wann die Parabel aus dem Schulbuch genügt und wann sie weit danebenliegt.',
    prerequisites: 'Wurfweite im Vakuum und Kraft = Masse × Beschleunigung.',
    procedure:
      'Sag vorab, dass in den Schritten 2 und 4 geschätzt wird: Mit Luft gibt es keine Formel, und die Toleranz ist groß. Die Schritte 1, 2 und 4 beginnen mit denselben Werten, das Vakuum-Ergebnis ist also der Ausgangspunkt. In Schritt 3 übernimmt jede Gruppe einen Gegenstand und nennt seinen besten Winkel.',
    pitfalls:
      'Erwartet wird eine kleinere Parabel, doch die Bahn ist schief und fällt steiler ab, als sie steigt. Nach Schritt 2 ziehen viele auch der Bowlingkugel ein Drittel ab. Entscheidend ist der Widerstand im Verhältnis zur Gewichtskraft. Drall und Auftrieb fehlen im Modell.',
    discussion:
      'Warum fliegt ein Tennisball weiter als ein gleich schwerer Luftballon? In welchen Aufgaben eures Schulbuchs darf man die Luft weglassen?',
    question1: 'Zuerst ohne Luft. Ein Fußball wird mit {speed} unter {angle} geschossen. Wie weit fliegt er?',
    explanation1: 'Die Wurfweite ist v² sin 2θ / g. Das brauchst du im nächsten Schritt wieder.',
    question2:
      'Jetzt fliegt der Ball mit {speed} unter {angle} durch Luft. Dafür gibt es keine Formel. Schätze die Weite anhand der Weite im Vakuum.',
    explanation2:
      'Beim Abschuss ist der Widerstand ½ ρ c A v² etwa so groß wie die Gewichtskraft. Der Schuss verliert rund ein Drittel seiner Weite.',
    question3:
      'Probiere verschiedene Gegenstände und Winkel. Welche bleiben nah an der Vakuumbahn? Sind 45° noch am besten?',
    explanation3:
      'Was viel Masse je Fläche hat, spürt die Luft kaum. Bei leichten Dingen liegt der beste Winkel deutlich unter 45°, und es geht steiler hinab als hinauf.',
    question4:
      'Eine Bowlingkugel ist so groß wie der Fußball, hat aber eine Masse von {mass}. Sie startet in Luft mit {speed} unter {angle}. Schätze ihre Wurfweite.',
    explanation4:
      'Der Widerstand hat dieselbe Größenordnung, wirkt aber auf die 17-fache Masse. Zur Weite im Vakuum fehlen nur wenige Prozent.',
  },
});
