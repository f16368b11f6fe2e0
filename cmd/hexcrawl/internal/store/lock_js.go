package store

import "hexcrawl/cmd/hexcrawl/internal/browser"

var lock = browser.Lock
