PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test check lint browser benchmark build watch

run: .venv/.runtime
	$(BIN)/python app.py $(ARGS)

# Browser tests spend a third of their time waiting, so three workers fill two cores.
test: lint browser
	$(BIN)/pytest --numprocesses 3 --dist worksteal $(ARGS)

check: lint
	$(BIN)/pytest --numprocesses 2 --ignore tests/browser --ignore tests/delivery/export $(ARGS)

lint: .venv/.development node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

browser: .venv/.development
	$(BIN)/python -m scripts.browsers

benchmark: browser
	for name in first_load drag lawyers_drag lessons export export_saving table paste library \
		notebook visitor lecture_hall one_lesson export_crowd; do \
		$(BIN)/python -m benchmarks.$$name || exit; \
	done

# The committed files in assets/built/ and core/locale/, and assets/protocol.d.ts.
build: .venv/.development node_modules/.package-lock.json
	node scripts/build.js
	$(BIN)/python -m scripts.catalogues
	$(BIN)/python -m scripts.reply_types

watch: node_modules/.package-lock.json
	node scripts/build.js --watch

$(BIN)/python:
	$(PYTHON) -m venv .venv

.venv/.runtime: requirements.txt | $(BIN)/python
	$(BIN)/python -m pip install --quiet -r requirements.txt
	touch $@

.venv/.development: pyproject.toml .venv/.runtime
	$(BIN)/python -m pip install --quiet "pip>=25.1"
	$(BIN)/python -m pip install --quiet --group dev
	touch $@

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund
