// The resident Node.js does what a fresh one does, or leaves the run to a fresh one.
#include "tests/support/agreeing.h"

static const char INPUT[] = "1 2\r\n\uAC00\nlast";

#define LINES "const rl = require('readline').createInterface({input: process.stdin});"

static void build_evaluator(void) {
    need("node");
    build((program_request){.path = "deeds.js"},
          "const fs = require('fs'), log = console.log;\neval(process.argv[2]);");
}

static void agree_on_all(const scenario *table, size_t count) {
    build_evaluator();
    for (size_t i = 0; i < count; i++)
        agree_with_input(&table[i], INPUT);
    assert_int_equal(running.quick.losses, 0);
}

TEST(input_is_read_as_in_a_fresh_process) {
    static const scenario table[] = {
        {"log(fs.readFileSync(0, 'utf8').length, fs.readFileSync(0).length)", "11 0\n"},
        {"for (const name of ['/dev/stdin', './dev/stdin', process.stdin.fd])"
         "  log([fs.readFileSync(name, {encoding: 'latin1'}), fs.existsSync('input.txt')])"},
        {"const b = fs.readFileSync('/dev/stdin');"
         "log(b[0], b.length, b + '', `${b}`, b.toString('hex', 1), [...b.subarray(2, 4)],"
         "  b.indexOf(10), b.slice(5).toString(), b.split, b.trim)"},
        {"const b = Buffer.alloc(4); log(fs.fstatSync(0).size, fs.readSync(0, b, 0, 4), b.join());"
         "const u = new Uint8Array(2); log(fs.readSync(0, u), u, fs.readFileSync(0, 'utf8'))"},
        {LINES "rl.on('line', (l) => log([l])).on('close', function () { log(this === rl) })",
         "[ '1 2' ]\n[ '\uAC00' ]\n[ 'last' ]\ntrue\n"},
        {LINES "rl.on('line', (l) => { log(l); rl.close() }).on('close', () => log('closed'))"},
        {LINES "rl.on('line', (l) => { log(l); process.exit() })", "1 2\n"},
        {LINES "const first = (l) => { log(l); rl.off('line', first) }; rl.on('line', first);"
               "rl.once('close', process.exit); rl.on('close', log)",
         "1 2\n"},
        {"const rl = require('node:readline').createInterface(process.stdin, process.stdout);"
         "rl.question('a? ', (a) => rl.question('b? ', (b) => { log(a, b); rl.prompt() }))"},
        {"const rl = require('readline/promises').createInterface({input: process.stdin});"
         "(async () => { log(await rl.question('')); log(await rl.question('')) })()"},
        {LINES "(async () => { for await (const l of rl) log(l); log('end') })()"},
        {LINES "(async () => { for await (const l of rl) { log(l); break } log('end') })()"},
        {LINES
         "const lines = rl[Symbol.asyncIterator](), next = lines.next();"
         "next.then(async (got) => { log(got, got instanceof Object, next instanceof Promise);"
         "  Promise.resolve().then(() => log('a')).then(() => log('b'));"
         "  log((await lines.next()).value) })"},
        {LINES "rl.on('line', log); require('events').once(rl, 'close').then(log)"},
        {"let text = ''; process.stdin.resume(); process.stdin.setEncoding('utf8');"
         "process.stdin.on('data', (part) => text += part).on('end', () => log([text]))"},
        {"const parts = []; process.stdin.on('data', (part) => parts.push(part));"
         "process.stdin.on('end', () => log(Buffer.concat(parts).toString(), "
         "process.stdin.isTTY))"},
        {"process.stdin.on('readable', () => log(String(process.stdin.read())))"},
        {"process.stdin.on('end', () => log('never'))", ""},
        {"(async () => { for await (const part of process.stdin) log(part.toString()) })()"},
    };
    agree_on_all(table, COUNT_OF(table));
}

TEST(an_input_of_many_chunks_is_cut_as_in_a_fresh_process) {
    build_evaluator();
    tl_text input = {0};
    for (int i = 0; i < 30000; i++)
        tl_text_format(&input, "%d \uAC00\n", i);
    static const scenario table[] = {
        {"process.stdin.on('data', (part) => log(part.length))"},
        {LINES "let n = 0; rl.on('line', () => { if (++n == 3) rl.close() });"
               "process.on('exit', () => log(n))"},
        {LINES "(async () => { let n = 0; for await (const l of rl) n += l.length; log(n) })()"},
    };
    for (size_t i = 0; i < COUNT_OF(table); i++)
        agree_with_input(&table[i], tl_text_string(&input));
    tl_text_free(&input);
}

