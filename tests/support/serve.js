// usage: node tests/support/serve.js FOLDER PORT
import { startServer } from "./server.js";

const [folder, port] = process.argv.slice(2);
console.log((await startServer({ folder, port: Number(port) })).url);
