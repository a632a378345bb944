import { WinnowError } from '@shared/errors';

/** The text that each system's launcher needs to run a command. Every one has quoting rules of its own. */

export const JOB_NAME = 'winnow-schedule';
export const CRON_MARK = `# ${JOB_NAME}`;
const MINUTES = [0, 15, 30, 45];

/** The command, with the variables that place Winnow's state: a launcher starts with next to none. */
export function withVariables(command: string[], variables: Record<string, string | undefined>): string[] {
  const assignments = Object.entries(variables).flatMap(([name, value]) => (value ? `${name}=${value}` : []));
  const words = assignments.length > 0 ? ['/usr/bin/env', ...assignments, ...command] : command;
  const unfit = words.find((word) => /\p{Cc}/u.test(word));
  if (unfit)
    throw new WinnowError(
      'usage',
      `${JSON.stringify(unfit)} holds a control character, so no job can name it. Rename it.`,
    );
  return words;
}

export function systemdService(command: string[]): string {
  const quote = (word: string): string => `"${word.replace(/[\\"]/g, '\\$&').replace(/[%$]/g, '$&$&')}"`;
  return `[Unit]
Description=Prepare Winnow's scheduled plans

[Service]
Type=oneshot
Nice=10
ExecStart=${command.map(quote).join(' ')}
`;
}

export const SYSTEMD_TIMER = `[Unit]
Description=Look for due Winnow schedules

[Timer]
OnCalendar=*:${MINUTES.join(',')}
Persistent=true

[Install]
WantedBy=timers.target
`;

export function launchdJob(command: string[]): string {
  const text = (word: string): string => word.replaceAll('&', '&amp;').replaceAll('<', '&lt;').replaceAll('>', '&gt;');
  return `<?xml version="1.0" encoding="UTF-8"?>
<plist version="1.0">
<dict>
  <key>Label</key><string>${JOB_NAME}</string>
  <key>ProgramArguments</key>
  <array>
${command.map((word) => `    <string>${text(word)}</string>`).join('\n')}
  </array>
  <key>StartCalendarInterval</key>
  <array>
${MINUTES.map((minute) => `    <dict><key>Minute</key><integer>${minute}</integer></dict>`).join('\n')}
  </array>
  <key>RunAtLoad</key><true/>
  <key>ProcessType</key><string>Background</string>
</dict>
</plist>
`;
}

export function cronLine(command: string[]): string {
  // Cron reads a bare % as a line break. Outside the quotes, its escape is harmless whether or not cron strips it.
  const quote = (word: string): string => `'${word.replace(/['%]/g, "'\\$&'")}'`;
  return `${MINUTES.join(',')} * * * * ${command.map(quote).join(' ')} ${CRON_MARK}\n`;
}

export function autostartEntry(command: string[]): string {
  // The value is unescaped once as a string, and once more as a command line.
  const quote = (word: string): string => `"${word.replace(/["`$\\]/g, '\\$&').replace(/[\\%]/g, '$&$&')}"`;
  return `[Desktop Entry]
Type=Application
Name=Winnow
Comment=Prepares scheduled memory maintenance
Exec=${command.map(quote).join(' ')}
Terminal=false
`;
}
