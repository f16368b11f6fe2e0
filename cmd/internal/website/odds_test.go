//go:build browser

package main

import (
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"testing"
	"time"

	"hexcrawl/render/web/chromium"
)

// playOdds runs the test program once. The module is kept, with the code that the browser has optimised.
const playOdds = `(async () => {
	await import("./wasm_exec.js");
	globalThis.code ??= await WebAssembly.compileStreaming(fetch("plan.wasm"));
	const go = new Go();
	let status;
	go.exit = (code) => status = code;
	go.argv = ["plan", "-test.run=^$", "-test.bench=Odds$/cores=1", "-test.benchtime=1x"];
	await go.run(await WebAssembly.instantiate(code, go.importObject));
	return status;
})()`

// BenchmarkOddsInChromium sets the processor time of sim/plan's BenchmarkOdds on one core
// beside that of the same in a tab. Each is the best of its turns.
func BenchmarkOddsInChromium(b *testing.B) {
	folder := b.TempDir()
	native := filepath.Join(folder, "plan")
	_, err := run(nil, "go", "test", "-c", "-vet=off", "-o", native, "hexcrawl/sim/plan")
	check(b, err)
	_, err = run(forBrowser, "go", "test", "-c", "-vet=off", "-o", native+".wasm", "hexcrawl/sim/plan")
	check(b, err)
	check(b, shorten(native+".wasm"))
	files, err := pageFiles()
	check(b, err)
	check(b, site{"wasm_exec.js": files["wasm_exec.js"], "index.html": []byte("<!doctype html>")}.write(folder))
	host := httptest.NewServer(http.FileServer(http.Dir(folder)))
	defer host.Close()
	profile, err := os.MkdirTemp("", "hexcrawl-browser")
	check(b, err)
	defer os.RemoveAll(profile)
	tab := chromium.Start(profile, b.Fatalf, "--disable-gpu")
	defer tab.Close()
	tab.Patience = 10 * time.Minute
	tab.NewTab()
	tab.Do("Page.navigate", chromium.Object{"url": host.URL})

	inTab := func() float64 {
		before := threadTime(tab)
		if chromium.Eval[int](tab, playOdds) != 0 {
			b.Fatal(tab.TakeComplaints())
		}
		return threadTime(tab) - before
	}
	onCore := func() float64 {
		cmd := exec.Command(native, "-test.run=^$", "-test.bench=Odds$/cores=1", "-test.benchtime=1x", "-test.cpu=1")
		check(b, cmd.Run())
		return (cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()).Seconds()
	}
	tab.Do("Performance.enable", nil)
	browser, core := inTab(), onCore()
	for b.Loop() {
		browser, core = min(browser, inTab()), min(core, onCore())
	}
	b.ReportMetric(browser, "s-in-tab")
	b.ReportMetric(core, "s-native")
	b.ReportMetric(browser/core, "times")
}

func threadTime(tab *chromium.Browser) float64 {
	type metric struct {
		Name  string
		Value float64
	}
	for _, m := range chromium.Call[struct{ Metrics []metric }](tab, "Performance.getMetrics", nil).Metrics {
		if m.Name == "ThreadTime" {
			return m.Value
		}
	}
	return 0
}

func check(t testing.TB, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}
