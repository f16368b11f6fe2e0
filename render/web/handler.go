package web

import (
	"encoding/json"
	"net/http"
	"net/netip"
	"os"
	"strconv"
	"strings"
)

const policy = "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; font-src 'self'; " +
	"connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'"

// ServeHTTP answers requests for the page and its parts, which lie under /KEY/.
func (s *Server) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	h := w.Header()
	h.Set("Content-Security-Policy", policy)
	h.Set("Cross-Origin-Resource-Policy", "same-origin")
	h.Set("Referrer-Policy", "no-referrer")
	h.Set("X-Content-Type-Options", "nosniff")
	h.Set("Cache-Control", "no-store")

	public := s.publicURL()
	if !ownHost(r.Host) && !public.names(r.Host) {
		turnAway(w, http.StatusForbidden, wrongHost)
		return
	}
	r = public.direct(r)

	// An address typed by hand may lack its last slash.
	key, name, slash := strings.Cut(strings.TrimPrefix(r.URL.Path, "/"), "/")
	page := s.pageUnder(key)
	switch {
	case page == nil:
		notFound(w, r)
	case !allowed(r, name):
		h.Set("Allow", methodsOf(name))
		http.Error(w, "That cannot be done here.", http.StatusMethodNotAllowed)
	case !slash:
		addSlash(w, r, key)
	default:
		s.admit(page, name, w, r)
	}
}

func (s *Server) route(name string) http.HandlerFunc {
	switch name {
	case "view.json":
		return s.serveView
	case "events":
		return s.serveEvents
	case "stamps.json":
		return s.serveStamps
	case "tile.png":
		return s.serveTile
	case "route.json":
		return s.serveRoute
	case "place.json":
		return s.servePlace
	}
	if strings.HasPrefix(name, "icons/"+ownTokens) {
		return s.serveToken(name)
	}
	f, ok := files()[name]
	if ok {
		return f.serve
	}
	return notFound
}

// ownHost refuses any name but this computer's, so that a web site cannot reach
// the page by pointing a name of its own here.
func ownHost(hostPort string) bool {
	host := hostname(hostPort)
	_, err := netip.ParseAddr(host)
	if err == nil || host == "localhost" {
		return true
	}
	own, err := os.Hostname()
	return err == nil && strings.TrimSuffix(host, ".local") == strings.TrimSuffix(strings.ToLower(own), ".local")
}

func serveJSON[T any](w http.ResponseWriter, v T) {
	data, _ := json.Marshal(v) // our types hold nothing that JSON cannot
	serveBytes(w, "application/json", data)
}

func serveBytes(w http.ResponseWriter, kind string, data []byte) {
	w.Header().Set("Content-Type", kind)
	w.Header().Set("Content-Length", strconv.Itoa(len(data)))
	_, _ = w.Write(data) // a viewer who has gone needs no apology
}
