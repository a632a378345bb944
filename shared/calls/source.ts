export const sourceCalls = {};
