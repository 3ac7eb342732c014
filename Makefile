PREFIX ?= /usr/local
SHARED ?= ../shared
BRICKBOOK := .build/release/brickbook

.PHONY: help build test fuzz sanitize lint format install dist demo picture bench fidelity

help: ## List these targets
	@awk -F ':.*## ' '/^[a-z]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' Makefile

build: ## Build .build/release/brickbook
	@scripts/bootstrap build
	swift build -c release --product brickbook

test: ## Run the tests, with warnings as errors
	@scripts/bootstrap build test
	swift test -Xswiftc -warnings-as-errors
	.build/venv/bin/python -B -m pytest -q -p no:cacheprovider Tests/Browser

fuzz: ## Fuzz each parser for ten minutes; DURATION=60 gives seconds, and ONLY=json names parsers
	@scripts/bootstrap build
	scripts/fuzz $(ONLY)

sanitize: ## Run the Swift tests under the address and thread sanitizers; ONLY=thread runs one
	@scripts/bootstrap build test
	scripts/sanitize $(ONLY)

lint: ## Check formatting, types, scripts and portability to iOS
	@scripts/bootstrap lint
	scripts/lint

format: ## Format the Swift and Python files
	@scripts/bootstrap lint
	scripts/lint --fix

install: build ## Copy brickbook and its completions below PREFIX, which is /usr/local unless given
	scripts/install $(BRICKBOOK) "$(DESTDIR)$(PREFIX)"

dist: build ## Pack brickbook as a tarball in .build/dist
	scripts/dist $(BRICKBOOK) .build/dist

demo: build ## Record and verify the example's snapshots, and write its docs site
	$(BRICKBOOK) snapshot record --project Example
	$(BRICKBOOK) snapshot verify --project Example
	$(BRICKBOOK) docs --project Example -o Example/Site
	@printf '\nSnapshots: %s\nDocs site: %s\n' "$(CURDIR)/Example/Snapshots" "$(CURDIR)/Example/Site/index.html"

picture: demo ## Draw the README's picture from the example's snapshots
	mkdir -p .build/picture
	cp Example/Snapshots/TweetCell/WithPicture__*.png docs/images/tweet-cell.brick.json .build/picture
	$(BRICKBOOK) render .build/picture/tweet-cell.brick.json --scale 1.5 -o docs/images/tweet-cell.png

bench: build ## Measure against peers and targets; ONLY=snapshots runs one benchmark
	@scripts/bootstrap bench
	swift build -c release --product layout-bench
	swift build -c release --product style-bench
	swift build -c release --product strings-peer
	swift build -c release --product signal-bench
	swift build -c release --product screen-bench
	.build/venv/bin/python Benchmarks/run.py $(ONLY)

fidelity: build ## Compare with real UIKit's screenshots in SHARED, and write a side-by-side page
	@scripts/bootstrap fidelity
	.build/venv/bin/python Benchmarks/fidelity.py --shared "$(SHARED)"
