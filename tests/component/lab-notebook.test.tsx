import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import Papa from 'papaparse';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { clickButton, enterValue, getField, getResults } from '../support/lab-page';
import { renderApp } from '../support/render-app';

type App = Awaited<ReturnType<typeof renderApp>>;

const downloads = vi.hoisted((): Blob[] => []);
vi.mock('@/platform/download', () => ({
  downloadFile: (_: string, content: Blob) => downloads.push(content),
}));

afterEach(async () => {
  const { notebook } = await import('@/features/lab/notebook-store');
  await act(() => notebook.flush());
  downloads.length = 0;
  vi.useRealTimers();
});

const getNotebook = (): HTMLElement => screen.getByRole('region', { name: 'Notebook' });
const getShotNumbers = (): string[] =>
  within(getNotebook())
    .queryAllByRole('rowheader')
    .map((cell) => cell.textContent);

async function expectShotNumbers(...expected: (number | string)[]): Promise<void> {
  await waitFor(() => expect(getShotNumbers()).toEqual(expected.map(String)));
}

async function openNotebook(query = '', shotCount = 0): Promise<App> {
  const app = await renderApp(`/lab?${query}`);
  clickButton('Notebook');
  await screen.findByRole('button', { name: 'Clear notebook' });
  for (let index = 0; index < shotCount; index++)
    await app.user.click(screen.getByRole('button', { name: 'Fire' }));
  return app;
}

async function reloadNotebook(app: App): Promise<App> {
  const { notebook, notebookDeletions } = await import('@/features/lab/notebook-store');
  await act(() => Promise.all([notebook.flush(), notebookDeletions.flush()]));
  app.unmount();
  return openNotebook();
}

async function readDownload(buttonName: string): Promise<string> {
  clickButton(buttonName);
  await waitFor(() => expect(downloads).toHaveLength(1));
  return downloads.pop().text();
}

function seedRelease1Entry(id: string, number: number, label = ''): void {
  const value = { number, query: 'speed=25&angle=35', label };
  localStorage.setItem(`parabola-arcade/notebook/${id}`, JSON.stringify({ version: 1, value }));
}

describe('deletion', () => {
  test('a double click deletes one shot, although the second click hits the next delete button', async () => {
    await openNotebook('', 3);
    fireEvent.click(screen.getByRole('button', { name: 'Delete shot 3' }), { detail: 1 });
    fireEvent.click(screen.getByRole('button', { name: 'Delete shot 2' }), { detail: 2 });
    await expectShotNumbers(2, 1);
  });

  test('deletions are undone newest first, also after a reload', async () => {
    const app = await openNotebook('', 2);
    clickButton('Clear notebook');
    clickButton('Fire');
    await expectShotNumbers(3);
    clickButton('Delete shot 3');
    await expectShotNumbers();
    await reloadNotebook(app);
    await expectShotNumbers();
    clickButton('Undo');
    await expectShotNumbers(3);
    clickButton('Undo');
    await expectShotNumbers(3, 2, 1);
    expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull();
  });

  test('a deletion expires after seven days', async () => {
    const app = await openNotebook('', 1);
    clickButton('Clear notebook');
    await screen.findByRole('button', { name: 'Undo' });
    vi.setSystemTime(Date.now() + 8 * 86_400_000);
    await reloadNotebook(app);
    await waitFor(() => expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull());
  });

  test('permanent deletion restarts shot numbers at 1', async () => {
    await openNotebook('', 2);
    clickButton('Clear notebook');
    await expectShotNumbers();
    clickButton('Delete permanently and restart at 1');
    clickButton('Delete permanently');
    expect(screen.queryByRole('dialog')).toBeNull();
    expect(within(getNotebook()).getByRole('status')).toHaveFocus();
    clickButton('Fire');
    await expectShotNumbers(1);
  });

  test('permanent deletion is not confirmed by a double click, and Cancel keeps the shots restorable', async () => {
    await openNotebook('', 2);
    clickButton('Clear notebook');
    await expectShotNumbers();
    fireEvent.click(screen.getByRole('button', { name: 'Delete permanently and restart at 1' }), {
      detail: 1,
    });
    fireEvent.click(screen.getByRole('button', { name: 'Delete permanently' }), { detail: 2 });
    clickButton('Cancel');
    clickButton('Undo');
    await expectShotNumbers(2, 1);
  });
});

