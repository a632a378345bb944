export const editingCalls = {};
