import type { Packet } from '@shared/reading';
import { count, shorten } from '@shared/wording';
import { duePackets, submitAnswer } from '../reading/reading';
import type { Workspace } from '../workspace/workspace';
import { pageOf } from './bounds';
import { NOTHING_DUE, type PacketPage, packetPage } from './packet-pages';
import type { RequestOf } from './requests';

/** An agent as the reader of its own memory. */
export class Readings {
  /** By root, what was due at the last first page. The agent may write its journal between two pages. */
  private readonly begun = new Map<string, Packet[]>();
  /** By root. The person's word makes every packet due, read or not, so those that are answered are struck off here. */
  private readonly told = new Map<string, { tell: string; unanswered: Packet[] }>();

  next(workspace: Workspace, request: RequestOf<'readNext'>): PacketPage {
    const { root } = workspace;
    const { page, tell } = request;
    const begun = page > 1 ? this.begun.get(root) : undefined;
    if (!begun && tell && tell !== this.told.get(root)?.tell)
      this.told.set(root, { tell, unanswered: duePackets(workspace, { tell }) });
    const due = begun ?? this.due(workspace);
    this.begun.set(root, due);
    return packetPage(due, request);
  }

  submit(workspace: Workspace, { packet, findings }: RequestOf<'submitFindings'>, client = ''): object {
    const { root, environment, state } = workspace;
    const by = shorten(client) || 'an agent';
    const isAnswer = state.reading.sentPackets().some(({ id }) => id === packet);
    const { accepted, dropped } = submitAnswer(workspace, JSON.stringify({ packet, findings }), { by });
    if (accepted) environment.notify(`${count(accepted, 'finding')} on ${root} came from ${by}, for you to review.`);
    const told = this.told.get(root);
    if (told) told.unanswered = told.unanswered.filter(({ id }) => id !== packet);
    const remaining = this.due(workspace).length;
    const { items } = pageOf(dropped, { limit: dropped.length });
    return {
      accepted,
      dropped: items,
      ...(items.length < dropped.length && { droppedOmitted: dropped.length - items.length }),
      remaining,
      next: adviceOn(remaining, isAnswer),
    };
  }

  private due(workspace: Workspace): Packet[] {
    const unanswered = this.told.get(workspace.root)?.unanswered ?? [];
    return unanswered.length ? unanswered : duePackets(workspace, {});
  }
}

function adviceOn(remaining: number, isAnswer: boolean): string {
  if (remaining === 0) return NOTHING_DUE;
  return isAnswer
    ? 'Call read_next for the next packet.'
    : 'This named no packet that read_next gave, so none counts as read. If it answered one, send that packet’s id with an empty list. Edit no memory file: accepted findings wait for the person’s review in Winnow.';
}
