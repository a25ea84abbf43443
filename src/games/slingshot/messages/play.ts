import { defineMessages } from '@/i18n/translator';

export const playMessages = defineMessages({
  en: {
    speed: 'Speed',
    angle: 'Angle',
    gravity: 'Gravity',
    farm: 'Farmyard',
    canyon: 'Powder Canyon',
    peak: 'Frosty Peak',
    goal: 'Find the weak point and turn every chicken to feathers. Do it in {par, plural, one {one shot} other {# shots}} for three stars.',
    classicGoal: 'Turn the chicken to feathers. The longer your shot stays in the air, the more it scores.',
    speedKeys: 'Pull the band',
    angleKeys: 'Aim',
    fireKey: 'Fire; again in mid-air for the trick',
    fastForwardKey: 'Fast-forward',
    pointerInstructions: 'Drag back from anywhere and let go. Tap in mid-air for a vegetable’s trick.',
    dragHint: 'Pull back and let go',
    releaseHint: 'Let go to fire, or slide back to cancel',
    abilityHint:
      '{ammo, select, peas {Pea pod: tap in mid-air to split} carrot {Carrot: tap in mid-air to dash} other {Pumpkin: tap in mid-air to dive}}',
    abilityPrompt: 'Tap or fire to {ammo, select, peas {split} carrot {dash} other {dive}}!',
    impactPosition: 'The shot struck {distance} m away and {height} m up.',
    missed: 'The shot flew past everything.',
    remainingChickens:
      '{count, plural, one {One chicken is left,} other {# chickens are left, the nearest}} {distance} m away and {height} m up.',
    remainingShots:
      '{count, plural, one {One shot} other {# shots}} left. Next: {ammo, select, potato {potato} peas {pea pod} carrot {carrot} other {pumpkin}}.',
    won: 'Cleared in {shotCount, plural, one {one shot} other {# shots}} (par {par}).{bonus, plural, =0 {} other { Spare shots add # points.}}',
    lost: 'Out of vegetables, with {count, plural, one {one chicken} other {# chickens}} still clucking.',
  },
  ko: {
    speed: '속력',
    angle: '각도',
    gravity: '중력',
    farm: '농장',
    canyon: '화약 협곡',
    peak: '서리 봉우리',
    goal: '약점을 찾아 닭을 모두 깃털로 만드세요. {par}발 안에 끝내면 별 세 개입니다.',
    classicGoal: '닭을 깃털로 만드세요. 공중에 오래 떠 있다가 맞힐수록 점수가 높습니다.',
    speedKeys: '고무줄 당기기',
    angleKeys: '조준',
    fireKey: '발사, 공중에서 한 번 더 누르면 특기',
    fastForwardKey: '빨리 감기',
    pointerInstructions: '아무 데서나 뒤로 끌었다가 놓으세요. 날아가는 동안 누르면 채소가 특기를 씁니다.',
    dragHint: '뒤로 당겼다가 놓으세요',
    releaseHint: '놓으면 발사, 제자리로 돌리면 취소',
    abilityHint:
      '{ammo, select, peas {완두콩: 공중에서 누르면 갈라집니다} carrot {당근: 공중에서 누르면 돌진합니다} other {호박: 공중에서 누르면 내리꽂힙니다}}',
    abilityPrompt: '지금 누르면 {ammo, select, peas {분열} carrot {돌진} other {급강하}}!',
    impactPosition: '거리 {distance} m, 높이 {height} m에 맞았습니다.',
    missed: '아무것도 맞히지 못하고 지나갔습니다.',
    remainingChickens:
      '닭이 {count}마리 남았습니다. 가장 가까운 닭은 거리 {distance} m, 높이 {height} m에 있습니다.',
    remainingShots:
      '{count}발 남았습니다. 다음은 {ammo, select, potato {감자} peas {완두콩} carrot {당근} other {호박}}입니다.',
    won: '{shotCount}발 만에 성공했습니다(기준 {par}발).{bonus, plural, =0 {} other { 남은 채소로 #점을 더 받았습니다.}}',
    lost: '채소가 다 떨어졌는데 닭이 {count}마리 남았습니다.',
  },
  de: {
    speed: 'Tempo',
    angle: 'Winkel',
    gravity: 'Schwerkraft',
    farm: 'Bauernhof',
    canyon: 'Pulverschlucht',
    peak: 'Frostgipfel',
    goal: 'Finde die Schwachstelle und lass bei allen Hühnern die Federn fliegen. Mit {par, plural, one {einem Schuss} other {# Schüssen}} gibt es drei Sterne.',
    classicGoal:
      'Lass die Federn fliegen. Je länger dein Schuss in der Luft bleibt, desto mehr Punkte bringt er.',
    speedKeys: 'Gummi spannen',
    angleKeys: 'Zielen',
    fireKey: 'Schießen; im Flug noch einmal für den Trick',
    fastForwardKey: 'Vorspulen',
    pointerInstructions:
      'Zieh irgendwo nach hinten und lass los. Tippe im Flug, damit das Gemüse seinen Trick zeigt.',
    dragHint: 'Zurückziehen und loslassen',
    releaseHint: 'Loslassen schießt, Zurückschieben bricht ab',
    abilityHint:
      '{ammo, select, peas {Erbsenschote: im Flug tippen zum Teilen} carrot {Karotte: im Flug tippen zum Sprinten} other {Kürbis: im Flug tippen zum Sturzflug}}',
    abilityPrompt: 'Jetzt tippen: {ammo, select, peas {Teilen} carrot {Sprint} other {Sturzflug}}!',
    impactPosition: 'Der Schuss traf in {distance} m Entfernung und {height} m Höhe.',
    missed: 'Der Schuss flog an allem vorbei.',
    remainingChickens:
      '{count, plural, one {Ein Huhn ist übrig,} other {# Hühner sind übrig, das nächste}} in {distance} m Entfernung und {height} m Höhe.',
    remainingShots:
      'Noch {count, plural, one {ein Schuss} other {# Schüsse}}. Als Nächstes: {ammo, select, potato {Kartoffel} peas {Erbsenschote} carrot {Karotte} other {Kürbis}}.',
    won: 'Mit {shotCount, plural, one {einem Schuss} other {# Schüssen}} geschafft (Par {par}).{bonus, plural, =0 {} other { Übrige Schüsse bringen # Punkte.}}',
    lost: 'Das Gemüse ist alle, und {count, plural, one {ein Huhn gackert} other {# Hühner gackern}} noch.',
  },
});
