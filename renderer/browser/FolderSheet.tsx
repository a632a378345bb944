import { type ReactNode, useId, useState } from 'react';
import { createRoot } from 'react-dom/client';
import { Button } from '../ui/Button';
import { Sheet } from '../ui/Sheet';
import './browser.css';

function FolderSheet({ title, onAnswer }: { title: string; onAnswer: (path: string | null) => void }): ReactNode {
  const [path, setPath] = useState('');
  const form = useId();
  return (
    <Sheet
      title={title}
      description="Type its path on the machine where Winnow is running."
      onClose={() => onAnswer(null)}
      footer={
        <>
          <div className="grow" />
          <Button onClick={() => onAnswer(null)}>Cancel</Button>
          <Button variant="primary" type="submit" form={form} disabled={!path.trim()}>
            Open
          </Button>
        </>
      }
    >
      <form
        id={form}
        className="folder-form"
        onSubmit={(event) => {
          event.preventDefault();
          onAnswer(path.trim());
        }}
      >
        <input
          aria-label="Folder path"
          placeholder="~/agents/pip"
          autoFocus
          spellCheck={false}
          value={path}
          onChange={({ target }) => setPath(target.value)}
        />
      </form>
    </Sheet>
  );
}

/** Stands in for the folder dialog, which would show the wrong machine's folders. */
export function askForFolder(title = 'Open an agent’s folder'): Promise<string | null> {
  const root = createRoot(document.createElement('div'));
  return new Promise((resolve) => {
    const answer = (path: string | null): void => {
      root.unmount();
      resolve(path);
    };
    root.render(<FolderSheet title={title} onAnswer={answer} />);
  });
}
