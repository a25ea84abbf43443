import { defineMessages } from '@/i18n/translator';

export const fallingTargetMessages = defineMessages({
  en: {
    title: 'The falling target',
    summary: 'The target lets go the moment you fire. Do you aim above it, at it or below it?',
    prerequisites:
      'The tangent of an angle, and that horizontal and vertical motion are independent. It follows well from “Dropped against fired”.',
    procedure:
      'Ask for hands first: above, at or below? Keep the count on the board. After step 1, let students try to break the result in step 2. Turning gravity down to 0 and back up is the quickest way to the explanation.',
    pitfalls:
      'Students tend to aim below, to meet the target on its way down, or above, as for a target that stays put; the feedback names the second. In step 3 they often take the target’s height above the ground in place of its height above the cannon.',
    discussion:
      'What would a camera falling beside the target see the shot do? Why does the trick fail with a shuttlecock?',
    question1:
      'A target hangs {targetx} away and {targety} up. It lets go at the moment you fire. At what angle must you aim?',
    explanation1:
      'Aim straight at it: tan θ = y / x. In a time t the shot drops ½ g t² below its line of aim, and the target falls exactly as far.',
    question2:
      'The cannon points straight at the target. Change the speed and gravity. Can you make it miss?',
    explanation2:
      'Only by being so slow that the ground gets in the way. Gravity moves the meeting point down, but it moves both alike.',
    question3:
      'Now the cannon stands {height} up. The target hangs {targetx} away and {targety} above the ground, and lets go as you fire. What angle hits it?',
    explanation3: 'Straight at it again. The rise is the target’s height less the cannon’s.',
    question4:
      'This target stays put, {targetx} away and {targety} up. The cannon is fixed at {angle}. How fast must you fire?',
    explanation4:
      'The line of aim passes x tan θ − y above the target. The shot must drop just that far, which gives t, and then v = x / (t cos θ).',
  },
  ko: {
    title: '떨어지는 과녁',
    summary: '발사하는 순간 과녁이 떨어집니다. 위, 정면, 아래 가운데 어디를 겨눠야 할까요?',
    prerequisites:
      '탄젠트, 그리고 수평 운동과 연직 운동이 서로 독립이라는 점. “떨어뜨린 공과 쏜 공” 다음에 하기 좋습니다.',
    procedure:
      '위, 정면, 아래 가운데 어디를 겨눌지 먼저 손을 들게 하고 칠판에 적어 두세요. 문항 1을 푼 뒤 문항 2에서 반례를 찾아보게 합니다. 중력을 0으로 줄였다가 다시 키워 보는 것이 이해에 이르는 가장 빠른 길입니다.',
    pitfalls:
      '떨어지는 과녁을 맞히려고 아래를 겨누거나, 고정된 과녁처럼 위를 겨누기 쉽습니다. 뒤의 경우는 피드백이 짚어 줍니다. 문항 3에서는 대포에서 잰 높이 대신 지면에서 잰 높이를 쓰기 쉽습니다.',
    discussion:
      '과녁과 함께 떨어지는 카메라에는 포탄의 운동이 어떻게 찍힐까요? 셔틀콕으로는 왜 이 방법이 통하지 않을까요?',
    question1:
      '과녁이 {targetx} 앞, 높이 {targety}에 매달려 있다가 발사하는 순간 떨어집니다. 어떤 각도로 겨눠야 할까요?',
    explanation1:
      '과녁을 똑바로 겨누면 됩니다(tan θ = y / x). 시간 t 동안 포탄은 조준선에서 ½ g t²만큼 처지고, 과녁도 똑같은 거리만큼 떨어집니다.',
    question2: '대포가 과녁을 똑바로 겨누고 있습니다. 속력과 중력을 바꿔 보세요. 빗나가게 할 수 있나요?',
    explanation2:
      '너무 느려서 먼저 땅에 닿을 때만 빗나갑니다. 중력은 만나는 지점을 낮출 뿐, 둘을 똑같이 끌어내립니다.',
    question3:
      '이번에는 대포가 높이 {height}에 있습니다. 과녁은 {targetx} 앞, 지면에서 {targety} 높이에 있다가 발사하는 순간 떨어집니다. 어떤 각도로 쏘아야 할까요?',
    explanation3: '이번에도 똑바로 겨눕니다. 높이 차는 과녁의 높이에서 대포의 높이를 뺀 값입니다.',
    question4:
      '이 과녁은 {targetx} 앞, 높이 {targety}에 고정되어 있습니다. 대포의 각도는 {angle}입니다. 어떤 속력으로 쏘아야 할까요?',
    explanation4:
      '조준선은 과녁보다 x tan θ − y만큼 위를 지납니다. 포탄이 꼭 그만큼 처지는 시간 t를 구하면 v = x / (t cos θ)입니다.',
  },
  de: {
    title: 'Das fallende Ziel',
    summary: 'Das Ziel fällt, sobald du schießt. Zielst du darüber, darauf oder darunter?',
    prerequisites:
      'Der Tangens und die Unabhängigkeit von waagerechter und senkrechter Bewegung. Passt gut nach „Fallen gelassen oder geschossen“.',
    procedure:
      'Lass zuerst abstimmen: darüber, darauf oder darunter? Halte das Ergebnis an der Tafel fest. Nach Schritt 1 sucht die Klasse in Schritt 2 ein Gegenbeispiel. Am schnellsten führt es zur Erklärung, g auf 0 und wieder hoch zu stellen.',
    pitfalls:
      'Viele zielen darunter, um das Ziel im Fall abzufangen, oder darüber wie bei einem ruhenden Ziel; Letzteres benennt die Rückmeldung. In Schritt 3 wird oft die Höhe über dem Boden statt der Höhe über der Kanone benutzt.',
    discussion:
      'Was sähe eine Kamera, die neben dem Ziel mitfällt? Warum klappt der Trick mit einem Federball nicht?',
    question1:
      'Ein Ziel hängt {targetx} entfernt in {targety} Höhe. Es fällt in dem Moment, in dem du schießt. Unter welchem Winkel musst du zielen?',
    explanation1:
      'Ziele genau darauf: tan θ = y / x. In der Zeit t sinkt der Schuss um ½ g t² unter die Ziellinie, und das Ziel fällt genauso weit.',
    question2:
      'Die Kanone zeigt genau auf das Ziel. Verändere Geschwindigkeit und Ortsfaktor. Schaffst du einen Fehlschuss?',
    explanation2:
      'Nur, wenn der Schuss so langsam ist, dass der Boden dazwischenkommt. Die Schwerkraft senkt den Treffpunkt, wirkt aber auf beide gleich.',
    question3:
      'Jetzt steht die Kanone in {height} Höhe. Das Ziel hängt {targetx} entfernt {targety} über dem Boden und fällt beim Schuss. Welcher Winkel trifft?',
    explanation3: 'Wieder genau darauf. Der Höhenunterschied ist die Höhe des Ziels minus die der Kanone.',
    question4:
      'Dieses Ziel bleibt hängen, {targetx} entfernt in {targety} Höhe. Die Kanone steht fest auf {angle}. Wie schnell musst du schießen?',
    explanation4:
      'Die Ziellinie verläuft x tan θ − y über dem Ziel. Genau so weit muss der Schuss sinken. Daraus folgt t und dann v = x / (t cos θ).',
  },
});
