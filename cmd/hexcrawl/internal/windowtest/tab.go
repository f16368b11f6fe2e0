//go:build window

package windowtest

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"sync"
	"time"

	"hexcrawl/render/web/chromium"
)

type object = chromium.Object

// Site returns a folder with the browser build, made with its probe.
func Site(fatalf func(string, ...any)) string {
	folder, err := buildSite()
	if err != nil {
		fatalf("%v", err)
	}
	return folder
}

var buildSite = sync.OnceValues(func() (string, error) {
	folder, err := cacheFolder()
	if err != nil {
		return "", err
	}
	folder = filepath.Join(folder, "web")
	out, err := exec.Command("go", "run", "hexcrawl/cmd/internal/website", "-quick", "-tags", "window", "-o", folder).CombinedOutput()
	if err != nil {
		return "", fmt.Errorf("building for the browser: %w\n%s", err, out)
	}
	return folder, dependOnSource()
})

// A Tab is the browser build in headless Chromium, served by a plain web host.
type Tab struct {
	*Driver
	Home    string // holds the browser's profile, and Downloads
	Browser *chromium.Browser
	Host    *httptest.Server

	touched time.Time // the stamp of the last touch
	options Options
	id      string
	tracing bool
}

// OpenBrowser starts a host and a browser, with no tab yet.
func OpenBrowser(home string, o Options, fatalf func(string, ...any)) *Tab {
	o.Width = cmp.Or(o.Width, 1280)
	o.Height = cmp.Or(o.Height, 720)
	o.Density = cmp.Or(o.Density, 1)
	if o.Site == "" {
		o.Site = Site(fatalf)
	}
	t := &Tab{Driver: &Driver{Fatalf: fatalf}, Home: home, options: o}
	t.hands = &mouse{Tab: t}
	if o.Touch {
		t.hands = &finger{mouse: mouse{Tab: t}}
	}
	// It is not at the root, as on many hosts.
	t.Host = httptest.NewServer(http.StripPrefix("/app", http.FileServer(http.Dir(o.Site))))
	t.Browser = chromium.Start(t.Path("profile"), fatalf, "--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-gpu-compositing")
	t.Browser.Do("Browser.setDownloadBehavior", object{"behavior": "allow", "downloadPath": t.Path("Downloads")})
	return t
}

// Path returns the path of a file in the home folder, unless it is absolute.
func (t *Tab) Path(name string) string {
	if filepath.IsAbs(name) {
		return name
	}
	return filepath.Join(t.Home, name)
}

// Visit opens the app in a new tab, in which a script runs first.
func (t *Tab) Visit(script string) {
	b, o := t.Browser, t.options
	if o.Blind {
		script += ";WebGL2RenderingContext.prototype.drawElements = () => {}"
	}
	t.id = b.NewTab()
	b.Do("Page.enable", nil)
	b.Do("Page.setInterceptFileChooserDialog", object{"enabled": true})
	b.Do("Page.addScriptToEvaluateOnNewDocument", object{"source": script})
	b.Do("Emulation.setFocusEmulationEnabled", object{"enabled": true})
	b.Do("Emulation.setTouchEmulationEnabled", object{"enabled": o.Touch, "maxTouchPoints": 5})
	b.Do("Emulation.setDeviceMetricsOverride", object{
		"width": o.Width / o.Density, "height": o.Height / o.Density, "deviceScaleFactor": o.Density, "mobile": false,
	})
	b.Do("Page.navigate", object{"url": t.Host.URL + "/app/"})
}

// Run opens the app in a new tab, waits for it, and drops any files on it.
func (t *Tab) Run(files ...string) {
	t.Visit("")
	t.awaitApp()
	if !t.options.FirstStart && t.Shows("Welcome to Hexcrawl") {
		t.Click("Explore the sample")
	}
	if len(files) > 0 {
		t.Drop(files...)
	}
}

// awaitApp waits for the first frame.
func (t *Tab) awaitApp() {
	usual := t.Patience
	t.Patience = chromium.Patience
	t.Until("the app to load", func() bool { return t.Eval("document.getElementById('cover')?.hidden") == "true" })
	t.Patience = usual
}

// Eval returns the value of an expression, as text.
func (t *Tab) Eval(expression string) string {
	return chromium.Eval[string](t.Browser, "(async () => String(await ("+expression+")))()")
}

// Current returns the id of the tab that is being worked.
func (t *Tab) Current() string { return t.id }

// TurnTo goes back to an earlier tab.
func (t *Tab) TurnTo(id string) {
	t.id = id
	t.Browser.Attach(id)
}

// CloseTab waits until the app says that its work is kept, as a user whom the browser
// has warned would, and closes the tab.
func (t *Tab) CloseTab() {
	t.Screen()
	t.Until("the work to be kept", func() bool { return t.Eval("hexcrawl.unkept") == "false" })
	t.Screen()
	t.Browser.Session = ""
	t.Browser.Do("Target.closeTarget", object{"targetId": t.id})
}

// Close ends the browser and the host, and leaves the console's complaints in the home's .log.
func (t *Tab) Close() {
	_ = os.WriteFile(t.Path(".log"), []byte(strings.Join(append(t.Browser.TakeComplaints(), ""), "\n")), 0o644)
	t.Browser.Close()
	t.Host.Close()
}

// PickFile answers the app's question of a name, or the browser's picker with files or a folder.
func (t *Tab) PickFile(names ...string) {
	var pickers []string
	t.Until("a file to be asked for", func() bool {
		pickers = t.Browser.TakeEvents("Page.fileChooserOpened")
		return len(pickers) > 0 || t.Shows("[File name]")
	})
	if len(pickers) == 0 {
		t.Fill("File name", names[0])
		t.Key("Return")
		return
	}
	var picker struct{ BackendNodeID int }
	t.check(json.Unmarshal([]byte(pickers[0]), &picker))
	paths := make([]string, len(names))
	for i, name := range names {
		paths[i] = t.Path(name)
	}
	t.Browser.Do("DOM.setFileInputFiles", object{"backendNodeId": picker.BackendNodeID, "files": paths})
}

// Downloaded waits for a download, and returns its path.
func (t *Tab) Downloaded(name string) string {
	path := t.Path(filepath.Join("Downloads", name))
	t.Until(name+" to be downloaded", func() bool {
		info, err := os.Stat(path)
		return err == nil && info.Size() > 0
	})
	return path
}

// InPlayers calls f with the browser turned to the second window, once that shows the map.
func (t *Tab) InPlayers(f func()) {
	type target struct{ TargetID, URL string }
	var window target
	t.Until("the second window", func() bool {
		for _, window = range chromium.Call[struct{ TargetInfos []target }](t.Browser, "Target.getTargets", nil).TargetInfos {
			if strings.Contains(window.URL, "/players/") {
				return true
			}
		}
		return false
	})
	own := t.Browser.Session
	defer func() { t.Browser.Session = own }()
	t.Browser.Attach(window.TargetID)
	t.Until("the players' map", func() bool {
		return t.Eval("document.getElementById('map') && import('./main.js').then(({tiles}) => tiles.goal !== '' && tiles.fetched === tiles.goal)") == "true"
	})
	f()
}

// ScreenshotPlayers writes a picture of the second window.
func (t *Tab) ScreenshotPlayers(path string) { t.InPlayers(func() { t.Browser.Screenshot(path) }) }
