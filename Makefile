# What the window loads as it runs. Building needs nothing but Go.
WINDOW_PACKAGES = libgl1 libegl1 libgl1-mesa-dri libx11-6 libxcursor1 libxext6 libxi6 libxinerama1 \
	libxrandr2 libxrender1 xclip
DRIVE_PACKAGES = xvfb xauth xdotool imagemagick
# Between them, these have every script that the tests set.
FONT_PACKAGES = fonts-noto-core fonts-wqy-microhei
LINTER = github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v2.15.0
# The route benchmark's rival is in a module of its own.
PEER = hexmap/path/peer
# The packages that have files for the browser alone.
IN_BROWSER = $(sort $(dir $(shell find . -name '*_js.go' -not -path '*/node_modules/*')))

export CGO_ENABLED = 0

VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
PORT ?= 7427
SYSTEM := $(shell go env GOHOSTOS)

# Window tests drive the real program under Xvfb, so they run on Linux only.
ifeq ($(SYSTEM),linux)
TAGS ?= window
XVFB = xvfb-run -a
HEADLESS := $(if $(DISPLAY),,yes)
endif

.PHONY: run web docs test lint race promises portable bench screenshots cross dist

# Opens FILE, or the sample. With no display, plays it and draws its map.
run:
ifdef HEADLESS
	@echo "There is no display, so the journey is played here and its map is drawn to map.png."
	go run ./cmd/hexsim run $(if $(FILE),"$(FILE)")
	go run ./cmd/hexsim draw "$(or $(FILE),scenarios/sample.toml)" -o map.png
else
	@.ci/packages $(WINDOW_PACKAGES)
	go run ./cmd/hexcrawl $(if $(FILE),"$(FILE)")
endif

# Writes the browser build to dist/web, and serves it on this computer. PORT= only writes it.
web:
	@.ci/packages xz-utils
	@command -v npm >/dev/null || .ci/packages nodejs npm
	go run ./cmd/internal/website -o dist/web -version "$(VERSION)" -serve "$(PORT)"

test:
	@.ci/packages $(WINDOW_PACKAGES) $(DRIVE_PACKAGES) $(FONT_PACKAGES)
	$(XVFB) go test -tags "$(TAGS)" -p 1 -timeout 45m $(TESTFLAGS) ./...

# Writes the reference's tables from the code and the data. The same tests fail when they are stale.
docs:
	UPDATE_DOCS=1 go test -p 1 -count 1 -run '^TestReference' ./docs/manual ./sim ./sim/scenario ./render/web ./cmd/hexsim

lint:
	go vet -tags window,browser,promises ./...
	go run $(LINTER) run --build-tags window,browser,promises ./...
	GOOS=js GOARCH=wasm go vet $(IN_BROWSER)
	GOOS=js GOARCH=wasm go vet -tags window $(IN_BROWSER)
	go run -exec 'env GOOS=js GOARCH=wasm' $(LINTER) run --tests=false --disable unused $(IN_BROWSER)
	cd $(PEER) && go vet ./... && go run $(LINTER) run ./...
	@command -v npm >/dev/null || .ci/packages nodejs npm
	cd render/web && npm ci --ignore-scripts --no-audit --no-fund && npm run lint

# Every package that starts a goroutine. Only the race detector needs a C compiler.
race: export CGO_ENABLED = 1
race:
	@.ci/packages $(WINDOW_PACKAGES) $(DRIVE_PACKAGES) gcc libc6-dev
	packages=$$(.ci/concurrent) && $(XVFB) go test -race -tags "$(TAGS)" -timeout 30m $(TESTFLAGS) $$packages

# What each release documented still works, and its saves still open. The tests
# build the program themselves, so a cached result would be stale.
promises:
	go test -tags promises -count 1 $(TESTFLAGS) ./cmd/internal/promises

# Every scenario must give the same bytes on three kinds of processor, and under WebAssembly.
portable:
	.ci/portable

bench:
	@.ci/packages $(WINDOW_PACKAGES) $(DRIVE_PACKAGES) tiled
	$(XVFB) go test -tags "$(TAGS)" -p 1 -timeout 30m -run '^$$' -bench . -benchtime 3s ./...
	go test -C $(PEER) -run '^$$' -bench . -benchtime 3s
	.ci/against-release

# The code and tests of the other systems compile.
cross:
	GOOS=windows GOARCH=amd64 go vet ./...
	GOOS=darwin GOARCH=arm64 go vet ./...

dist:
	@.ci/packages zip
	.ci/dist "$(VERSION)"

DRIVE = go run -tags window ./cmd/hexcrawl/internal/windowtest/drive -width 1200 -height 720

# Does each task of the guide in the real window, and keeps its pictures small.
screenshots:
	@.ci/packages $(WINDOW_PACKAGES) $(DRIVE_PACKAGES) pngquant
	$(DRIVE) -first <docs/guide/scripts/first-evening.txt
	$(DRIVE) <docs/guide/scripts/bring-your-map.txt
	$(DRIVE) <docs/guide/scripts/play-your-game.txt
	$(DRIVE) <docs/guide/scripts/phones.txt
	$(DRIVE) <docs/guide/scripts/chase.txt
	pngquant --force --ext .png --strip --nofs --speed 1 96 docs/guide/*.png
