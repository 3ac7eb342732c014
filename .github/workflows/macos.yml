# Checked with actionlint, but not yet run.
name: macOS
on: [push, pull_request, workflow_dispatch]
permissions:
  contents: read
jobs:
  first-steps:
    runs-on: macos-26
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
      - name: Install
        run: |
          make install PREFIX="$RUNNER_TEMP/prefix"
          echo "$RUNNER_TEMP/prefix/bin" >> "$GITHUB_PATH"
      - name: Start a project, record it and serve it
        run: |
          brickbook doctor
          scripts/first-steps brickbook "$RUNNER_TEMP/project"
