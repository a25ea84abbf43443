import { describe, expect, it, vi } from 'vitest';
import { CanvasSurface } from '@/rendering/canvas-surface';
import { missileGame } from '@/games/missile/game';
import { SELECT_UPGRADE } from '@/games/missile/rules/commands';
import { getBriefing } from '@/games/missile/format';
import { createMockCanvas } from '../../support/mock-canvas';
import { runUntil, createSimulation } from '../../support/missile/simulation';
import { createRangeFromOne } from '../../support/missile/trials';

function createTextRecorder(language) {
  const surface = new CanvasSurface(createMockCanvas());
  surface.beginFrame(missileGame.getWorldSize(), missileGame.getWorldSize(), 'light');
  const { context, theme } = surface;
  const frame = Object.assign(surface, { language, interpolationAlpha: 0.5, pointerPosition: null });
  const texts = [];
  const recordText = (text) => texts.push(text);
  const effects = {
    theme,
    language,
    announce: recordText,
    showFloatingText: recordText,
    playSound() {},
    emitParticles() {},
    shakeScreen() {},
    startSlowMotion() {},
  };
  return {
    texts,
    playAndRecord: (simulation, commandSource, shouldStop) => {
      const emit = (event) => missileGame.handleEvent(simulation.state, event, effects);
      while (!shouldStop(simulation.state) && simulation.advance(commandSource(simulation.state), emit)) {
        if (simulation.tick % 150 !== 0) continue;
        missileGame.draw(simulation.state, { ...frame, time: simulation.tick / 120, drawEffects() {} });
        texts.push(...context.texts.splice(0));
      }
      recordText(missileGame.describeState(simulation.state, language));
    },
  };
}

describe('rendering and announcements', () => {
  it.each(['en', 'ko', 'de'])('produce valid text for every wave, boss and defeat in %s', (language) => {
    const consoleErrorSpy = vi.spyOn(console, 'error');
    const { texts, playAndRecord } = createTextRecorder(language);
    const simulation = createSimulation();
    playAndRecord(simulation, missileGame.getAutoplayCommands, ({ wave }) => wave > 21);
    playAndRecord(
      simulation,
      (state) => (state.phase === 'upgradeSelection' ? missileGame.getAutoplayCommands(state) : []),
      () => false,
    );
    playAndRecord(createSimulation({ mode: 'classic' }), missileGame.getAutoplayCommands, () => false);
    expect(simulation.isOver).toBe(true);
    expect(consoleErrorSpy).not.toHaveBeenCalled();
    expect(texts.filter((text) => /[{}]|undefined|NaN/.test(text))).toEqual([]);
    for (const wave of createRangeFromOne(21)) expect(texts).toContain(getBriefing(wave, language).hint);
  });

  it('announce the wave, each lost city and the highlighted upgrade', () => {
    const { texts, playAndRecord } = createTextRecorder('en');
    playAndRecord(
      createSimulation(),
      () => [],
      () => false,
    );
    expect(texts[0]).toMatch(/^Wave 1 of 20\. Rockets\. Aim/);
    expect(texts).toContain('City lost. 5 left.');
    expect(texts).toContainEqual(expect.stringMatching(/^Choose an upgrade\. .+: .+\.$/));
  });

  it('summarize a lost run', () => {
    const simulation = createSimulation({ level: 5 });
    runUntil(simulation, ({ phase }) => (phase === 'upgradeSelection' ? [[SELECT_UPGRADE, 0]] : []));
    expect(missileGame.describeState(simulation.state, 'en')).toMatch(/^The last city fell in wave 22\./);
  });
});
