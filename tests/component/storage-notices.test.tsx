import { render, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { StorageNotices } from '@/app/storage-notices';
import { SaveFailureNotice } from '@/components/save-failure-notice';
import { reportProblem } from '@/storage/notices';

test('a save failure notice supersedes the general storage notice while it is mounted', () => {
  reportProblem('unavailable');
  render(<StorageNotices />);
  const { unmount } = render(<SaveFailureNotice onDownload={() => {}} />);
  expect(screen.getByRole('alert')).toHaveTextContent('could not be saved');
  unmount();
  expect(screen.getByRole('alert')).toHaveTextContent('This browser is not saving');
});
