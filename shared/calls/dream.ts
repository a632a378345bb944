export const dreamCalls = {};
