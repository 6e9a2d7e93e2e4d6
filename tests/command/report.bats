#!/usr/bin/env bats
load support

@test "every kind of result is on the page, damaged ones are named, and text stays text" {
    echo 'print("<script>alert(1)</script>")' >'<img src=x>.py'
    tiltlab gen 13460 --count 2 --seed 1 --out few
    expect 1 stress 13460 '<img src=x>.py' --case few/0001.in
    expect 1 judge 13460 '<img src=x>.py' --suite few
    expect 1 check 5427 --inject enters-igniting
    expect 0 census 15653 --size 4x5
    expect 0 bench 6118 --filter 'compact/uniform' --repetitions 2
    expect 0 suite 6118 --out tiltlab-out/suite
    echo '{"format_version": 1, "command": "fuzz", "cases": 9, "history": [{"seconds": 1, "features": 2}, {"seconds": 2, "features": 5}]}' >tiltlab-out/fuzz.json
    head -c 50 tiltlab-out/census-15653-4x5.json >tiltlab-out/cut.json
    echo '{"format_version": 99}' >tiltlab-out/future.json
    echo '{"format_version": 1, "command": "bench", "benchmarks": [7, {"name": 1}], "workloads": 3, "programs": [null]}' >tiltlab-out/odd.json
    expect 0 report tiltlab-out
    [[ $output == tiltlab-out/report.html ]]
    said "skipped cut.json: damaged JSON"
    said "from a newer tiltlab"
    output=$(<tiltlab-out/report.html)
    for part in "Stress test" Verdicts Cross-check "Fuzzing progress" "Cost against size" "Answers by count" \
        "Which case catches which fault" "Skipped cut.json" "&#60;script&#62;alert" "&#60;img src=x&#62;.py"; do
        printed "$part"
    done
    [[ $output != *"<img"* && $output != *"<script>alert"* && $output != *"could not be plotted"* ]]
    [[ ! $output =~ (src|href)=[\"\']?(http|//) ]]
}

@test "in a browser, a finding can be stepped through" {
    browser=$(command -v chromium-browser || echo chromium)
    needs "$browser"
    expect 1 check 13460 --inject eleventh-tilt --seed 1
    expect 0 report tiltlab-out
    cat tiltlab-out/report.html - >page.html <<'PAGE'
<script>
const shown = () => [...document.querySelectorAll(".scene")].filter((scene) => scene.offsetHeight)
  .map((scene) => scene.querySelector("figcaption").textContent).join("+");
const seen = [shown()];
for (let i = 0; i < 20; i++) document.querySelector(".next").click();
seen.push(shown());
document.querySelector(".back").click();
document.title = [...seen, shown(), document.documentElement.scrollWidth <= innerWidth].join("|");
</script>
PAGE
    flags=(--headless --disable-gpu --disable-quic --no-first-run --disable-background-networking
        --disable-component-update --disable-sync "--user-data-dir=$PWD/profile" "--window-size=400,800")
    ((EUID != 0)) || flags+=(--no-sandbox)
    TMPDIR=/tmp "$browser" "${flags[@]}" --dump-dom "file://$PWD/page.html" 2>/dev/null 3>&- >dom
    grep -E '<title>start\|11: [LRUD], red drops\|10: [LRUD]\|true</title>' dom
}

@test "an empty folder and a missing gnuplot are named" {
    expect 2 report .
    said "holds no results"
    run -3 env PATH=/nowhere "$TILTLAB" report .
    printed gnuplot-nox
}
