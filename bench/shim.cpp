#include "bench/shim.h"

#include <benchmark/benchmark.h>

#include <cstring>
#include <sstream>
#include <string>
#include <vector>

namespace {

// From version 1.8 Google Benchmark warns of a time with no unit; before, it refuses one with it.
#ifdef TILTLAB_BENCHMARK_WANTS_UNITS
const char *const UNIT_OF_TIME = "s";
#else
const char *const UNIT_OF_TIME = "";
#endif

void measure(benchmark::State &state, const shim_benchmark *entry) {
    while (state.KeepRunning()) {
        entry->run(entry->context);
        benchmark::ClobberMemory();
        if (entry->seconds != nullptr)
            state.SetIterationTime(entry->seconds(entry->context));
    }
    state.SetItemsProcessed(state.iterations() * entry->items);
}

// Makes a benchmark that gives its own times read like any other.
class Reporter : public benchmark::JSONReporter {
    void ReportRuns(const std::vector<Run> &reported) override {
        std::vector<Run> runs = reported;
        for (Run &run : runs) {
            if (!run.run_name.time_type.empty())
                run.cpu_accumulated_time = run.real_accumulated_time;
            run.run_name.time_type.clear();
        }
        JSONReporter::ReportRuns(runs);
    }
};

} // namespace

char *shim_run(const shim_benchmark *benchmarks, size_t count, int repetitions, double seconds) {
    // As flags, because the same settings made on a benchmark would be added to its name.
    std::vector<std::string> flags = {"tiltlab", "--benchmark_enable_random_interleaving=true",
                                      "--benchmark_repetitions=" + std::to_string(repetitions),
                                      "--benchmark_min_time=" + std::to_string(seconds) +
                                          UNIT_OF_TIME};
    std::vector<char *> arguments;
    arguments.reserve(flags.size());
    for (std::string &flag : flags)
        arguments.push_back(flag.data());
    int argument_count = static_cast<int>(arguments.size());
    benchmark::Initialize(&argument_count, arguments.data());

    for (size_t i = 0; i < count; i++) {
        auto *added = benchmark::RegisterBenchmark(benchmarks[i].name, measure, &benchmarks[i]);
        if (benchmarks[i].seconds != nullptr)
            added->UseManualTime();
    }
    std::ostringstream json;
    Reporter reporter;
    reporter.SetOutputStream(&json);
    benchmark::RunSpecifiedBenchmarks(&reporter, ".");
    benchmark::ClearRegisteredBenchmarks();
    benchmark::Shutdown();
    return strdup(json.str().c_str());
}
