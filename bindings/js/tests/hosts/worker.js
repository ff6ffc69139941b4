import { Dictionary } from "wordladder";

postMessage(new Dictionary(["hot", "dot", "dog", "lot", "log"]).solve("hit", "cog").count);
