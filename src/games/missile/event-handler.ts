import { PALETTES } from '@/rendering/palette';
import type { Effects, Sound } from '@/engine/presentation';
import { formatFixed } from '@/i18n/numbers';
import { getRequiredItem } from '@/math/required-item';
import { clamp, type Vector } from '@/math/vector';
import { playMessages } from './messages/play';
import { upgradeMessages } from './messages/upgrades';
import { countStandingCities, getRoofPosition } from './rules/cities';
import { FIELD_SIZE, ROOF_Y } from './rules/field';
import type { MissileEvent, MissileEnemyKind, MissileState } from './rules/state';
import { SOUNDS } from './sounds';
import { getBriefing, formatOffer, formatWaveLabel } from './format';
import { getComboPlaybackRate, getStereoPan } from '@/audio/sound-parameters';

const EVENT_SOUNDS: Partial<Record<MissileEvent['type'], Sound>> = {
  waveStarted: SOUNDS.waveStart,
  shotFired: SOUNDS.launch,
  shotDetonated: SOUNDS.detonation,
  outOfAmmo: SOUNDS.click,
  streakEnded: SOUNDS.click,
  lowAmmo: SOUNDS.warning,
  ammoRegenerated: SOUNDS.tick,
  ammoSalvaged: SOUNDS.tick,
  highlightMoved: SOUNDS.tick,
  countdown: SOUNDS.tick,
  targetLocked: SOUNDS.targetLock,
  salvoSpawned: SOUNDS.salvoSpawn,
  raidersReleased: SOUNDS.raiderRelease,
  diveStarted: SOUNDS.hawkDive,
  hitBlocked: SOUNDS.blockedHit,
  domeHit: SOUNDS.blockedHit,
  groundHit: SOUNDS.groundHit,
  cityLost: SOUNDS.destruction,
  bossHit: SOUNDS.bossHit,
  bossDefeated: SOUNDS.destruction,
  bossEscaped: SOUNDS.warning,
  crateCollected: SOUNDS.chime,
  waveCleared: SOUNDS.chime,
  upgradeSelected: SOUNDS.chime,
};

function getEventPosition(state: MissileState, event: MissileEvent): Vector {
  if ('cityIndex' in event) return getRoofPosition(event.cityIndex);
  return 'x' in event ? { x: event.x, y: event.y } : { x: state.gun.x, y: ROOF_Y - 60 };
}

function playEventSound(state: MissileState, event: MissileEvent, effects: Effects): void {
  const pan =
    'x' in event || 'cityIndex' in event
      ? getStereoPan(getEventPosition(state, event).x, FIELD_SIZE.width)
      : 0;
  const sound = EVENT_SOUNDS[event.type];
  if (sound) effects.playSound(sound, 1, pan);
  if (event.type === 'enemyKilled')
    effects.playSound(
      SOUNDS.kill,
      getComboPlaybackRate(Math.max(event.chainLength, Math.ceil(state.streak / 2))),
      pan,
    );
  if (event.type === 'tallyAdvanced') effects.playSound(SOUNDS.tick, getComboPlaybackRate(event.step));
  if (event.type === 'gameOver') effects.playSound(state.isClassic ? SOUNDS.chime : SOUNDS.gameOver);
}

function emitDebris(kind: MissileEnemyKind, position: Vector, effects: Effects): void {
  const { red, green, iron, teal, purple, pink, orange, wood, yellow, blue } = PALETTES[effects.theme];
  const raiderColors = {
    rocket: red,
    pod: green,
    bomb: iron,
    saucer: teal,
    bat: purple,
    knight: pink,
    hawk: orange,
  };
  const color = { ...raiderColors, crate: wood, balloon: red, kite: teal, glider: blue }[kind];
  const shape = kind === 'hawk' || kind === 'bat' ? 'feather' : 'chip';
  effects.emitParticles({
    ...position,
    shape,
    count: 6,
    colors: [color, color, yellow],
    speed: 240,
    size: 5.5,
    lifetimeSeconds: 0.7,
    gravity: 300,
  });
}

