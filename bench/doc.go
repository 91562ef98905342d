// Package bench times lrolint beside the tools that people would otherwise use.
// It holds only benchmarks; docs/performance.md says how to run them.
package bench
