export const historyCalls = {};
