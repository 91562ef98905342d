package engine

import (
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
)

// CheckTest checks the exchanges of a test run against the service at an origin.
func (s *Spec) CheckTest(exchanges []*traffic.Exchange, origin string, run lint.TestRun) lint.Result {
	if len(exchanges) == 0 {
		return lint.RunTest(s.API, nil, run, s.Settings)
	}
	file := &source.File{Names: s.API.Doc.File().Names}
	recording, err := traffic.NewRecording(file, exchanges, s.API.Convention, s.Settings.Options, []string{origin})
	if err != nil {
		run.Failures = append(run.Failures, source.Blame(file.Names, err))
	}
	return lint.RunTest(s.API, recording, run, s.Settings)
}
