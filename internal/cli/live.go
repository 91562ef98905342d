package cli

import (
	"cmp"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/probe"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
	"lrolint/report"
)

// checkLive runs the rules on a client's real exchanges. The findings point
// into har, which is that client's redacted recording.
func (a *app) checkLive(client *probe.Client, har *source.File, extra ...*lint.Rule) (lint.Result, error) {
	saved, err := traffic.ReadHAR(har, nil)
	if err != nil {
		return lint.Result{}, err
	}
	exchanges := client.Exchanges()
	if len(saved) != len(exchanges) {
		return lint.Result{}, fmt.Errorf("lrolint has a bug: its recording holds %d of the %d exchanges", len(saved), len(exchanges))
	}
	for i, exchange := range exchanges {
		exchange.Entry = saved[i].Entry
	}
	return a.engine.CheckExchanges(har, exchanges, []string{client.Origin}, extra...)
}

// publishLive saves the recording if --har asks for that, and writes the reports
// with the client's secrets hidden.
func (a *app) publishLive(flags *liveFlags, client *probe.Client, har *source.File, result lint.Result) error {
	if flags.har != "" {
		result.Failures = append(result.Failures, saveHAR(har)...)
	} else if len(result.Diagnostics) > 0 {
		a.say("note: findings point into the recording, which --har FILE saves")
	}
	client.RedactResult(&result)
	return a.publish(&flags.reporting, &report.Report{Result: lint.Merge([]lint.Result{result}), Traffic: true})
}

// saveHAR returns a failure if the recording cannot be written.
func saveHAR(har *source.File) []*source.Error {
	if err := files.Write(har.Names, har.Text); err != nil {
		return []*source.Error{source.Blame(har.Names, err)}
	}
	return nil
}

// checkOutputs makes sure that the results can be written. It runs before any
// request is sent, since a request cannot be taken back.
func (a *app) checkOutputs(flags *liveFlags, har *source.Names) error {
	inputs := append(a.engine.ConfigFiles(), flags.read...)
	if err := flags.reporting.refuseOverwrite(append(inputs, har)...); err != nil {
		return err
	}
	for _, t := range flags.reporting.targets {
		if err := cmp.Or(a.refuseOverwriteSpec(t.path), canWrite(t.path)); err != nil {
			return err
		}
	}
	if flags.har == "" {
		return nil
	}
	if flags.har == "-" {
		return errors.New("--har takes a file; standard output holds the report")
	}
	for _, input := range inputs {
		if input != nil && isSameFile(input.Path, har.Path) {
			return fmt.Errorf("%s is used by this run, so the recording is not written over it", flags.har)
		}
	}
	if err := a.refuseOverwriteSpec(flags.har); err != nil {
		return err
	}
	if err := files.CheckWritable(har); err != nil {
		return err
	}
	// The recording is for its owner only, whatever the mode of a file that it replaces.
	if err := cmp.Or(touch(har.Path, 0o600), os.Chmod(har.Path, 0o600)); err != nil {
		return fmt.Errorf("cannot save the recording: %w", err)
	}
	return nil
}

// canWrite says why a report could not be written, and empties no file.
func canWrite(path string) error {
	info, err := os.Stat(path)
	if path == "" || err == nil && !info.IsDir() && !info.Mode().IsRegular() {
		return nil // opening and closing a pipe would end it for its reader
	}
	if err := touch(path, 0o666); err != nil {
		return fmt.Errorf("cannot write the report: %w", err)
	}
	return nil
}

// touch opens a file for writing and closes it again. It creates one that is missing.
func touch(path string, mode os.FileMode) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o777); err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE, mode)
	if err != nil {
		return err
	}
	return file.Close()
}
