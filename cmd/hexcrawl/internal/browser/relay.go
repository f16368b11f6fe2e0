//go:build !js

package browser

import (
	"errors"
	"net/http"
)

// Relay needs a browser.
func Relay(http.Handler, func()) (stop func(), err error) { return nil, errors.ErrUnsupported }

// OpenRelayed needs a browser.
func OpenRelayed(string) {}
