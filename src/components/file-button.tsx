import { Upload } from 'lucide-react';
import { useRef, type ReactElement } from 'react';

interface FileButtonProps {
  label: string;
  accept: string;
  onFile(this: void, file: File): void;
}

export function FileButton({ label, accept, onFile }: FileButtonProps): ReactElement {
  const inputRef = useRef<HTMLInputElement>(null);
  return (
    <>
      <button type="button" className="button" onClick={() => inputRef.current?.click()}>
        <Upload />
        {label}
      </button>
      <input
        ref={inputRef}
        type="file"
        hidden
        accept={accept}
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) onFile(file);
          // Reset, so that selecting the same file again fires a change event.
          target.value = '';
        }}
      />
    </>
  );
}
