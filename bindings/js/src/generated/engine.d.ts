// build.js writes the module itself.

declare const code: string;
export default code;
