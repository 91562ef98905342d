package cli

import (
	"bytes"
	"errors"
	"os"
	"path/filepath"

	"github.com/spf13/cobra"

	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
)

// specFlags holds the flags of the commands that read specs.
type specFlags struct {
	refRoot, stdinName string
}

func (s *specFlags) addFlags(command *cobra.Command) {
	command.Flags().StringVar(&s.refRoot, "ref-root", "", "the `folder` that $ref may not leave (default: the Git work tree)")
}

// eachSpec loads the specs that the arguments name, or else the configured ones,
// or else those in the working folder, and hands each to check.
func (a *app) eachSpec(flags specFlags, arguments []string, check func(*lro.API, *lint.Settings) lint.Result) []lint.Result {
	if info, err := os.Stat(flags.refRoot); flags.refRoot != "" && (err != nil || !info.IsDir()) {
		return []lint.Result{lint.Failed(a.workspace.Names(flags.refRoot), errors.New("--ref-root must be a folder"))}
	}
	if len(arguments) == 0 {
		for _, pattern := range a.config.Specs {
			arguments = append(arguments, a.fromConfig(pattern))
		}
	}
	if len(arguments) == 0 {
		arguments = []string{"."}
	}
	return a.run(batch{
		kind: "OpenAPI document", extensions: []string{".yaml", ".yml", ".json"}, stdinName: flags.stdinName,
		check: func(input files.Input, text []byte) (lint.Result, error) {
			doc, err := a.loadSpec(input, text, flags.refRoot)
			if err != nil {
				return lint.Result{}, err
			}
			settings := a.settingsFor(input.Path)
			return check(lro.Discover(doc, settings.Ruleset.Convention, settings.Options), settings), nil
		},
	}, arguments)
}

// fromConfig returns a path or glob of the config as seen from the working folder.
func (a *app) fromConfig(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(files.Relative(a.workspace.Dir, a.config.Dir), path)
}

func (a *app) loadSpec(input files.Input, text []byte, refRoot string) (*spec.Document, error) {
	file, err := source.New(input.Names, text)
	if err != nil {
		if !input.Named && !spec.Declared(bytes.ReplaceAll(text, []byte{0}, nil)) {
			return nil, errOtherKind
		}
		return nil, err
	}
	if !input.Named && !spec.Mentioned(file.Text) {
		return nil, errOtherKind
	}
	doc, err := spec.Load(file, a.workspace.RootFor(input.Names, refRoot))
	if err != nil && !input.Named && (errors.Is(err, spec.ErrNotOpenAPI) || !spec.Declared(file.Text)) {
		return nil, errOtherKind
	}
	return doc, err
}
