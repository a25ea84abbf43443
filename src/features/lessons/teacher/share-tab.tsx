import { Code, Maximize } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { CopyButton } from '@/components/copy-button';
import { Dialog } from '@/components/dialog';
import { getLinkScope } from '@/components/link-scope';
import { linkScopeMessages } from '@/components/messages/link-scope';
import { commonMessages } from '@/i18n/messages/common';
import { useLanguage } from '@/i18n/language';
import { useTranslator } from '@/i18n/translator';
import { createShareUrl, type QueryValues } from '@/platform/url';
import type { Lesson } from '../model/lesson-schema';
import { LINK_KEY, packLesson } from '../codes/lesson-link';
import { lessonMessages } from '../messages/lesson';
import { MAX_QR_BYTES, QrCode } from './qr-code';
import { shareMessages } from './messages/share';

/** Beyond this many characters, a QR code is hard to scan from the back of a room. */
const DENSE_QR_LENGTH = 500;

export interface ShareTabProps {
  id: string;
  title: string;
  /** Undefined for a built-in lesson, whose link contains only its id. */
  savedLesson?: Lesson;
}

/** Serialized by the DOM, which escapes `title`. */
function createEmbedCode(src: string, title: string): string {
  const attributes = { src, title, width: '100%', height: '680', allow: 'clipboard-write' };
  return Object.assign(document.createElement('iframe'), attributes).outerHTML;
}

export function ShareTab({ id, title, savedLesson }: ShareTabProps): ReactElement {
  const [t, commonT, language] = [useTranslator(shareMessages), useTranslator(commonMessages), useLanguage()];
  const practiceNotice = useTranslator(lessonMessages)('practiceNotice');
  const [isEnlarged, setIsEnlarged] = useState(false);
  const packedLesson = useMemo(() => savedLesson && packLesson(savedLesson), [savedLesson]);
  // The lesson is the last query parameter, so that any truncation is detected.
  const createLessonUrl = (query: QueryValues): string =>
    createShareUrl(packedLesson ? '/lessons/do' : `/lessons/do/${id}`, {
      ...query,
      lang: language,
      [LINK_KEY]: packedLesson,
    });
  const link = createLessonUrl({});
  const embedHtml = createEmbedCode(createLessonUrl({ embed: 1 }), title);
  const [linkScope, linkScopeT] = [getLinkScope(link), useTranslator(linkScopeMessages)];
  const warning = linkScope && <p className="error-message">{linkScopeT(linkScope)}</p>;
  const fitsInQrCode = link.length <= MAX_QR_BYTES;

  return (
    <div className="lesson-columns">
      <div className="stack">
        <section className="card stack">
          <h2>{t('link')}</h2>
          <p>{t(savedLesson ? 'linkHint' : 'builtInLinkHint')}</p>
          <textarea
            readOnly
            rows={3}
            aria-label={t('link')}
            value={link}
            onFocus={({ target }) => target.select()}
          />
          <div className="row">
            <CopyButton label={commonT('copyLink')} className="button primary" getText={() => link} />
          </div>
        </section>
        <section className="card stack">
          <h2>{t('embed')}</h2>
          <p>{t('embedHint')}</p>
          {warning}
          <textarea
            readOnly
            rows={2}
            aria-label={t('embed')}
            value={embedHtml}
            onFocus={({ target }) => target.select()}
          />
          <div className="row">
            <CopyButton label={t('copyEmbed')} icon={<Code />} getText={() => embedHtml} />
          </div>
        </section>
        <p className="lesson-hint">{practiceNotice}</p>
      </div>
      <section className="card stack">
        <h2>{t('qr')}</h2>
        {fitsInQrCode && warning}
        {fitsInQrCode && <QrCode text={link} label={t('qrLabel', { title })} />}
        {fitsInQrCode && (
          <button type="button" className="button" onClick={() => setIsEnlarged(true)}>
            <Maximize />
            {t('enlarge')}
          </button>
        )}
        {link.length > DENSE_QR_LENGTH && (
          <p className="lesson-hint">{t(fitsInQrCode ? 'denseQr' : 'noQr')}</p>
        )}
      </section>
      {isEnlarged && (
        <div className="lesson-projector">
          <Dialog title={title} onClose={() => setIsEnlarged(false)}>
            <QrCode text={link} label={t('qrLabel', { title })} />
          </Dialog>
        </div>
      )}
    </div>
  );
}
