package cli

import (
	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/report"
)

// checkLive runs the rules on a client's real exchanges. The findings point
// into har, which is that client's redacted recording.
func (a *app) checkLive(client *probe.Client, har *source.File) (lint.Result, error) {
	saved, err := traffic.ReadHAR(har, nil)
	if err != nil {
		return lint.Result{}, err
	}
	exchanges := client.Exchanges()
	for i, exchange := range exchanges {
		exchange.Entry = saved[i].Entry
	}
	return a.engine.CheckExchanges(har, exchanges, []string{client.Origin})
}

// publishLive saves the recording if --har asks for that, and writes the reports
// with the client's secrets hidden.
func (a *app) publishLive(flags *liveFlags, client *probe.Client, har *source.File, result lint.Result) error {
	if flags.har != "" {
		if err := probe.Save(har.Path, har.Text); err != nil {
			result.Failures = append(result.Failures, source.Blame(har.Names, err))
		}
	} else if len(result.Diagnostics) > 0 {
		a.say("note: findings point into the recording, which --har FILE saves")
	}
	client.RedactResult(&result)
	return a.publish(&flags.reporting, &report.Report{Result: lint.Merge([]lint.Result{result}), Traffic: true})
}
