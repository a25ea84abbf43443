import { Component, type ReactElement, type ReactNode } from 'react';
import { Link } from 'react-router-dom';
import { useTranslator } from '@/i18n/translator';
import { appMessages } from './messages/app';

interface ErrorBoundaryProps {
  /** A change of `resetKey` clears the error. */
  resetKey: string;
  children: ReactNode;
}

interface ErrorBoundaryState {
  resetKey: string;
  errorMessage: string | null;
}

function ErrorPage({ message }: { message: string }): ReactElement {
  const t = useTranslator(appMessages);
  return (
    <div className="page" role="alert">
      <h1>{t('errorTitle')}</h1>
      <p>{t('errorHelp')}</p>
      <div className="row">
        <Link className="button primary" to="/">
          {t('backToGames')}
        </Link>
        <button type="button" className="button" onClick={() => location.reload()}>
          {t('tryAgain')}
        </button>
      </div>
      <code className="text-muted" lang="en">
        {message}
      </code>
    </div>
  );
}

export class ErrorBoundary extends Component<ErrorBoundaryProps, ErrorBoundaryState> {
  override state: ErrorBoundaryState = { resetKey: this.props.resetKey, errorMessage: null };

  static getDerivedStateFromError(error: unknown): Partial<ErrorBoundaryState> {
    return { errorMessage: String(error) };
  }

  static getDerivedStateFromProps(
    { resetKey }: ErrorBoundaryProps,
    state: ErrorBoundaryState,
  ): ErrorBoundaryState {
    return resetKey === state.resetKey ? state : { resetKey, errorMessage: null };
  }

  override render(): ReactNode {
    return this.state.errorMessage === null ? (
      this.props.children
    ) : (
      <ErrorPage message={this.state.errorMessage} />
    );
  }
}
