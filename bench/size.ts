/** A brief run shows that the measures work. Its figures mean nothing. */
export const BRIEF = process.argv.includes("--brief");

export const sized = <Size>(full: Size, brief: Size): Size => (BRIEF ? brief : full);
