#!/usr/bin/env bash
# Runs the tests and, whether or not they pass, ends with their counts on one plain line.
source "$(dirname "$0")/lib.sh"

status=0
npm test -- --reporter=default --reporter=json --outputFile.json="$work/report.json" "$@" || status=$?
node -e '
  const { numPassedTests, numFailedTests, testResults } = JSON.parse(fs.readFileSync(0, "utf8"));
  // A file that cannot load, or whose hook throws, fails with no failed test in it.
  const hasFailed = ({ status }) => status === "failed";
  const broken = testResults.filter((file) => hasFailed(file) && !file.assertionResults.some(hasFailed));
  console.log(`${numPassedTests} passed, ${numFailedTests + broken.length} failed`);
' <"$work/report.json"
exit "$status"
