import { cleanup, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { IDBFactory } from 'fake-indexeddb';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { packLesson } from '@/features/lessons/codes/lesson-link';
import { compileLesson } from '@/features/lessons/tasks/flight-task';
import { CLIFF_QUERY, createCode, createLesson, createStep } from '../support/lessons/factories';
import { renderApp } from '../support/render-app';

const lesson = createLesson(createStep('range', CLIFF_QUERY, { isRandomized: false }));
const getRoute = (linkedLesson) => `/lessons/do?l=${packLesson(linkedLesson)}`;
const findButton = (name) => screen.findByRole('button', { name });
const findLink = (name) => screen.findByRole('link', { name });

/** Reloads the app at `route` once pending writes have settled. */
async function openRoute(route) {
  const { BACKUP_COLLECTIONS } = await import('@/app/collections');
  await Promise.all(BACKUP_COLLECTIONS.map((collection) => collection.flush()));
  cleanup();
  return renderApp(route);
}

async function pasteInto(user, label, text) {
  await user.click(await screen.findByLabelText(label));
  await user.paste(text);
}

async function addFromLink(linkedLesson) {
  const app = await openRoute('/lessons');
  await pasteInto(
    app.user,
    'Add a lesson from its link',
    `https://school.example/#${getRoute(linkedLesson)}`,
  );
  await app.user.keyboard('{Enter}');
  return app;
}

async function enterStudentNumber() {
  const app = await openRoute(getRoute(lesson));
  await app.user.type(screen.getByLabelText('Class number'), '7{Enter}');
  return app;
}

async function submitAnswer({ user, run }, answer) {
  await user.type(await screen.findByLabelText(/Your prediction/), `${answer}{Enter}`);
  run(6);
  await user.click(await findButton('Get my code'));
  return screen.getByText(/^PA7-/).textContent;
}

function failWrites() {
  return vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });
}

afterEach(() => vi.restoreAllMocks());

describe('student records', () => {
  it('starts a new workbook under a used student number, and keeps the earlier one', async () => {
    const firstCode = await submitAnswer(await enterStudentNumber(), '81');
    const secondApp = await enterStudentNumber();
    await secondApp.user.click(await findButton('Start afresh'));
    expect(await submitAnswer(secondApp, '50')).not.toBe(firstCode);

    const { user } = await enterStudentNumber();
    const continueButtons = await screen.findAllByRole('button', { name: /^Continue 1 of 1 answered/ });
    expect(continueButtons).toHaveLength(2);
    await user.click(continueButtons[1]);
    await user.click(await findButton('Hand in'));
    expect(screen.getByText(firstCode)).toBeInTheDocument();
  });

  it('restores answers from a result code after storage is lost', async () => {
    const code = await submitAnswer(await enterStudentNumber(), '59.93');
    vi.stubGlobal('indexedDB', new IDBFactory());
    const { user } = await openRoute(getRoute(lesson));
    await user.click(screen.getByText('I have a result code'));
    for (const [text, message] of [
      [code.slice(0, -1), 'not one whole result code'],
      [createCode(compileLesson({ ...lesson, seed: 2 }), 7), 'from another lesson'],
    ]) {
      await user.type(screen.getByLabelText('Result code'), `${text}{Enter}`);
      expect(screen.getByRole('alert')).toHaveTextContent(message);
      await user.clear(screen.getByLabelText('Result code'));
    }
    await user.type(screen.getByLabelText('Result code'), `${code}{Enter}`);
    expect(await screen.findByRole('row', { name: /Range/ })).toHaveTextContent(
      '59.93 m Launch height ignored',
    );
    expect(screen.getByText(code)).toBeInTheDocument();
  });
});