TEST(output_is_written_as_in_a_fresh_process) {
    static const scenario table[] = {
        {"log(-0, 1n, [1, [2, [3, [4]]]], {a: 'b'}, new Map([[1, {}]]), new Set('a'), null, [, 1]);"
         "log('%d%% %s %s %j %o', 1.5, [1], {toString: () => 'x'}, {}, [1]); log(); log('%');"
         "log(Array(120).fill(7), new Int32Array(2), new (class A { b = 1 })(), class B {}, () => "
         "1,"
         "  Object.create(null), Symbol('s'), /a/g, new Date(0), Promise.resolve(1), Object(1));"
         "console.table([[1]]); console.error(1); log(require('util').format('%s', [{}]))"},
        {"log(process.stdout.write('a', () => log('c'))); fs.writeSync(1, 'b');"
         "process.stdout.write(Buffer.from('d')); fs.writeFileSync(process.stdout.fd, 'e');"
         "fs.writeSync(1, new Uint8Array([102, 103]), 1)",
         "atrue\nbdegc\n"},
        {"console.log('a'); const old = console.log; console.log = (x) => old(x, x); "
         "console.log(1);"
         "[7].forEach(old); old.call(null, 2); old.bind(console, 3)()",
         "a\n1 1\n7 0 [ 7 ]\n2\n3\n"},
    };
    agree_on_all(table, COUNT_OF(table));
}

TEST(a_run_ends_as_a_fresh_process_does) {
    static const scenario table[] = {
        {"log(process.exitCode); process.exitCode = 259", "undefined\n"},
        {"process.exitCode = 4; process.exit()", ""},
        {"try { process.exit(3) } catch { log(1) } finally { fs.writeSync(1, '2') }", ""},
        {"setTimeout(log, 1); process.nextTick(log); Promise.resolve().then(log); process.exit()",
         ""},
        {"(async () => { await 0; process.exit(5) })().catch(log)", ""},
        {"process.on('exit', (code) => { log(code); process.exitCode = 6 }); process.exit(2)",
         "2\n"},
        {"process.on('exit', () => process.exit(7)); process.on('exit', log)", ""},
        {"process.on('exit', log); setTimeout(log, 1, 'a')", "a\n0\n"},
        {"setTimeout(log, 1, 'timer'); Promise.resolve('promise').then(log);"
         "queueMicrotask(() => log('task')); process.nextTick(log, 'tick'); log('main')",
         "main\ntick\npromise\ntask\ntimer\n"},
        {"let n = 0; const t = setInterval(() => ++n < 3 ? log(n) : clearInterval(t), 1);"
         "clearTimeout(setTimeout(log, 1e6))",
         "1\n2\n"},
        {"setImmediate(() => setImmediate(log, 2)); setImmediate(log, 1);"
         "clearImmediate(setImmediate(log))",
         "1\n2\n"},
        {LINES "rl.on('close', () => setTimeout(log, 1, 'late'))", "late\n"},
        {"new Promise(() => {}).then(log)", ""},
        {"log(1); setTimeout(log, 1); process.exitCode = 9; null.x", "1\n"},
        {"setTimeout(() => { throw new Error() }, 1); setTimeout(log, 1)", ""},
        {LINES "rl.on('line', (l) => log(BigInt(l[0])))", "1n\n"},
        {"(async () => missing)()", ""},
        {LINES "rl.on('close', () => null.x); try { rl.close() } catch (e) { log(e.name) }",
         "TypeError\n"},
        {"const down = (n) => n && down(n - 1) + 1; log(down(200000))", "200000\n"},
        {"const down = () => down() + 1; try { down() } catch (e) { log(e instanceof RangeError) }",
         "true\n"},
    };
    agree_on_all(table, COUNT_OF(table));
}

TEST(every_run_has_a_world_of_its_own) {
    static const scenario table[] = {
        {"log(typeof left, [].last, Math.abs(-1), typeof global.kept); left = globalThis.kept = 1;"
         "Array.prototype.last = Math.abs = () => 2; log([1].last(), left)",
         "undefined undefined 1 undefined\n2 1\n"},
        {"log(fs.readFileSync.mark, log.mark); fs.readFileSync.constructor.prototype.mark = 1",
         "undefined undefined\n"},
        {"log(require.main === module, !module.parent, this === exports, module.exports === "
         "exports,"
         "  __filename, __dirname, process.argv.slice(0, 2), process.platform, process.env.LC_ALL,"
         "  process.env.ABSENT, require('path').join('a', 'b'), require('process') === process);"
         "module.exports = 1; process.argv.pop()"},
        {"const b = fs.readFileSync(0); log(b instanceof Uint8Array, b instanceof Buffer,"
         "  Buffer.isBuffer(b), [] instanceof Buffer, process.argv instanceof Array,"
         "  process.hrtime() instanceof Array, log instanceof Function, fs instanceof Object)",
         "true true true false true true true true\n"},
        {"const m = new Map(); const c = structuredClone({a: [[1]], m: m.set(m, [new "
         "Int8Array(1)])});"
         "log(c, c.a[0] instanceof Array, c.m.get(c.m)[0] instanceof Int8Array, c.constructor === "
         "Object)"},
    };
    agree_on_all(table, COUNT_OF(table));
}

