import { screen, within } from '@testing-library/react';
import { describe, expect, it } from 'vitest';
import { packLesson } from '@/features/lessons/codes/lesson-link';
import { CLIFF_QUERY, createLesson, createStep } from '../support/lessons/factories';
import { renderApp } from '../support/render-app';

const createLessonRoute = (...steps) => `/lessons/do?l=${packLesson(createLesson(...steps))}`;
const getButton = (name) => screen.getByRole('button', { name });
const createFixedStep = (questionType, configQuery, changes) =>
  createStep(questionType, configQuery, { isRandomized: false, ...changes });

async function startLesson(studentNumber, route) {
  const app = await renderApp(route);
  await app.user.type(screen.getByLabelText('Class number'), `${studentNumber}{Enter}`);
  return app;
}

async function submitAnswer({ user, run }, inputText) {
  await user.type(await screen.findByLabelText(/Your prediction/), `${inputText}{Enter}`);
  run(6);
}

describe('student pages', () => {
  it.each([
    ['range', CLIFF_QUERY, /81[.,]|3\.9[56]|30\.[45]/],
    ['angle', CLIFF_QUERY, /35|32\.|34\.9/],
    ['speed', CLIFF_QUERY, /\b25\b|24\.9/],
  ])(
    'do not reveal the %s before an answer is submitted',
    async (questionType, configQuery, solutionPattern) => {
      await startLesson(
        7,
        createLessonRoute(
          createFixedStep(questionType, configQuery, { unlockedControls: ['speed', 'angle'] }),
        ),
      );
      const main = screen.getByRole('main');
      const labels = [...main.querySelectorAll('[aria-label], [aria-valuetext]')].map(
        (node) => node.getAttribute('aria-label') + node.getAttribute('aria-valuetext'),
      );
      expect(main.textContent + labels.join()).not.toMatch(solutionPattern);
      expect(
        within(main).queryByRole('button', { name: /^(Fire|Graphs|Table|Equations|Download|Save)/ }),
      ).toBeNull();
      expect(within(main).queryByRole('slider')).toBeNull();
    },
  );

  it('announce the misconception after the shot lands, and keep the first answer after a retry', async () => {
    const app = await startLesson('#7', createLessonRoute(createFixedStep('range', CLIFF_QUERY)));
    await app.user.type(screen.getByLabelText(/Your prediction/), '79,76 m{Enter}');
    expect(document.activeElement).toHaveTextContent('Here it goes');
    app.run(6);
    expect(document.activeElement).toHaveTextContent(/g taken as 10.*The answer is 81.05 m/);
    await app.user.click(getButton('Try again'));
    await submitAnswer(app, '81');
    await app.user.click(getButton('Get my code'));
    expect(screen.getByRole('row', { name: /Range/ })).toHaveTextContent(
      /79.76 m g taken as 10Solved on try 2/,
    );
  });

  it('reject a student number that is not an integer', async () => {
    await startLesson('7.5', createLessonRoute(createFixedStep('range', CLIFF_QUERY)));
    expect(screen.getByRole('alert')).toHaveTextContent('Class number');
  });

  it('grade a shot with zero flight time', async () => {
    const app = await startLesson(7, createLessonRoute(createFixedStep('angle', 'speed=20&angle=30')));
    await submitAnswer(app, '0');
    expect(screen.getByRole('heading', { name: 'Too low' })).toBeInTheDocument();
  });

  it('count no attempt for input that is not one number', async () => {
    const app = await startLesson(7, createLessonRoute(createFixedStep('range', CLIFF_QUERY)));
    await submitAnswer(app, '80 or 81');
    expect(screen.getByRole('alert')).toHaveTextContent('Type your prediction as one number, in m.');
    expect(screen.getByLabelText(/Your prediction/)).toHaveValue('80 or 81');
  });

  it('show only the unlocked controls and visible readouts', async () => {
    const app = await startLesson(
      7,
      createLessonRoute(
        createFixedStep('range', CLIFF_QUERY, {
          unlockedControls: ['angle'],
          hiddenReadouts: ['impactSpeed'],
        }),
      ),
    );
    await submitAnswer(app, '81');
    expect(screen.getByRole('slider', { name: 'Angle' })).toBeEnabled();
    expect(screen.queryByRole('slider', { name: 'Speed' })).toBeNull();
    expect(screen.getByText('Flight time')).toBeInTheDocument();
    expect(screen.queryByText('Impact speed')).toBeNull();
  });

  it('render markup in a question as text', async () => {
    await startLesson(
      7,
      createLessonRoute(createFixedStep('range', CLIFF_QUERY, { question: '<img src=x> $& {constructor}' })),
    );
    expect(screen.getByText('<img src=x> $& {constructor}')).toBeInTheDocument();
  });

  it.each([
    createLessonRoute(createFixedStep('range', CLIFF_QUERY)).slice(0, -9),
    '/lessons/do?lang=en&',
    '/lessons/do/falling-ta',
  ])('report %s as truncated', async (route) => {
    await renderApp(route);
    expect(screen.getByRole('alert')).toHaveTextContent('This link was cut off.');
  });

  it('report an unsolvable aim with drag: the first search on opening, a later one at its step', async () => {
    const [reachableStep, unreachableStep] = [20, 500].map((x) =>
      createFixedStep('angle', `speed=25&air=1&object=football&targetx=${x}`),
    );
    const rejectedApp = await renderApp(
      createLessonRoute(createFixedStep('range', CLIFF_QUERY), unreachableStep, reachableStep),
    );
    expect(screen.getByRole('alert')).toHaveTextContent('Step 2 has no answer');
    rejectedApp.unmount();

    const { user } = await startLesson(7, createLessonRoute(reachableStep, unreachableStep));
    await user.click(await screen.findByRole('button', { name: 'Step 2' }));
    expect(await screen.findByRole('alert')).toHaveTextContent('Step 2 has no answer');
  });

  it('step through the ticks of a ball that tunnels', async () => {
    const { user } = await startLesson(7, '/lessons/do/why-games-glitch');
    await user.type(screen.getByRole('textbox', { name: 'Speed' }), '{Control>}a{/Control}1650{Enter}');
    const [overlapPanel, sweptPanel] = [/Overlap test/, 'Swept test'].map((name) =>
      screen.getByRole('region', { name }),
    );
    expect(overlapPanel).toHaveTextContent('Went through the wall');
    expect(sweptPanel).toHaveTextContent('Bounced');
    await user.click(getButton('Previous tick'));
    expect(overlapPanel).toHaveTextContent('x = 240.0, no collision');
    expect(sweptPanel).toHaveTextContent('x = 144.0, collision');
  });
});