describe('teacher records', () => {
  it('warns about release 1 codes for a question with an unbound number', async () => {
    const release1Code = createCode(compileLesson(createLesson(createStep('time', CLIFF_QUERY))), 17);
    const question = 'A stone leaves a 20-metre cliff at 25 metres a second, 35 deg above the horizontal';
    const { user } = await addFromLink(createLesson(createStep('time', CLIFF_QUERY, { question })));
    await pasteInto(user, 'Result codes', release1Code);
    expect(await screen.findByRole('table')).toHaveTextContent(/17.*Right/);
    expect(screen.getByRole('alert')).toHaveTextContent('Check these by hand');
  });

  it('warns if the names could be above or below their codes', async () => {
    const [firstCode, secondCode] = [7, 8].map((studentNumber) =>
      createCode(compileLesson(lesson), studentNumber),
    );
    const { user } = await addFromLink(lesson);
    await pasteInto(user, 'Result codes', `Class 9b\n${firstCode}\nAda\n${secondCode}\nCy`);
    expect(await screen.findByRole('alert')).toHaveTextContent('above or below their codes');
  });

  it('keeps an increased tolerance for earlier codes after the config changes', async () => {
    const { user } = await addFromLink(lesson);
    await pasteInto(
      user,
      'Result codes',
      createCode(compileLesson(lesson), 7, () => 85),
    );
    expect(await screen.findByRole('table')).toHaveTextContent('85.00 m Too high');
    await user.click(await findLink('Edit'));
    for (const [name, value] of [
      ['Tolerance', 10],
      ['Speed', 40],
    ]) {
      await user.type(await screen.findByRole('textbox', { name }), `{Control>}a{/Control}${value}{Enter}`);
    }
    await user.click(await findLink('Results'));
    expect(await screen.findByRole('table', { name: /Version of/ })).toHaveTextContent('85.00 m Right');
  });

  it('removes one step by a double click, and can undo two removals', async () => {
    const { user } = await addFromLink(
      createLesson(
        ...['range', 'time', 'height'].map((questionType) => createStep(questionType, CLIFF_QUERY)),
      ),
    );
    const countSteps = () => screen.getAllByRole('button', { name: /^Step \d/ }).length;
    await user.click(await findLink('Edit'));
    await user.dblClick(await findButton('Remove step'));
    expect(countSteps()).toBe(2);
    await user.keyboard('{Enter}');
    expect(countSteps()).toBe(1);
    (await findButton('Undo removal')).focus();
    await user.keyboard('{Enter}{Enter}');
    expect(countSteps()).toBe(3);
  });

  it('grades each code against the version that was shared, and restores that version', async () => {
    const { user } = await openRoute(`/lessons/new?${CLIFF_QUERY}`);
    const { unpackLesson, extractPackedLesson } = await import('@/features/lessons/codes/lesson-link');
    async function shareAndAnswer(studentNumber) {
      await user.click(await findLink('Share'));
      const link = (await screen.findByLabelText('Link for students')).value;
      return createCode(compileLesson(unpackLesson(extractPackedLesson(link))), studentNumber);
    }
    const oldCode = await shareAndAnswer(1);
    await user.click(await findLink('Edit'));
    await user.type(await screen.findByRole('textbox', { name: 'Speed' }), '{Control>}a{/Control}40{Enter}');
    const newCode = await shareAndAnswer(2);
    await user.click(await findLink('Results'));
    await pasteInto(user, 'Result codes', `${oldCode}\n${newCode}`);
    await screen.findByText('2 students marked.');
    expect(screen.getByRole('table', { name: /Version of/ })).toHaveTextContent(/1 1\/1.*Right/);
    expect(screen.getByRole('table', { name: /Current version/ })).toHaveTextContent(/2 1\/1.*Right/);

    await user.click(await findLink('Edit'));
    for (const expectedSpeed of ['25', '40']) {
      await user.click(await findButton('Restore'));
      expect(screen.getByRole('textbox', { name: 'Speed' })).toHaveValue(expectedSpeed);
    }
  });

  it.each([
    ['Use the link’s version', 'Reworded', 'Off the cliff'],
    ['Keep my version', 'Off the cliff', 'Reworded'],
  ])('adds no duplicate lesson for a reworded link: %s', async (choice, currentTitle, otherTitle) => {
    await addFromLink(lesson);
    const { user } = await addFromLink({ ...lesson, title: 'Reworded' });
    await user.click(await findButton(choice));
    await user.click(await findLink('Edit'));
    expect((await findButton('Restore')).closest('li')).toHaveTextContent(otherTitle);
    await openRoute('/lessons');
    const list = screen.getByRole('heading', { name: 'Your lessons' }).closest('section');
    expect(
      within(list)
        .getAllByRole('heading', { level: 3 })
        .map((node) => node.textContent),
    ).toEqual([currentTitle]);
    expect(within(list).getByRole('button', { name: 'Back up now' })).toBeInTheDocument();
  });

  it.each([
    ['Edit', 'Title', /^Everything is saved/],
    ['Results', 'Result codes', 'Saved on this device.'],
  ])('offers a backup download when a write fails in %s', async (tab, label, savedText) => {
    const { user } = await addFromLink(lesson);
    await user.click(await findLink(tab));
    const field = await screen.findByLabelText(label);
    const spy = failWrites();
    fireEvent.change(field, { target: { value: 'first' } });
    await within(document.querySelector('.lessons')).findByRole('button', { name: 'Download backup' });
    expect(screen.queryByText(savedText)).toBeNull();
    spy.mockRestore();
    fireEvent.change(field, { target: { value: 'second' } });
    await waitFor(() => expect(screen.getByText(savedText)).toHaveAttribute('data-status', 'saved'));
  });
});