describe('shot numbers', () => {
  test('stay unique after delete, fire and undo', async () => {
    await openNotebook('', 2);
    clickButton('Delete shot 2');
    clickButton('Fire');
    await expectShotNumbers(3, 1);
    clickButton('Undo');
    await expectShotNumbers(3, 2, 1);
  });

  test('stay unique when two tabs fire at once', async () => {
    await openNotebook();
    vi.resetModules();
    const otherTab = await import('@/features/lab/notebook-actions');
    const { DEFAULT_EXPERIMENT_CONFIG } = await import('@/experiment/model/config');
    await otherTab.openNotebook();
    const recorded = otherTab.recordShot({ ...DEFAULT_EXPERIMENT_CONFIG, speed: 77 });
    clickButton('Fire');
    const otherNumber = await act(() => recorded);
    await expectShotNumbers(2, 1);
    expect(screen.getByText('77 m/s').closest('tr').firstChild).toHaveTextContent(String(otherNumber));
    await waitFor(() => expect(getResults()).toHaveTextContent(`Shot ${3 - otherNumber} ·`));
  });

  test('duplicated by release 1 are renumbered, except on the oldest shot', async () => {
    seedRelease1Entry('a', 1, 'older');
    seedRelease1Entry('b', 1, 'newer');
    await openNotebook();
    await expectShotNumbers(2, 1);
    expect(getField('Label of shot 1')).toHaveValue('older');
  });

  test('continue for a shot fired before the notebook has loaded', async () => {
    seedRelease1Entry('a', 41);
    await renderApp('/lab');
    clickButton('Fire');
    await waitFor(() => expect(getResults()).toHaveTextContent('Shot 42 ·'));
  });
});

test('the table and CSV include extra shots, the target and the outcome', async () => {
  await openNotebook('speed=14&angle=30&angle2=45&speed3=0&object3=piano&targetx=20', 1);
  await expectShotNumbers(1, '1 B', '1 C');
  const [, first, second, third] = within(getNotebook()).getAllByRole('row');
  expect(first).toHaveTextContent(/17.32 m.*2.68 m too short.*Target at \(20 m, 0 m\), radius 0.3 m/);
  expect(second).toHaveTextContent(/45°20.00 m.*Hit/);
  expect(third).toHaveTextContent('Piano');
  const { data } = Papa.parse(await readDownload('Export notebook'), { header: true, dynamicTyping: true });
  const shared = { Shot: 1, 'Target distance (m)': 20, 'Target radius (m)': 0.3 };
  expect(data).toMatchObject([
    { ...shared, Projectile: 'A', Hit: 0, 'Miss distance (m)': expect.closeTo(2.68) },
    { ...shared, Projectile: 'B', Hit: 1, 'Angle (°)': 45, 'Range (m)': 20 },
    { ...shared, Projectile: 'C', Hit: 0, Object: 'Piano', 'Mass (kg)': 250 },
  ]);
});

test('loading a shot keeps the units, shows its results and CSV, and records nothing', async () => {
  await openNotebook('speed=30.48&gravity=9.7536&height=1', 0);
  enterValue('Launch height', '0');
  clickButton('Fire');
  enterValue('Speed', '10');
  fireEvent.change(screen.getByRole('combobox', { name: 'Units' }), { target: { value: 'ft' } });
  await expectShotNumbers(1);
  clickButton('Fire');
  await expectShotNumbers(2, 1);
  clickButton('Set up shot 1 again');
  expect(getField('Speed')).toHaveValue('100');
  expect(getResults()).toHaveTextContent(/Shot 1 ·.*312.50 ft/);
  expect((await readDownload('Download CSV')).split('\r\n').at(-1)).toContain(',312.5,');
  await expectShotNumbers(2, 1);
});

describe('saving', () => {
  test('a label persists across a reload and requests persistent storage, which a shot does not', async () => {
    const persist = vi.fn(() => Promise.resolve(true));
    const storage = { persist, persisted: () => Promise.resolve(false) };
    Object.defineProperty(navigator, 'storage', { value: storage, configurable: true });
    const app = await openNotebook('', 1);
    await expectShotNumbers(1);
    expect(persist).not.toHaveBeenCalled();
    await app.user.type(getField('Label of shot 1'), 'Volcano');
    await waitFor(() => expect(persist).toHaveBeenCalled());
    await reloadNotebook(app);
    expect(getField('Label of shot 1')).toHaveValue('Volcano');
  });

  test('a label draft is saved when the notebook closes', async () => {
    await openNotebook('', 1);
    await expectShotNumbers(1);
    fireEvent.change(getField('Label of shot 1'), { target: { value: 'Volc' } });
    clickButton('Notebook');
    clickButton('Notebook');
    expect(getField('Label of shot 1')).toHaveValue('Volc');
  });

  test('a failed save is reported, and the backup contains the unsaved shot and label', async () => {
    const { user } = await openNotebook();
    const put = vi.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
      throw new DOMException('Full', 'QuotaExceededError');
    });
    clickButton('Fire');
    await screen.findByRole('button', { name: 'Download backup' });
    await user.type(getField('Label of shot 1'), 'Volcano{Tab}');
    expect(await readDownload('Download backup')).toContain('Volcano');
    put.mockRestore();
    clickButton('Fire');
    await waitFor(() => expect(screen.queryByRole('button', { name: 'Download backup' })).toBeNull());
  });
});
