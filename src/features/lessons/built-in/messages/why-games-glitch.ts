import { defineMessages } from '@/i18n/translator';

export const whyGamesGlitchMessages = defineMessages({
  en: {
    title: 'Why games glitch',
    summary: 'For programming classes: make a ball pass through a wall, then make it stick in one.',
    prerequisites: 'A game loop that moves things once a tick, and an if statement. No physics.',
    procedure:
      'Both sides run MiniPong’s ball with the same numbers. The left tests for overlap once a tick, as most first games do; the right uses the game’s own swept test. Let students break the left side before you explain anything, and have them step through the ticks to find where it goes wrong. Then let them look for the same faults in their own code.',
    pitfalls:
      'Students picture the ball gliding, when it only ever exists at the rings. They forget its own width in steps 3 and 4, which the feedback names. Tunnelling also depends on where the ticks happen to fall, so a faster ball may bounce where a slower one went through; steps 3 and 4 therefore start the ball at the worst place.',
    discussion:
      'Thicker walls, a speed limit and more ticks all hide tunnelling. What does each cost? Would reversing only when the ball is moving towards the wall cure the sticking? Would it cure the tunnelling?',
    question1:
      'Both balls obey the same sliders. Make the left one go through the wall, then step through the ticks to see how it did it.',
    explanation1:
      'The ball jumps from ring to ring. If no ring touches the wall, the overlap test never sees it. This is called tunnelling. The swept test checks the whole way between rings.',
    question2: 'The game moves the ball once a tick. With these numbers, how far does it jump each time?',
    explanation2: 'Distance per tick = speed ÷ tick rate.',
    question3:
      'What is the fastest speed at which the overlap test is sure to notice this wall, wherever the ticks fall?',
    explanation3:
      'A jump must be no longer than the wall’s thickness plus the ball’s diameter. Multiply that by the tick rate. Nudge the speed up and down to check.',
    question4: 'You want to keep this speed and this wall. What is the lowest tick rate that is safe?',
    explanation4:
      'Tick rate = speed ÷ (thickness + diameter). Every faster ball needs more ticks again, which is why games use swept tests.',
    question5:
      'This ball loses some speed in a bounce. Change the sliders until the left one gets stuck inside the wall. Why can it not get out?',
    explanation5:
      'It went in deeper than its slower step back. On the next tick it still overlaps, so it is reversed again, back into the wall, and so on for ever.',
  },
  ko: {
    title: '게임에 버그가 생기는 까닭',
    summary: '프로그래밍 수업용. 공이 벽을 뚫고 지나가게, 또 벽에 끼이게 만들어 봅니다.',
    prerequisites: '틱마다 물체를 옮기는 게임 루프와 if 문. 물리 지식은 필요 없습니다.',
    procedure:
      '양쪽 모두 미니퐁의 공을 같은 수치로 움직입니다. 왼쪽은 처음 만드는 게임이 흔히 그렇듯 틱마다 겹침을 검사하고, 오른쪽은 실제 게임의 경로 검사를 씁니다. 설명하기 전에 학생들이 왼쪽을 직접 고장 내 보고, 틱을 하나씩 넘기며 어디서 잘못되는지 찾게 하세요. 그다음 자기 코드에서 같은 결함을 찾아보게 합니다.',
    pitfalls:
      '학생들은 공이 미끄러지듯 움직인다고 생각하지만 공은 동그라미가 찍힌 곳에만 존재합니다. 문항 3과 4에서는 공의 폭을 빠뜨리기 쉬우며, 피드백이 이를 짚어 줍니다. 터널링은 틱이 어디에 찍히느냐에도 달려 있어 더 빠른 공이 오히려 튕기기도 합니다. 그래서 문항 3과 4에서는 공이 가장 불리한 위치에서 출발합니다.',
    discussion:
      '벽을 두껍게 하거나, 속력을 제한하거나, 틱을 늘리면 터널링이 가려집니다. 각각의 대가는 무엇일까요? 공이 벽을 향할 때만 방향을 바꾸면 끼임이 사라질까요? 터널링은요?',
    question1:
      '두 공은 같은 슬라이더를 따릅니다. 왼쪽 공이 벽을 뚫고 지나가게 한 뒤, 틱을 하나씩 넘기며 까닭을 찾아보세요.',
    explanation1:
      '공은 동그라미에서 동그라미로 건너뜁니다. 벽에 닿는 동그라미가 없으면 겹침 검사는 벽을 보지 못합니다. 이것을 터널링이라고 합니다. 경로 검사는 그 사이를 모두 확인합니다.',
    question2: '게임은 틱마다 공을 한 번 옮깁니다. 아래 수치라면 공은 한 번에 얼마나 건너뛸까요?',
    explanation2: '틱당 이동 거리 = 속력 ÷ 틱 빈도입니다.',
    question3: '틱이 어디에 찍히든 겹침 검사가 이 벽을 반드시 알아채는 가장 빠른 속력은 얼마일까요?',
    explanation3:
      '한 번에 건너뛰는 거리가 벽 두께와 공 지름의 합을 넘지 않아야 합니다. 그 합에 틱 빈도를 곱하세요. 속력을 조금씩 바꿔 확인해 보세요.',
    question4: '이 속력과 이 벽을 그대로 쓰고 싶습니다. 안전한 가장 낮은 틱 빈도는 얼마일까요?',
    explanation4:
      '틱 빈도 = 속력 ÷ (두께 + 지름)입니다. 공이 빨라질 때마다 틱이 더 필요하므로 게임에서는 경로 검사를 씁니다.',
    question5:
      '이 공은 튕길 때 속력을 조금 잃습니다. 왼쪽 공이 벽 속에 끼일 때까지 슬라이더를 바꿔 보세요. 왜 빠져나오지 못할까요?',
    explanation5:
      '느려진 한 걸음보다 더 깊이 들어갔기 때문입니다. 다음 틱에도 겹쳐 있으니 방향이 또 바뀌어 벽 안쪽을 향하고, 이것이 끝없이 되풀이됩니다.',
  },
  de: {
    title: 'Warum Spiele glitchen',
    summary: 'Für den Informatikunterricht: Bring einen Ball durch eine Wand und lass ihn darin stecken.',
    prerequisites:
      'Eine Spielschleife, die alles einmal pro Tick bewegt, und eine if-Anweisung. Keine Physik.',
    procedure:
      'Auf beiden Seiten fliegt der Ball aus MiniPong mit denselben Werten. Links wird wie in den meisten ersten Spielen einmal pro Tick auf Überlappung geprüft, rechts läuft der Sweep-Test des Spiels. Lass die Klasse die linke Seite kaputt machen, bevor du etwas erklärst, und den Fehler Tick für Tick suchen. Danach suchen alle dieselben Fehler im eigenen Code.',
    pitfalls:
      'Man stellt sich einen gleitenden Ball vor, dabei gibt es ihn nur an den Ringen. In den Schritten 3 und 4 wird seine Breite vergessen; die Rückmeldung benennt das. Das Tunneln hängt auch davon ab, wohin die Ticks fallen: Ein schnellerer Ball kann abprallen, wo ein langsamerer durchflog. Die Schritte 3 und 4 starten ihn deshalb an der ungünstigsten Stelle.',
    discussion:
      'Dickere Wände, ein Tempolimit und mehr Ticks verdecken das Tunneln. Was kostet jedes davon? Hilft es gegen das Steckenbleiben, nur umzukehren, wenn der Ball auf die Wand zufliegt? Und gegen das Tunneln?',
    question1:
      'Beide Bälle folgen denselben Reglern. Bring den linken durch die Wand und sieh dir Tick für Tick an, wie er das geschafft hat.',
    explanation1:
      'Der Ball springt von Ring zu Ring. Berührt kein Ring die Wand, bemerkt der Überlappungstest sie nie. Das heißt Tunneln. Der Sweep-Test prüft den ganzen Weg dazwischen.',
    question2: 'Das Spiel bewegt den Ball einmal pro Tick. Wie weit springt er mit diesen Werten jedes Mal?',
    explanation2: 'Strecke pro Tick = Tempo ÷ Tickrate.',
    question3:
      'Bis zu welchem Tempo bemerkt der Überlappungstest diese Wand sicher, egal, wohin die Ticks fallen?',
    explanation3:
      'Ein Sprung darf nicht länger sein als Wanddicke plus Balldurchmesser. Multipliziere das mit der Tickrate. Verändere das Tempo ein wenig, um es zu prüfen.',
    question4: 'Du willst dieses Tempo und diese Wand behalten. Welche Tickrate ist gerade noch sicher?',
    explanation4:
      'Tickrate = Tempo ÷ (Dicke + Durchmesser). Jeder schnellere Ball braucht wieder mehr Ticks. Darum nutzen Spiele Sweep-Tests.',
    question5:
      'Dieser Ball verliert beim Abprall Tempo. Verändere die Regler, bis der linke in der Wand stecken bleibt. Warum kommt er nicht heraus?',
    explanation5:
      'Er ist tiefer eingedrungen, als sein langsamerer Rückschritt reicht. Im nächsten Tick überlappt er noch, wird wieder umgedreht, zurück in die Wand, und immer so weiter.',
  },
});
