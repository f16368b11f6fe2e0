// Website writes Hexcrawl for the browser as a folder that any web host can serve, and
// can serve it on this computer. Run it from within the repository.
package main

import (
	"flag"
	"fmt"
	"net"
	"net/http"
	"os"
)

func main() {
	var b build
	flag.StringVar(&b.tags, "tags", "", "build `tags`")
	flag.StringVar(&b.version, "version", "", "the `name` of the release")
	flag.BoolVar(&b.quick, "quick", false, "pack the program quickly, and with no limit to its size")
	folder := flag.String("o", "dist/web", "the `folder` to write")
	port := flag.String("serve", "", "a `port` of 127.0.0.1 to serve the folder on")
	other := flag.String("shorten", "", "write no folder, but treat this WebAssembly `file` as the program's own is")
	flag.Parse()
	var err error
	if *other != "" {
		err = shorten(*other)
	} else {
		err = b.write(*folder)
	}
	if err == nil && *port != "" {
		err = serve(*folder, *port)
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "website:", err)
		os.Exit(1)
	}
}

// serve takes no other port if its own is busy, because a browser keeps work by address.
func serve(folder, port string) error {
	l, err := net.Listen("tcp", net.JoinHostPort("127.0.0.1", port))
	if err != nil {
		return err
	}
	fmt.Printf("Open http://%s/ in a browser. Ctrl+C stops serving.\n", l.Addr())
	return http.Serve(l, http.FileServer(http.Dir(folder)))
}