TEST(the_clock_starts_again_with_every_run) {
    build_evaluator();
    char *deed =
        "const from = performance.now(); setTimeout(() => log(from, performance.now()), 200)";
    double first_end = 0;
    for (int i = 0; i < 2; i++) {
        assert_true(run_quick((run_order){.arguments = (char *[]){deed, NULL}}));
        char *rest = NULL;
        double start = strtod(tl_text_string(&outcome.output), &rest), end = strtod(rest, NULL);
        assert_true(start > 0 && end > start + 150);
        assert_true(i == 0 || start < first_end);
        first_end = end;
    }
}

static void assert_declined(const char *deed) {
    running.quick.losses = 0;
    if (run_quick((run_order){span_of(INPUT), (char *[]){(char *)deed, NULL}}))
        fail_msg("%s: the quick path took it", deed);
    assert_non_null(running.quick.way);
}

TEST(what_a_context_cannot_imitate_is_declined) {
    static const char *const deeds[] = {
        "try { require('child_process') } catch {}",
        "try { fs.readFileSync('input.txt') } catch {}",
        "try { process.stdout.write(1) } catch {}",
        "typeof TextDecoder",
        "fs.readFileSync = null",
        "process.stdout.write = () => {}",
        "process.stdout.end()",
        "process.on('uncaughtException', log)",
        "Object.prototype.encoding = 'hex'",
        "Array.prototype.push = null; process.exit()",
        "log(new Error().stack.length)",
        "log([fs.readFileSync(0)])",
        "log(process.stdin)",
        "Buffer.from('a').buffer",
        "Buffer.allocUnsafe(1 << 16)",
        "const {on} = process; on('exit', log)",
        "const {now} = performance; now()",
        "process.stdin.on('data', String); setTimeout(log, 0)",
        "setTimeout(log, 0); setImmediate(log)",
        "process.on('exit', async () => log(await 1))",
        "throw 1",
        "const down = () => down() + 1; down()",
        "new Uint8Array(340 << 20).fill(1)", // Within the limit, but not by enough.
    };
    build_evaluator();
    for (size_t i = 0; i < COUNT_OF(deeds); i++)
        assert_declined(deeds[i]);
    agree_on(&(scenario){"log(1)", "1\n"});

    build((program_request){.path = "late.js"}, "import('fs').catch(() => {})");
    assert_false(run_quick((run_order){0}));
    build((program_request){.path = "strict.js", .flags = "--use-strict"}, "undeclared = 1");
    assert_false(run_quick((run_order){0}));
}

static verdict quick_verdict(const char *deed, double seconds) {
    run_order order = {.arguments = (char *[]){(char *)deed, NULL}, .limits = built.limits};
    order.limits.cpu_seconds = seconds;
    assert_true(run_quick(order));
    return verdict_of_run(&outcome);
}

TEST(a_run_that_does_not_end_is_stopped) {
    build_evaluator();
    assert_int_equal(quick_verdict("for (;;);", 0.1), TIME_LIMIT);
    assert_int_equal(quick_verdict("for (;;) log('x'.repeat(999))", 9), OUTPUT_LIMIT);
    assert_int_equal(quick_verdict("for (;;) try { process.exit() } catch {}", 9), PASSED);
    agree_on(&(scenario){"log(1)", "1\n"});
}

TEST(typescript_imports_reach_the_library) {
    need("node");
    need("esbuild");
    build(
        (program_request){.path = "sum.ts"},
        "import * as fs from 'fs'; import lines, { createInterface } from 'readline';\n"
        "import * as process from 'process'; export const text: string = `${fs.readFileSync(0)}`;\n"
        "console.log(+text + 1, lines.createInterface === createInterface, process.platform);");
    agree_on(&(scenario){"imports", "13 true linux\n"});
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(input_is_read_as_in_a_fresh_process),
        cmocka_unit_test(an_input_of_many_chunks_is_cut_as_in_a_fresh_process),
        cmocka_unit_test(output_is_written_as_in_a_fresh_process),
        cmocka_unit_test(a_run_ends_as_a_fresh_process_does),
        cmocka_unit_test(every_run_has_a_world_of_its_own),
        cmocka_unit_test(the_clock_starts_again_with_every_run),
        cmocka_unit_test(what_a_context_cannot_imitate_is_declined),
        cmocka_unit_test(a_run_that_does_not_end_is_stopped),
        cmocka_unit_test(typescript_imports_reach_the_library),
    };
    return cmocka_run_group_tests(tests, enter_folder, leave_folder);
}
