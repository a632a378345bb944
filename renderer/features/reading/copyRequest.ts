import { call, desktop } from '../../state/bridge';
import { notify, notifyError } from '../../state/notices';
import { currentRoot } from '../../state/workspace';

/** Copies the first packet that is due, and resolves to whether it did. */
export async function copyRequest(tell?: string): Promise<boolean> {
  try {
    const packet = await call('nextPacket', { root: currentRoot(), tell });
    if (packet) await desktop().copyText(packet.text);
    notify(packet ? 'The request is copied. Give it to any chat.' : 'Nothing has changed since the last reading.');
    return packet !== null;
  } catch (error) {
    notifyError(error);
    return false;
  }
}
