package cli

import (
	"encoding/json"
	"testing"
)

type wireOutcome struct {
	Method, Path, Outcome, State string
	Status                       int
}

func (r probeRun) outcomes(t *testing.T) []wireOutcome {
	t.Helper()
	var report struct{ Operations []wireOutcome }
	if err := json.Unmarshal([]byte(r.stdout), &report); err != nil {
		t.Fatalf("no JSON report: %v\n%s%s", err, r.stdout, r.stderr)
	}
	return report.Operations
}

func TestProbeHoldsTheOutcomeToWhatIsExpected(t *testing.T) {
	canceled := onPolls(3, 0, func(r *reply) { r.body["status"], r.body["error"] = "CANCELED", nil })
	busy := onPolls(2, 0, answer(429))
	for _, test := range []struct {
		conduct
		want  wireOutcome
		exits [4]int // with no --expect, and with succeeded, failed and refused
	}{
		{conduct{}, wireOutcome{Outcome: "succeeded", State: "SUCCEEDED", Status: 202}, [4]int{0, 0, 1, 1}},
		{conduct{fails: true}, wireOutcome{Outcome: "failed", State: "FAILED", Status: 202}, [4]int{0, 1, 0, 1}},
		{conduct{fails: true, spoil: canceled}, wireOutcome{Outcome: "ended", State: "CANCELED", Status: 202}, [4]int{0, 1, 1, 1}},
		{conduct{spoil: busy}, wireOutcome{Outcome: "unfinished", State: "IN_PROGRESS", Status: 202}, [4]int{2, 2, 2, 2}},
		{conduct{spoil: onStart(answer(400))}, wireOutcome{Outcome: "refused", Status: 400}, [4]int{2, 2, 2, 0}},
		{conduct{spoil: onStart(answer(200))}, wireOutcome{Outcome: "immediate", Status: 200}, [4]int{0, 1, 1, 1}},
		{conduct{spoil: onStart(answer(429))}, wireOutcome{Outcome: "unknown", Status: 429}, [4]int{2, 2, 2, 2}},
		{conduct{spoil: onStart(answer(500))}, wireOutcome{Outcome: "unknown", Status: 500}, [4]int{2, 2, 2, 2}},
	} {
		test.convention, test.want.Method, test.want.Path = ipa, "PATCH", orderPath
		for i, args := range [][]string{nil, {"--expect", "succeeded"}, {"--expect", "failed"}, {"--expect", "refused"}} {
			run := test.serve(t).probe(t, args...)
			if run.status != test.exits[i] {
				t.Errorf("%s with %v: exit %d, want %d\n%s%s", test.want.Outcome, args, run.status, test.exits[i], run.stdout, run.stderr)
			} else if run.status == exitFindings {
				run.want(t, exitFindings, "unexpected-outcome")
			}
			wantEqual(t, "outcomes", run.outcomes(t), []wireOutcome{test.want})
		}
	}
}

func TestAnUnknownEndIsNotTheExpectedOne(t *testing.T) {
	s := newService(t, ipa, onPolls(3, 0, set("status", "ABORTED")))
	s.probe(t, "--expect", "succeeded").want(t, exitFindings, "standard-status-enum", "unexpected-outcome")
}
