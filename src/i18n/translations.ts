// A line for each language but English. The name is the language's code.
export {};
