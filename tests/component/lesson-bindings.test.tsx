import { screen, within } from '@testing-library/react';
import { expect, it } from 'vitest';
import { packLesson } from '@/features/lessons/codes/lesson-link';
import { CLIFF_QUERY, createLesson, createStep } from '../support/lessons/factories';
import { renderApp } from '../support/render-app';

const getGroup = (name) => screen.getByRole('group', { name });

async function openEditor(question) {
  const app = await renderApp(`/lessons/new?${CLIFF_QUERY}`);
  await app.user.click(await screen.findByLabelText('Question'));
  await app.user.paste(question);
  return app;
}

it('offers to bind each number, and previews the result as a student', async () => {
  const { user } = await openEditor('A 20-metre cliff, 25 metres a second, 35 deg above the horizontal.');
  expect(getGroup('Bound values')).toHaveTextContent('Every student gets your numbers.');
  for (const name of [/^Bind to Launch height/, /^Bind to Speed/, /^Bind to Angle/])
    await user.click(screen.getByRole('button', { name }));
  expect(getGroup('Bound values')).toHaveFocus();
  expect(screen.getByLabelText('Question')).toHaveValue(
    'A {height} cliff, {speed}, {angle} above the horizontal.',
  );
  expect(getGroup('Bound values')).toHaveTextContent('each student: Speed, Angle, Launch height.');

  const readPreview = () => within(getGroup('Student preview')).getByText(/cliff/).textContent;
  const firstQuestion = readPreview();
  await user.clear(screen.getByLabelText('Preview as student'));
  await user.keyboard('17{Enter}');
  expect(readPreview()).toMatch(/^A [\d.]+\sm cliff/);
  expect(readPreview()).not.toBe(firstQuestion);
});

it('reports an unknown placeholder, and a number that differs from the config', async () => {
  const { user } = await openEditor('From {hieght} at 30 m/s.');
  expect(screen.getByText(/shown as typed: \{hieght\}/)).toBeInTheDocument();
  expect(screen.getByText('“30 m/s” is not in the set-up.')).toBeInTheDocument();
  await user.click(screen.getByLabelText('Each student gets their own numbers'));
  expect(screen.getByText('“30 m/s” is not in the set-up.')).toBeInTheDocument();
});

it('previews different numbers in an added step', async () => {
  const { user } = await openEditor('Thrown at {speed}.');
  const readSpeed = () => within(getGroup('Student preview')).getByText('Speed').nextSibling.textContent;
  const firstSpeed = readSpeed();
  await user.click(screen.getByRole('button', { name: 'Add step' }));
  expect(readSpeed()).not.toBe(firstSpeed);
});

it('prints the numbers of an explore step', async () => {
  await renderApp('/lessons/range-and-angle/print');
  const [exploreStep] = within((await screen.findAllByRole('article'))[0]).getAllByRole('listitem');
  expect(exploreStep).toHaveTextContent(/Speed20\sm\/s/);
});

it('lists a falling target even if the teacher’s question omits it', async () => {
  const step = createStep('angle', 'speed=28&targetx=30&targety=18&falls=1', { question: 'Hit it.' });
  const { user } = await renderApp(`/lessons/do?l=${packLesson(createLesson(step))}`);
  await user.type(screen.getByLabelText('Class number'), '7{Enter}');
  expect(await screen.findByText('falls as you fire')).toBeInTheDocument();
});

it.each([
  {
    question: 'Take g = 10 m/s².',
    number: '10 m/s²',
    buttonName: /^Set Gravity to 10/,
    expectedAnswer: '79.76',
  },
  { question: 'Take g = 10.', number: '10', buttonName: /^Set Gravity to 10/, expectedAnswer: '79.76' },
  { question: 'At 108 km/h.', number: '108 km/h', buttonName: /^Set Speed to 30/, expectedAnswer: '108.9' },
  {
    question: 'Past a 120 m mast.',
    number: '120 m',
    buttonName: 'This number is unrelated',
    expectedAnswer: '81.05',
  },
])(
  'blocks sharing and printing until $number is resolved',
  async ({ question, number, buttonName, expectedAnswer }) => {
    const { user } = await openEditor(question);
    for (const name of ['Print', 'Share']) {
      await user.click(screen.getByRole('link', { name }));
      await screen.findByText(/before you share or print/);
      expect(screen.getByRole('alert')).toHaveTextContent(`“${number}” is not in the set-up.`);
      expect(screen.queryByLabelText(/Link for students|First class number/)).toBeNull();
    }
    await user.click(screen.getByRole('button', { name: buttonName }));
    expect(await screen.findByLabelText('Link for students')).toBeInTheDocument();
    await user.click(screen.getByRole('link', { name: 'Edit' }));
    expect(await screen.findByText(/With your numbers/)).toHaveTextContent(expectedAnswer);
    expect(screen.queryByRole('alert')).toBeNull();
  },
);
