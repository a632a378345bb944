import { type ReactNode, useId } from 'react';
import './Setting.css';

interface SettingProps {
  label: string;
  hint?: ReactNode;
  /** Takes the hint's place. */
  problem?: string;
  /** Is given what ties a control to its label and hint. */
  children: (control: { id: string; 'aria-describedby': string; 'aria-invalid': boolean }) => ReactNode;
}

export function Setting({ label, hint, problem, children }: SettingProps): ReactNode {
  const id = useId();
  return (
    <div className="setting">
      <div className="grow">
        <label htmlFor={id}>{label}</label>
        <p id={`${id}-hint`} className={problem ? 'small setting-problem' : 'small muted'} aria-live="polite">
          {problem ?? hint}
        </p>
      </div>
      {children({ id, 'aria-describedby': `${id}-hint`, 'aria-invalid': problem !== undefined })}
    </div>
  );
}
