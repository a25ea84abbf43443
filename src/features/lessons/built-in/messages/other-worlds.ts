import { defineMessages } from '@/i18n/translator';

export const otherWorldsMessages = defineMessages({
  en: {
    title: 'Other worlds',
    summary: 'Throws on the Moon, Mars and Jupiter: how time, height and range depend on g.',
    prerequisites: 'Flight time, height and range on level ground.',
    procedure:
      'Have students fill in a table of g against range in step 1, and find the rule themselves. Ask for a rough guess by scaling (“six times Earth’s”) before each calculation. Every world here is airless, so that only gravity changes.',
    pitfalls:
      'Students type 9.8 from habit, which the feedback names. Some believe that the Moon has no gravity, or that a heavier ball would change the result. In step 4 they often scale the speed with g, and not with its square root.',
    discussion:
      'Which sports would still work on the Moon, and how large would the pitch be? How could you measure g on a strange planet with a ball and a video camera?',
    question1: 'Fire, halve the gravity, and fire again. What happens to the range, the height and the time?',
    explanation1:
      'All three double: each is proportional to 1 / g. The path keeps its shape and only changes size.',
    question2:
      'On the Moon, g is {gravity}. An astronaut hits a golf ball at {speed} and {angle}. How long is it in flight?',
    explanation2: 't = 2 v sin θ / g, about six times as long as on Earth.',
    question3:
      'On Mars, g is {gravity}. A ball is thrown from {height} up, at {speed} and {angle}. How high above the ground does it get?',
    explanation3: 'It rises (v sin θ)² / 2g. Add the height that it started from.',
    question4:
      'On a platform in the clouds of Jupiter, g is {gravity}. How fast must you fire at {angle} to hit a target {targetx} away?',
    explanation4:
      'v = √(g x / sin 2θ). With 2.5 times Earth’s gravity you need only about 1.6 times the speed.',
  },
  ko: {
    title: '다른 천체에서',
    summary: '달, 화성, 목성에서 던지면 시간, 높이, 거리가 g에 따라 어떻게 달라질까요?',
    prerequisites: '평지에서의 비행 시간, 최고 높이, 수평 도달 거리.',
    procedure:
      '문항 1에서 g와 수평 도달 거리를 표로 정리해 규칙을 스스로 찾게 하세요. 계산하기 전에는 “지구의 여섯 배”처럼 비례로 어림해 보게 합니다. 중력만 달라지도록 모든 천체에 공기가 없다고 가정합니다.',
    pitfalls:
      '습관처럼 9.8을 넣는 실수는 피드백이 짚어 줍니다. 달에는 중력이 없다거나 공이 무거우면 결과가 달라진다고 믿는 학생도 있습니다. 문항 4에서는 속력이 g의 제곱근이 아니라 g에 비례한다고 생각하기 쉽습니다.',
    discussion:
      '달에서도 할 수 있는 운동 경기는 무엇이고 경기장은 얼마나 커야 할까요? 낯선 행성에서 공과 카메라만으로 g를 어떻게 잴 수 있을까요?',
    question1: '한 번 발사한 뒤 중력을 절반으로 줄여 다시 발사하세요. 거리, 높이, 시간은 어떻게 되나요?',
    explanation1: '셋 모두 1 / g에 비례하므로 두 배가 됩니다. 궤적은 모양은 그대로이고 크기만 달라집니다.',
    question2:
      '달의 중력 가속도는 {gravity}입니다. 우주 비행사가 골프공을 {speed}의 속력, {angle}의 각도로 칩니다. 비행 시간은 얼마일까요?',
    explanation2: 't = 2 v sin θ / g이며, 지구에서의 약 여섯 배입니다.',
    question3:
      '화성의 중력 가속도는 {gravity}입니다. 높이 {height}에서 공을 {speed}의 속력, {angle}의 각도로 던집니다. 지면에서 얼마나 높이 올라갈까요?',
    explanation3: '공은 (v sin θ)² / 2g만큼 올라갑니다. 여기에 처음 높이를 더하세요.',
    question4:
      '목성의 구름 위 발판에서 중력 가속도는 {gravity}입니다. {angle}의 각도로 {targetx} 앞의 과녁을 맞히려면 어떤 속력으로 쏘아야 할까요?',
    explanation4: 'v = √(g x / sin 2θ)입니다. 중력이 지구의 2.5배여도 속력은 약 1.6배면 됩니다.',
  },
  de: {
    title: 'Andere Welten',
    summary: 'Würfe auf Mond, Mars und Jupiter: wie Zeit, Höhe und Weite von g abhängen.',
    prerequisites: 'Flugzeit, Wurfhöhe und Wurfweite in der Ebene.',
    procedure:
      'Lass in Schritt 1 eine Tabelle mit g und Wurfweite anlegen und die Regel selbst finden. Verlange vor jeder Rechnung einen Überschlag („sechsmal so lang wie auf der Erde“). Alle Welten sind hier luftleer, damit sich nur die Schwerkraft ändert.',
    pitfalls:
      'Aus Gewohnheit wird 9,8 eingetippt; die Rückmeldung benennt das. Manche glauben, der Mond habe keine Schwerkraft oder ein schwererer Ball ändere das Ergebnis. In Schritt 4 wird die Geschwindigkeit oft mit g statt mit seiner Wurzel skaliert.',
    discussion:
      'Welche Sportarten gingen auf dem Mond noch, und wie groß wäre das Spielfeld? Wie misst man g auf einem fremden Planeten mit Ball und Videokamera?',
    question1:
      'Schieße, halbiere den Ortsfaktor und schieße noch einmal. Was geschieht mit Weite, Höhe und Zeit?',
    explanation1:
      'Alle drei verdoppeln sich, denn jede ist proportional zu 1 / g. Die Bahn behält ihre Form und ändert nur ihre Größe.',
    question2:
      'Auf dem Mond ist g = {gravity}. Ein Astronaut schlägt einen Golfball mit {speed} unter {angle}. Wie lange fliegt der Ball?',
    explanation2: 't = 2 v sin θ / g, etwa sechsmal so lange wie auf der Erde.',
    question3:
      'Auf dem Mars ist g = {gravity}. Ein Ball wird aus {height} Höhe mit {speed} unter {angle} geworfen. Wie hoch über den Boden kommt er?',
    explanation3: 'Er steigt um (v sin θ)² / 2g. Addiere die Abwurfhöhe.',
    question4:
      'Auf einer Plattform in den Wolken des Jupiter ist g = {gravity}. Wie schnell musst du unter {angle} schießen, um ein {targetx} entferntes Ziel zu treffen?',
    explanation4:
      'v = √(g x / sin 2θ). Bei 2,5-facher Erdschwere brauchst du nur etwa die 1,6-fache Geschwindigkeit.',
  },
});
