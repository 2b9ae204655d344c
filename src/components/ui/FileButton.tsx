import { useRef, type ReactNode } from 'react';
import { Button } from './Button';

interface Props {
  readonly multiple?: boolean;
  readonly primary?: boolean;
  readonly onFiles: (files: File[]) => void;
  readonly children: ReactNode;
}

export function FileButton({ multiple, primary, onFiles, children }: Props): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  return (
    <>
      <Button
        icon="file"
        variant={primary ? 'primary' : 'plain'}
        onClick={() => input.current?.click()}
      >
        {children}
      </Button>
      <input
        ref={input}
        type="file"
        hidden
        multiple={multiple}
        onChange={({ target }) => {
          if (target.files?.length) onFiles([...target.files]);
          // So that the same file can be chosen again, once it is mended.
          target.value = '';
        }}
      />
    </>
  );
}
