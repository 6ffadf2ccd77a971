#!/usr/bin/env bash
# Checks the GitHub Actions workflow without running it.
source "$(dirname "$0")/lib.sh"

conda_tool actionlint actionlint
actionlint -no-color .github/workflows/*.yml
echo "The workflow is valid."
