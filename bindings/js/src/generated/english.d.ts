// build.js writes the module itself.

export const words: string;
export const numbers: string;
export const hidden: string[];
export const notice: string;
