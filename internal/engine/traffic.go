package engine

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"slices"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/traffic"
)

// Traffic checks the HAR files that the arguments name. If origins are given,
// it checks only the operations on those.
func (e *Engine) Traffic(ctx context.Context, arguments, origins []string) []lint.Result {
	return e.run(ctx, arguments, inputKind{name: "HAR file", extensions: []string{".har"}, heapPerByte: 1, check: func(input files.Input) (lint.Result, error) {
		text, attachments, err := e.openHAR(input.Names)
		if err != nil {
			return lint.Result{}, err
		}
		file, err := source.New(input.Names, text)
		if err != nil && (bytes.HasPrefix(text, []byte("\x1f\x8b")) || bytes.HasPrefix(text, []byte("\x78"))) { // gzip, or the zlib of mitmproxy's .zhar
			return lint.Result{}, errors.New("the file is compressed; unpack the HAR in it first")
		} else if err != nil {
			return lint.Result{}, err
		}
		exchanges, err := traffic.ReadHAR(file, attachments)
		if err != nil {
			return lint.Result{}, err
		}
		return e.CheckExchanges(file, exchanges, origins)
	}})
}

// openHAR returns the text of a HAR file, or of the one in a zip file, and the
// reader of its side files. Those are confined as the target of a $ref is.
func (e *Engine) openHAR(names *source.Names) ([]byte, traffic.Attachments, error) {
	text, err := e.Files.Read(names.Path)
	if err != nil || !bytes.HasPrefix(text, []byte("PK")) {
		return text, e.sideFiles(names), err
	}
	archive, err := files.OpenArchive(text)
	if err != nil {
		return nil, nil, err
	}
	members := archive.Find(".har")
	if len(members) != 1 {
		return nil, nil, fmt.Errorf("the zip file holds %d HAR files, and must hold one", len(members))
	}
	text, err = archive.Read(members[0])
	return text, func(name string) ([]byte, error) { return archive.Read(path.Join(path.Dir(members[0]), name)) }, err
}

func (e *Engine) sideFiles(har *source.Names) traffic.Attachments {
	root := e.Files.RootFor(har, e.RefRoot)
	bodies := map[string][]byte{} // equal bodies share one side file
	return func(name string) ([]byte, error) {
		if body := bodies[name]; body != nil {
			return body, nil
		}
		names, err := root.Locate(filepath.Join(filepath.Dir(har.Path), filepath.FromSlash(name)))
		if err == nil {
			bodies[name], err = root.Read(names.Path)
		}
		return bodies[name], err
	}
}

// CheckExchanges checks exchanges from any source. See traffic.NewRecording for the file.
// The extra rules run after the convention's.
func (e *Engine) CheckExchanges(file *source.File, exchanges []*traffic.Exchange, origins []string, extra ...*lint.Rule) (lint.Result, error) {
	settings := e.SettingsFor(file.Path)
	if len(extra) > 0 {
		ruleset := *settings.Ruleset
		ruleset.Rules = slices.Concat(ruleset.Rules, extra)
		settings.Ruleset = &ruleset
	}
	recording, err := traffic.NewRecording(file, exchanges, settings.Ruleset.Convention, settings.Options, origins)
	if err != nil {
		return lint.Result{}, err
	}
	return lint.RunTraffic(recording, settings), nil
}
