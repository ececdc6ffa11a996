/** Matches a text that cites the rule, or one of its subrules. */
export const citing = (rule) => new RegExp(`\\(rules? [^)]*\\b${rule.replace('.', '\\.')}[a-z]?\\b`);
