import { guardWarning, type Outdated, outdatedRisk, TRUST_REPORT } from '@shared/runs';
import { type ReactNode, useState } from 'react';
import { desktop } from '../../state/bridge';
import { notifyError } from '../../state/notices';
import { LinkButton } from '../../ui/Button';
import { Callout } from '../../ui/Callout';

interface GuardWarningProps {
  files: string[];
  outdated?: Outdated;
  /** Shown while handing over is the safe way. */
  title?: string;
  children?: ReactNode;
}

/** Why changes are held. The window opens no page, so the report's address is there to be copied. */
export function GuardWarning({ files, outdated, title, children }: GuardWarningProps): ReactNode {
  const [copied, setCopied] = useState(false);
  if (!outdated)
    return (
      <Callout tone="warning" title={title}>
        {guardWarning(files)} {children}
      </Callout>
    );
  const copy = (): Promise<void> =>
    desktop()
      .copyText(TRUST_REPORT)
      .then(() => setCopied(true), notifyError);
  const { mendedByWriting } = outdated;
  const others = files.filter((file) => !outdated.files.includes(file));
  return (
    <Callout
      tone="danger"
      title={mendedByWriting ? 'The patch would cost OpenClaw’s trust' : 'Either way risks OpenClaw’s trust'}
    >
      <p>
        {outdatedRisk(outdated)} {others.length > 0 && guardWarning(others)}
      </p>
      <p className="trust-report">
        Reported at {TRUST_REPORT}{' '}
        <LinkButton onClick={() => void copy()}>{copied ? 'Copied' : 'Copy link'}</LinkButton>
      </p>
    </Callout>
  );
}
