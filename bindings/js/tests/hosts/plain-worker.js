// A page's import map does not reach its workers.
import { Dictionary } from "./node_modules/wordladder/dist/index.js";

postMessage(new Dictionary(["hot", "dot", "dog", "lot", "log"]).solve("hit", "cog").count);
