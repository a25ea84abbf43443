import { createContext, type Context } from 'react';

interface NumberDraft {
  /** Applies the typed text. Returns false if it is invalid. */
  commit(this: void): boolean;
  discard(this: void): void;
  focus(this: void): void;
}

/** The uncommitted text of a group of number fields, for an action that uses their values. */
export class NumberDrafts {
  private readonly drafts = new Set<NumberDraft>();

  register(draft: NumberDraft): () => void {
    this.drafts.add(draft);
    return () => this.drafts.delete(draft);
  }

  /** Commits every draft. If one is invalid, focuses the first such field and returns false. */
  commitAll(): boolean {
    const [firstInvalid] = [...this.drafts].filter((draft) => !draft.commit());
    firstInvalid?.focus();
    return !firstInvalid;
  }

  discardAll(): void {
    for (const draft of this.drafts) draft.discard();
  }
}

export const NumberDraftsContext: Context<NumberDrafts | null> = createContext<NumberDrafts | null>(null);
