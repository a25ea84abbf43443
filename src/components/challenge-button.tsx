import { Download, Share2, Swords } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { formatReplayProblem, type ReplayProblem } from '@/i18n/recording-problems';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { createShareUrl } from '@/platform/url';
import { downloadFile } from '@/platform/download';
import { hasShareSheet, openShareSheet } from '@/platform/share-sheet';
import { decodeRecording } from '@/codecs/recording-codec';
import { CopyButton } from './copy-button';
import { challengeMessages } from './messages/challenge';

/** Mail and chat programs truncate links at about this length. */
const MAX_LINK_LENGTH = 8000;

interface ChallengeButtonProps {
  gameId: string;
  recordingText: string;
  score: number;
  className?: string;
}

/** Shares a recording as a link, or as a file if the link exceeds `MAX_LINK_LENGTH`. */
export function ChallengeButton({
  gameId,
  recordingText,
  score,
  className = 'button ghost',
}: ChallengeButtonProps): ReactElement {
  const [t, language] = [useTranslator(challengeMessages), useLanguage()];
  const [problem, setProblem] = useState<ReplayProblem | null>(null);
  const link = createShareUrl(`/${gameId}`, { run: recordingText });

  if (link.length <= MAX_LINK_LENGTH)
    return (
      <CopyButton
        className={className}
        icon={<Swords />}
        label={t('copyChallenge')}
        shareLabel={t('shareChallenge')}
        getText={() => link}
      />
    );

  const file = new File([link], `${gameId}-${score}.txt`, { type: 'text/plain' });

  /** Applies the same limits as the recipient, and shows the problem if there is one. */
  function validateRecording(): boolean {
    const result = decodeRecording(recordingText);
    if ('problem' in result) setProblem(result.problem);
    return !('problem' in result);
  }

  function saveFile(): void {
    if (validateRecording()) downloadFile(file.name, file);
  }

  async function shareFile(): Promise<void> {
    if (validateRecording() && (await openShareSheet({ files: [file] })) === 'failed') saveFile();
  }

  return (
    <>
      <button type="button" className={className} onClick={saveFile}>
        <Download />
        {t('saveChallenge')}
      </button>
      {hasShareSheet([file]) && (
        <button type="button" className={className} onClick={() => void shareFile()}>
          <Share2 />
          {t('shareChallenge')}
        </button>
      )}
      <p className={problem ? 'error-message' : 'text-muted'} aria-live="polite">
        {problem ? formatReplayProblem(problem, language) : t('tooLongForLink')}
      </p>
    </>
  );
}
