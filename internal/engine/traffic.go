package engine

import (
	"bytes"
	"context"
	"errors"
	"slices"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
)

// Traffic checks the HAR files that the arguments name. If origins are given,
// it checks only the operations on those.
func (e *Engine) Traffic(ctx context.Context, arguments, origins []string) []lint.Result {
	return e.run(ctx, arguments, inputKind{name: "HAR file", extensions: []string{".har"}, check: func(input files.Input) (lint.Result, error) {
		text, err := e.Files.Read(input.Path)
		if err != nil {
			return lint.Result{}, err
		}
		return e.CheckHAR(input.Names, text, origins)
	}})
}

// CheckHAR checks the text of one HAR file.
func (e *Engine) CheckHAR(names *source.Names, text []byte, origins []string) (lint.Result, error) {
	file, err := source.New(names, text)
	if err != nil && isCompressed(text) {
		return lint.Result{}, errors.New("the file is compressed; unpack the HAR in it first")
	}
	if err != nil {
		return lint.Result{}, err
	}
	exchanges, err := traffic.ReadHAR(file)
	if err != nil {
		return lint.Result{}, err
	}
	return e.CheckExchanges(file, exchanges, origins)
}

// CheckExchanges checks exchanges from any source. See traffic.NewRecording for the file.
func (e *Engine) CheckExchanges(file *source.File, exchanges []*traffic.Exchange, origins []string) (lint.Result, error) {
	settings := e.SettingsFor(file.Path)
	recording, err := traffic.NewRecording(file, exchanges, settings.Ruleset.Convention, settings.Options, origins)
	if err != nil {
		return lint.Result{}, err
	}
	return lint.RunTraffic(recording, settings), nil
}

// isCompressed recognises Playwright's zip, gzip, and the zlib of mitmproxy's .zhar.
func isCompressed(text []byte) bool {
	return slices.ContainsFunc([]string{"PK", "\x1f\x8b", "\x78"}, func(magic string) bool { return bytes.HasPrefix(text, []byte(magic)) })
}
