import { intercept } from './intercept';

// The real command line, killed at its nth change to the disk.
let remaining = Number(process.env.KILL_AT);
intercept(({ isChange, tear }) => {
  if (!isChange || remaining-- !== 0) return;
  tear();
  process.kill(process.pid, 'SIGKILL');
});
void import('../../hosts/cli/main');