describe('teacher pages', () => {
  it('do not share a lesson with an unsolvable step', async () => {
    const { user } = await renderApp('/lessons/new?speed=5&angle=30&targetx=100');
    expect(screen.getByRole('alert')).toHaveTextContent('the target is out of reach');
    await user.click(screen.getByRole('link', { name: 'Share' }));
    expect(await screen.findByRole('alert')).toHaveTextContent('Step 1 has no answer');
  });

  it('reorder steps, and undo a removal', async () => {
    const { user } = await renderApp(`/lessons/new?${CLIFF_QUERY}`);
    await user.type(screen.getByLabelText('Question'), 'A');
    await user.click(getButton('Add step'));
    await user.type(screen.getByLabelText('Question'), 'B');
    await user.click(getButton('Move step earlier'));
    await user.click(getButton('Remove step'));
    expect(screen.getByLabelText('Question')).toHaveValue('A');
    await user.click(getButton('Undo removal'));
    expect(getButton('Step 1')).toHaveAttribute('aria-current', 'true');
    expect(screen.getByLabelText('Question')).toHaveValue('B');
  });

  it('undo a removal after a visit to the preview', async () => {
    const { user } = await renderApp(`/lessons/new?${CLIFF_QUERY}`);
    await user.click(getButton('Add step'));
    await user.type(screen.getByLabelText('Question'), 'B');
    getButton('Remove step').focus();
    await user.keyboard('{Enter}');
    await user.click(screen.getByRole('link', { name: 'Preview' }));
    await user.click(await screen.findByRole('link', { name: 'Leave preview' }));
    await user.click(await screen.findByRole('button', { name: 'Undo removal' }));
    expect(screen.getByLabelText('Question')).toHaveValue('B');
  });

  it('do not carry a removed step’s unsaved text into the next step', async () => {
    const { user } = await renderApp(`/lessons/new?${CLIFF_QUERY}`);
    await user.click(getButton('Add step'));
    await user.type(screen.getByLabelText('Question'), 'B');
    await user.click(getButton('Step 1'));
    await user.click(screen.getByLabelText('Question'));
    await user.paste('A'.repeat(2001));
    await user.click(getButton('Remove step'));
    expect(screen.getByLabelText('Question')).toHaveValue('B');
  });

  it('reject a pasted link that is not a lesson link', async () => {
    const { user } = await renderApp('/lessons');
    await user.type(
      screen.getByLabelText('Add a lesson from its link'),
      'school.example/#/lab?speed=5{Enter}',
    );
    expect(screen.getByRole('alert')).toHaveTextContent('That is not a lesson’s link.');
  });

  it('import, copy and delete a lesson', async () => {
    const { user } = await renderApp('/lessons');
    await user.click(screen.getByLabelText('Add a lesson from its link'));
    await user.paste(`https://school.example/#${createLessonRoute(createFixedStep('range', CLIFF_QUERY))}`);
    await user.click(getButton('Add'));
    await user.click(await screen.findByRole('link', { name: 'All lessons' }));
    await user.click(await screen.findByRole('button', { name: 'Make a copy' }));
    await user.click(within(screen.getByRole('group', { name: 'Off the cliff' })).getByText('Delete'));
    await user.click(within(screen.getByRole('dialog')).getByText('Delete'));
    expect(
      screen.getAllByRole('heading', { name: /Off the cliff/ }).map((heading) => heading.textContent),
    ).toEqual(['Off the cliff (copy)']);
  });
});
