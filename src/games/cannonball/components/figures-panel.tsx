import { FlaskConical } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router-dom';
import type { SessionProps } from '@/games/manifest';
import { useAimValues, useSessionSample } from '@/hooks/use-session';
import { useLanguage } from '@/i18n/language';
import { formatFixed, formatPlain } from '@/i18n/numbers';
import { useTranslator } from '@/i18n/translator';
import { getLabRoute } from './lab-link';
import { WORLDS } from '../levels/worlds';
import { getAimFromValues } from '../rules/parameters';
import { getPlayerGun, type CannonballEvent, type CannonballState } from '../rules/state';
import { describeTargets, describeWind } from '../description';
import { playMessages } from '../messages/play';
import { formatAim, formatReportSentence } from '../format';

/** Returns the last three shots and the values needed to calculate a shot, one line each. */
function formatFigures(state: CannonballState, language: string): string[] {
  const t = playMessages(language);
  const formatValue = (value: number): string => formatPlain(value, language);
  const { air, density, mass, diameter, cd } = state.conditions;
  const { timeScale } = WORLDS[state.world];
  const dragValues = {
    density: formatValue(density),
    mass: formatValue(mass),
    diameter: formatValue(diameter),
    cd: formatValue(cd),
  };
  const shotLines = getPlayerGun(state).recentShots.map((shot) => {
    const { touchdown, report } = shot;
    const [range, time] = [touchdown?.range, touchdown?.time].map((value = 0) =>
      formatFixed(value, language, 2),
    );
    const touchdownText = touchdown && range && time ? t('touchdown', { range, time }) : '';
    return `${formatAim(state, shot, language)}: ${report ? formatReportSentence(report, language) : ''} ${touchdownText}`;
  });
  return [
    ...shotLines.toReversed(),
    ...describeTargets(state, language),
    `${t('originNote')} ${state.barrelLength ? t('barrel', { length: state.barrelLength }) : ''}`,
    `${describeWind(state, language)} ${air ? t('drag', dragValues) : ''}`,
    ...(timeScale === 1 ? [] : [t('timeScale', { timeScale: formatValue(timeScale) })]),
  ];
}

export function FiguresPanel({ session }: SessionProps<CannonballState, CannonballEvent>): ReactElement {
  const [t, language] = [useTranslator(playMessages), useLanguage()];
  const aim = getAimFromValues(useAimValues(session));
  const [isOpen, setIsOpen] = useState(false);
  // The sample key is constant during a flight, so that the panel does not render while a shell moves.
  const { labRoute, figureLines } = useSessionSample(
    session,
    ({ simulation, snapshot }) => (snapshot.canFastForward ? -1 : simulation.tick),
    ({ simulation: { state } }) => ({
      labRoute: getLabRoute(state, aim),
      figureLines: isOpen ? formatFigures(state, language) : [],
    }),
  );
  return (
    <>
      <Link className="button" to={labRoute}>
        <FlaskConical aria-hidden />
        {t('openInLab')}
      </Link>
      <details className="cannonball-figures" onToggle={({ currentTarget }) => setIsOpen(currentTarget.open)}>
        <summary>{t('figures')}</summary>
        <ul>
          {figureLines.map((line, index) => (
            <li key={`${index} ${line}`}>{line}</li>
          ))}
        </ul>
      </details>
    </>
  );
}
