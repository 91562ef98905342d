package ipa132

import (
	"strings"
	"testing"
)

func TestSaysAsynchronous(t *testing.T) {
	for text, want := range map[string]string{
		"Makes a vault. MakeVault is an asynchronous operation.":         "is an asynchronous operation",
		"<p>Makes a vault.</p><note><p>This API is asynchronous</p>":     "API is asynchronous",
		"This call is **asynchronous** and does not wait for the disk.":  "call is asynchronous",
		"This is a\nlong-running\noperation.":                            "is a long-running operation",
		"This is an [async call](https://example.com/async).":            "is an async call",
		"Asynchronously rebuilds the vault.":                             "Asynchronously rebuilds",
		"Empties a vault and all its shelves asynchronously.":            "Empties a vault and all its shelves asynchronously",
		"Create a Vault Asynchronously":                                  "Create a Vault Asynchronously",
		"Starts an asynchronous shelf audit job.":                        "Starts an asynchronous shelf audit job",
		"Queues a background task that weighs the gold.":                 "Queues a background task",
		"Returns a long running operation.":                              "Returns a long running operation",
		"The returned long-running operation tracks the move.":           "The returned long-running operation",
		"The audit runs in the background.":                              "runs in the background",
		"Performs the audit in the background.":                          "Performs the audit in the background",
		"Do not call it twice. The request is processed asynchronously.": "is processed asynchronously",
		"## Not for guests\nThe move happens asynchronously.":            "happens asynchronously",
	} {
		if got := saysAsynchronous(text); got != want {
			t.Errorf("saysAsynchronous(%q) = %q, want %q", text, got, want)
		}
	}
}

func TestAMentionIsNoClaim(t *testing.T) {
	for _, text := range []string{
		"",
		"Starts a DataSync task.",
		"Uploads an AsyncAPI document.",
		"Creates a background check request.",
		"Sets the background image.",
		"Plays music in the background.",
		"Turns on asynchronous replication.",
		"Starts an asynchronous replication task.",
		"Sets the options for asynchronous invocation.",
		"New shelves are indexed asynchronously.",
		"The label is propagated asynchronously.",
		"Starts asynchronous cancellation on a long-running operation.",
		"Waits until a long-running operation is done.",
		"Deletes a long-running operation.",
		"Lists the audits that run in the background.",
		"<p>Gets the result of an audit. Auditing is an asynchronous operation.</p>",
		"Returns the status of a job that runs asynchronously.",
		"To create a vault asynchronously, call MakeVaultLater.",
		"For large vaults, use the asynchronous endpoint instead.",
		"For large vaults:\n* [Create a vault asynchronously](#operation/later)",
		"Runs the audit synchronously or asynchronously.",
		"Runs asynchronously or synchronously.",
		"This is not an asynchronous operation.",
		"The audit doesn't run in the background.",
		"It never runs asynchronously.",
		"If wait is false, the audit runs asynchronously.",
		"Whether the cluster is long-running.",
		"The cluster is long-running.",
	} {
		if got := saysAsynchronous(text); got != "" {
			t.Errorf("saysAsynchronous(%q) = %q, want no claim", text, got)
		}
	}
}

func BenchmarkProseWithNoCue(b *testing.B) {
	text := strings.Repeat("Updates the settings of one vault that you own. ", 20)
	b.SetBytes(int64(len(text)))
	b.ReportAllocs()
	for b.Loop() {
		saysAsynchronous(text)
	}
}