function playVisualEffects(event: MissileEvent, position: Vector, effects: Effects): void {
  const { stone, iron, yellow, orange, blue, pink, green, soil } = PALETTES[effects.theme];
  const emitChips = (count: number, speed: number, ...colors: string[]): void =>
    effects.emitParticles({
      ...position,
      shape: 'chip',
      count,
      colors,
      speed,
      size: 6,
      lifetimeSeconds: 0.5 + count / 50,
      gravity: 380,
    });
  const emitSmoke = (count: number, size: number, ...colors: string[]): void =>
    effects.emitParticles({
      ...position,
      shape: 'puff',
      count,
      colors,
      speed: size * 11,
      size,
      lifetimeSeconds: size / 16,
      direction: 90,
      spread: 170,
    });
  if (event.type === 'enemyKilled') emitDebris(event.kind, position, effects);
  if (event.type === 'crateCollected') emitDebris('crate', position, effects);
  if (event.type === 'shotFired') emitSmoke(3, 6, stone);
  if (event.type === 'groundHit') emitSmoke(4, 9, soil, stone);
  if (event.type === 'hitBlocked' || event.type === 'bossHit') emitChips(5, 260, stone, yellow);
  if (event.type === 'domeHit') emitChips(12, 240, blue);
  if (event.type === 'cityLost') {
    emitSmoke(10, 17, iron, stone, orange);
    emitChips(16, 340, stone, yellow, orange);
    effects.shakeScreen(9);
    effects.startSlowMotion(0.3, 0.22);
  }
  if (event.type === 'bossDefeated') {
    emitSmoke(10, 26, yellow, orange, stone);
    emitChips(50, 520, yellow, pink, blue, green);
    effects.shakeScreen(14);
    effects.startSlowMotion(0.2, 0.6);
  }
}

function formatFloatingText(event: MissileEvent, language: string): string | undefined {
  const t = playMessages(language);
  const formatPoints = (points: number): string => `+${formatFixed(points, language)}`;
  switch (event.type) {
    case 'chainEnded':
      return event.chainLength < 3
        ? formatPoints(event.points)
        : `${t('chain', { chainLength: event.chainLength })} ${formatPoints(event.points)}`;
    case 'crateCollected':
      return t('ammoGained', { shotCount: event.shotCount });
    case 'bossDefeated':
      return `${t('bossDefeated')} ${formatPoints(event.points)}`;
    case 'outOfAmmo':
    case 'streakEnded':
    case 'citiesSheltered':
    case 'bossEscaped':
      return t(event.type);
    default:
      return undefined;
  }
}

function formatAnnouncement(state: MissileState, event: MissileEvent, language: string): string | undefined {
  const t = playMessages(language);
  const { wave, tally, offeredUpgrades } = state;
  const formatHighlightedOffer = (): string =>
    formatOffer(state, getRequiredItem(offeredUpgrades, state.highlightIndex), language);
  switch (event.type) {
    case 'waveStarted': {
      const { title, hint } = getBriefing(wave, language);
      return state.isClassic ? undefined : `${formatWaveLabel(wave, language)}. ${title}. ${hint}`;
    }
    case 'cityLost':
      return t('cityLost', { cityCount: countStandingCities(state) });
    case 'lowAmmo':
      return t('shotsLeft', { ammo: state.gun.ammo });
    case 'countdown':
      return event.seconds === 10 ? t('timeLeft', { seconds: 10 }) : undefined;
    case 'waveCleared':
      return `${t('waveCleared', { wave })} ${t('citiesStanding', { cityCount: tally.cityCount })} ${t('bonus')} ${tally.points}.`;
    case 'upgradesOffered':
      return `${upgradeMessages(language)('pickerHeading')}. ${formatHighlightedOffer()}`;
    case 'highlightMoved':
      return formatHighlightedOffer();
    case 'chainEnded':
    case 'streakEnded':
      return undefined;
    default:
      return formatFloatingText(event, language);
  }
}

export function handleEvent(state: MissileState, event: MissileEvent, effects: Effects): void {
  const position = getEventPosition(state, event);
  playEventSound(state, event, effects);
  playVisualEffects(event, position, effects);
  const floatingText = formatFloatingText(event, effects.language);
  const margin = (floatingText?.length ?? 0) * 8;
  if (floatingText)
    effects.showFloatingText(floatingText, {
      x: clamp(position.x, margin, FIELD_SIZE.width - margin),
      y: Math.max(96, position.y - 24),
    });
  const announcement = formatAnnouncement(state, event, effects.language);
  if (announcement) effects.announce(announcement);
}
