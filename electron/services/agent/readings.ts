import type { Packet } from '@shared/reading';
import { count, shorten } from '@shared/wording';
import { duePackets, submitAnswer } from '../reading/reading';
import type { Workspace } from '../workspace';
import { pageOf } from './bounds';
import { NOTHING_DUE, type PacketPage, packetPage } from './packet-pages';
import type { RequestOf } from './requests';

/** An agent as the reader of its own memory. */
export class Readings {
  /** By root, what was due at the last first page. The agent may write its journal between two pages. */
  private readonly begun = new Map<string, { due: Packet[]; tell?: string }>();

  next(workspace: Workspace, request: RequestOf<'readNext'>): PacketPage {
    const { page, tell } = request;
    const reading = (page > 1 && this.begun.get(workspace.root)) || { due: duePackets(workspace, { tell }), tell };
    this.begun.set(workspace.root, reading);
    return packetPage(reading.due, request);
  }

  submit(workspace: Workspace, { packet, findings }: RequestOf<'submitFindings'>, client = ''): object {
    const { root, environment } = workspace;
    const by = shorten(client) || 'an agent';
    const { accepted, dropped } = submitAnswer(workspace, JSON.stringify({ packet, findings }), { by });
    if (accepted) environment.notify(`${count(accepted, 'finding')} on ${root} came from ${by}, for you to review.`);
    const remaining = duePackets(workspace, { tell: this.begun.get(root)?.tell }).length;
    const { items } = pageOf(dropped, { limit: dropped.length });
    return {
      accepted,
      dropped: items,
      ...(items.length < dropped.length && { droppedOmitted: dropped.length - items.length }),
      remaining,
      next: adviceOn(remaining, Boolean(packet)),
    };
  }
}

function adviceOn(remaining: number, answersPacket: boolean): string {
  if (remaining === 0) return NOTHING_DUE;
  return answersPacket
    ? 'Call read_next for the next packet.'
    : 'No "packet" was named, so none counts as read. Edit no memory file. Tell the person that accepted findings wait for their review in Winnow.';
}
