// Package giveway keeps long work from freezing a browser's tab. There a Go program has
// the page's one thread, and gives it back only when every goroutine waits. So a long
// loop calls [Turn] or [Step], which wait now and then. Elsewhere they compile to nothing.
package giveway
