PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint browser benchmark plotly

run: .venv/.runtime
	$(BIN)/python app.py $(ARGS)

test: lint browser
	$(BIN)/pytest $(ARGS)

lint: .venv/.development node_modules/.package-lock.json
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	npm run --silent lint

browser: .venv/.development
	$(BIN)/python -m scripts.chromium

benchmark: browser
	$(BIN)/python -m benchmarks.drag
	$(BIN)/python -m benchmarks.first_load
	$(BIN)/python -m benchmarks.table
	$(BIN)/python -m benchmarks.lecture_hall

# make plotly VERSION=4.2.0 moves the pin. Without VERSION, the pinned build is copied again.
plotly: node_modules/.package-lock.json
	$(if $(VERSION),npm install --save-dev --save-exact plotly.js-basic-dist-min@$(VERSION))
	$(PYTHON) scripts/bundle_plotly.py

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
