// Follows a user's source. Calls it with the JSON values on the lines of standard input, and writes
// what it returns. Its own prints go to standard error; see node/blocking.js.
function tiltlabCall(files, call) {
    const write = (value) => {
        if (Array.isArray(value) || ArrayBuffer.isView(value)) {
            const items = [];
            for (let i = 0; i < value.length; i++) items.push(write(value[i]));
            return `[${items.join(", ")}]`;
        }
        const isPlain = typeof value === "string" || value?.constructor === {}.constructor;
        return isPlain ? JSON.stringify(value) : `${value}`;
    };
    const lines = files.readFileSync(0, "utf8").split("\n").filter((line) => line.trim());
    files.writeFileSync(1, `${write(call(lines.map((line) => JSON.parse(line))))}\n`);
}
