//go:build browser

package web

import (
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"
	"time"

	"hexcrawl/sim/event"
)

const nginxConfig = `
daemon off;
master_process off;
pid nginx.pid;
events {}
http {
  access_log off;
  client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
  server {
    listen %s;
    %s
    location /bare/ { proxy_pass %[3]s/; }
    location /whole/path/ { proxy_pass %[3]s; proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection upgrade; }
  }
}`

// startNginx puts nginx before a server in three ways: under /map as the manual has it,
// under /bare with no settings, and under /whole/path with the path left on. It returns its port.
func startNginx(t *testing.T, upstream string) string {
	manual, err := os.ReadFile("../../docs/reference/players.md")
	check(t, err)
	documented := string(regexp.MustCompile(`(?s)location /map/ \{.*?\}`).Find(manual))
	free, err := net.Listen("tcp", Loopback+":0")
	check(t, err)
	address := free.Addr().String()
	check(t, free.Close())

	dir := t.TempDir()
	config := filepath.Join(dir, "nginx.conf")
	check(t, os.WriteFile(config, fmt.Appendf(nil, nginxConfig, address, strings.Replace(documented, "http://127.0.0.1:7426", upstream, 1), upstream), 0o644))
	t.Setenv("PATH", os.Getenv("PATH")+":/usr/sbin")
	cmd := exec.CommandContext(t.Context(), "nginx", "-p", dir, "-c", config, "-e", "stderr")
	cmd.Stderr = t.Output()
	check(t, cmd.Start())
	t.Cleanup(func() { _ = cmd.Wait() }) // it is killed as the test ends
	for start := time.Now(); time.Since(start) < longWait; time.Sleep(20 * time.Millisecond) {
		response, err := http.Head("http://" + address + "/bare/")
		if err == nil {
			response.Body.Close()
			return strings.TrimPrefix(address, Loopback+":")
		}
	}
	t.Fatal("nginx did not start")
	return ""
}

func TestBehindNginxInChromium(t *testing.T) {
	v := &visitor{browser: startBrowser(t), screen: screen{"small", 320, 568, 1, false}, gm: newTable(t, sample(t))}
	check(t, v.gm.Listen(Loopback+":0"))
	port := startNginx(t, v.gm.LocalURL())
	v.resize()
	v.atEveryLoad("window.EventSource = class extends EventSource { constructor(a) { super(a); window.streamed = true; } }")
	for path, streamed := range map[string]bool{"/map": false, "/bare": true, "/whole/path": false} {
		// Chromium knows without asking that any name under localhost is this computer.
		public := "http://table.localhost:" + port + path
		v.gm.SetPublicURL(publicURL(t, public))
		if v.gm.URL() != public+"/"+string(testKey)+"/" {
			t.Fatalf("the address given out is %s", v.gm.URL())
		}
		v.gm.show(1, 0)
		v.open(strings.TrimSuffix(v.gm.URL(), "/"))
		v.settle()
		v.gm.show(2, event.Hour)
		v.settle()
		v.expect(fmt.Sprintf("location.href === %q && tiles.kept.size > 0 && Boolean(window.streamed) === %v", v.gm.URL(), streamed))
		for _, c := range v.TakeComplaints() {
			if !streamed || !strings.Contains(c, "WebSocket") {
				t.Errorf("under %s the console has %s", path, c)
			}
		}
	}
}
