import type { Store } from '../places';

/** The headings of an index under which each store's matter stands. */
export const SECTION_OF: Record<Store | 'daily', RegExp> = {
  decisions: /decision|决定|决策/i,
  preferences: /prefer|\bstyle\b|convention|偏好|风格/i,
  people: /people|\bcontacts?\b|\bteam\b|\bwho\b|人物|联系人/i,
  lessons: /lesson|learning|gotcha|pitfall|教训|经验/i,
  projects: /project|项目/i,
  analysis: /analys|research|finding|question|insight|分析|问题/i,
  activities: /activit|routine|活动/i,
  daily: /daily|journal|日志/i,
};

/** The innermost heading that names a store decides. Day-to-day matter belongs with the activities. */
export function fittingStore(headings: string[]): Store {
  const stores = Object.keys(SECTION_OF).filter((store): store is Store => store !== 'daily');
  const named = headings.toReversed().flatMap((heading) => stores.filter((store) => SECTION_OF[store].test(heading)));
  return named[0] ?? 'activities';
}
