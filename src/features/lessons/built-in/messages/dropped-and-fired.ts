import { defineMessages } from '@/i18n/translator';

export const droppedAndFiredMessages = defineMessages({
  en: {
    title: 'Dropped against fired',
    summary: 'One ball is dropped as another is fired level. Which lands first?',
    prerequisites: 'Free fall from rest, and distance = speed × time. No trigonometry.',
    procedure:
      'Start with two coins on the edge of a desk: flick one, nudge the other, and have the class listen for the landings. Then set step 1 without comment. In step 2, pause the flight and step through it so that students see the two balls level at every moment.',
    pitfalls:
      'The usual belief is that moving sideways holds a ball up, so students look for a way to use the speed in step 1. It plays no part. In the algebra the ½ in ½ g t² often goes missing, which the feedback names.',
    discussion:
      'A passenger drops a key in a moving train. What path do they see, and what does someone on the platform see? How fast would the level shot have to be for the curve of the Earth to matter?',
    question1:
      'From a tower {height} high, one ball is dropped just as another is fired level at {speed}. How long is the fired ball in the air?',
    explanation1:
      'Both start with no vertical speed, so both take t = √(2h / g). The speed across makes no difference.',
    question2:
      'Try to make the fired ball land later than the dropped one, using only the speed. Then tilt the cannon a little.',
    explanation2:
      'No speed will do it: the two balls are level with each other all the way down. Only a vertical part of the velocity changes the time.',
    question3: 'A ball rolls off a table {height} high at {speed}. How far from the table does it land?',
    explanation3:
      'The height gives the time, t = √(2h / g). The ball keeps its speed across for that time, so x = v t.',
    question4:
      'You fire level from {height} up. The target is on the ground, {targetx} out. How fast must you fire?',
    explanation4: 'The fall sets the time, whatever the speed. Divide the distance by that time.',
  },
  ko: {
    title: '떨어뜨린 공과 쏜 공',
    summary: '공 하나를 떨어뜨리는 순간 다른 공을 수평으로 쏩니다. 어느 쪽이 먼저 닿을까요?',
    prerequisites: '자유 낙하와 거리 = 속력 × 시간. 삼각비는 필요 없습니다.',
    procedure:
      '책상 끝에 동전 두 개를 놓고 하나는 튕기고 하나는 살짝 밀어, 떨어지는 소리를 듣게 하며 시작하세요. 그런 다음 설명 없이 문항 1을 풀게 합니다. 문항 2에서는 재생을 멈추고 조금씩 넘겨 보며 두 공의 높이가 늘 같음을 확인합니다.',
    pitfalls:
      '옆으로 움직이면 덜 떨어진다고 믿는 학생이 많아, 문항 1에서 속력을 어떻게든 식에 넣으려 합니다. 속력은 아무 상관이 없습니다. 계산에서는 ½ g t²의 ½을 자주 빠뜨리며, 피드백이 이를 짚어 줍니다.',
    discussion:
      '달리는 기차에서 승객이 열쇠를 떨어뜨립니다. 승객과 승강장에 선 사람은 각각 어떤 궤적을 볼까요? 지구가 둥글다는 점이 문제가 되려면 얼마나 빠르게 쏘아야 할까요?',
    question1:
      '높이 {height}의 탑에서 공 하나를 떨어뜨리는 순간, 다른 공을 {speed}의 속력으로 수평으로 쏩니다. 쏜 공은 공중에 얼마 동안 떠 있을까요?',
    explanation1:
      '두 공 모두 처음 연직 속도가 0이므로 t = √(2h / g)만큼 걸립니다. 수평 속력은 영향을 주지 않습니다.',
    question2: '속력만 바꿔서 쏜 공이 더 늦게 닿게 해 보세요. 그다음 대포를 조금 기울여 보세요.',
    explanation2:
      '속력을 아무리 바꿔도 두 공은 내내 같은 높이에 있습니다. 시간을 바꾸는 것은 속도의 연직 성분뿐입니다.',
    question3:
      '공이 높이 {height}의 탁자에서 {speed}의 속력으로 굴러떨어집니다. 탁자에서 얼마나 먼 곳에 떨어질까요?',
    explanation3: '높이에서 시간 t = √(2h / g)를 구합니다. 그동안 수평 속력은 그대로이므로 x = v t입니다.',
    question4:
      '높이 {height}에서 수평으로 쏩니다. 과녁은 {targetx} 앞의 지면에 있습니다. 어떤 속력으로 쏘아야 할까요?',
    explanation4: '시간은 속력과 상관없이 낙하 높이로 정해집니다. 거리를 그 시간으로 나누세요.',
  },
  de: {
    title: 'Fallen gelassen oder geschossen',
    summary: 'Eine Kugel fällt, eine zweite wird zugleich waagerecht abgeschossen. Welche landet zuerst?',
    prerequisites: 'Freier Fall und Strecke = Geschwindigkeit × Zeit. Keine Trigonometrie.',
    procedure:
      'Beginne mit zwei Münzen an der Tischkante: Schnippe die eine weg, stupse die andere an und lass die Klasse auf den Aufprall hören. Stelle dann Schritt 1 ohne Kommentar. Halte in Schritt 2 den Flug an und geh ihn schrittweise durch: Beide Kugeln sind stets auf gleicher Höhe.',
    pitfalls:
      'Viele glauben, die Seitwärtsbewegung halte eine Kugel oben, und wollen in Schritt 1 die Geschwindigkeit verwenden. Sie spielt keine Rolle. Beim Rechnen geht oft das ½ in ½ g t² verloren; die Rückmeldung benennt das.',
    discussion:
      'Jemand lässt im fahrenden Zug einen Schlüssel fallen. Welche Bahn sieht man im Zug, welche vom Bahnsteig? Wie schnell müsste der Schuss sein, damit die Erdkrümmung zählt?',
    question1:
      'Von einem {height} hohen Turm fällt eine Kugel. Zugleich wird eine zweite mit {speed} waagerecht abgeschossen. Wie lange ist die zweite in der Luft?',
    explanation1:
      'Beide starten ohne senkrechte Geschwindigkeit und brauchen t = √(2h / g). Die waagerechte Geschwindigkeit ändert daran nichts.',
    question2:
      'Versuche allein mit der Geschwindigkeit, die geschossene Kugel später landen zu lassen. Neige dann die Kanone ein wenig.',
    explanation2:
      'Keine Geschwindigkeit schafft das: Die Kugeln bleiben bis unten auf gleicher Höhe. Nur ein senkrechter Anteil ändert die Zeit.',
    question3:
      'Eine Kugel rollt mit {speed} von einem {height} hohen Tisch. Wie weit vom Tisch entfernt landet sie?',
    explanation3:
      'Aus der Höhe folgt die Zeit t = √(2h / g). So lange behält die Kugel ihre waagerechte Geschwindigkeit, also ist x = v t.',
    question4:
      'Du schießt waagerecht aus {height} Höhe. Das Ziel liegt {targetx} entfernt am Boden. Wie schnell musst du schießen?',
    explanation4:
      'Der Fall legt die Zeit fest, ganz gleich, wie schnell du schießt. Teile die Entfernung durch diese Zeit.',
  },
});
