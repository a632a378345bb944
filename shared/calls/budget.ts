export const budgetCalls = {};
