export const PRIOR = { weights: Array.from({ length: 52 }, () => 0.1), leanings: [0] };
