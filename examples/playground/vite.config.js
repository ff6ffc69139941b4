// Relative addresses let the built folder be served under any path.
export default { base: "./", worker: { format: "es" } };
