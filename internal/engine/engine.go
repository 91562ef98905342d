// Package engine runs lrolint's pipeline: it reads the config, finds the files,
// loads each spec or recording, runs the rules and applies the baseline. It is
// the only package that joins those steps. The command line and the language
// server are thin front ends to it.
//
// EachSpec, Fix and Traffic each return one result for each input. Conclude then
// applies the baseline to those results and merges them.
package engine

import (
	"cmp"
	"fmt"
	"path/filepath"
	"slices"

	"lrolint/internal/config"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// Options are the user's choices that win over the config, and the front end's hooks.
type Options struct {
	ConfigFile string         // "" for the one nearest to each spec
	Convention string         // a built-in name or a file's path; "" for the config's
	FailOn     lint.Threshold // "" for the config's
	RefRoot    string         // the folder that $ref may not leave; "" for the Git work tree
	LineHashes bool           // compute the line hashes that SARIF needs
	Cache      *Cache         // to share parsed files with earlier engines; nil for none

	// IsTracked, if set, limits searches to the files and folders for which it is true.
	IsTracked func(path string) bool
	// Note gets what the user should know although it is no finding and no failure. It may be nil.
	Note func(message string)
	// Log gets one line for each decision that --verbose shows. It may be nil.
	Log func(line string)
	// Progress is called when work on many files starts, with a function that
	// describes how far it has come. It returns what to call at the end. It may be nil.
	Progress func(status func() string) (stop func())
}

// Engine checks files as they were when it first read them, so make a new one
// when they change. It is safe for concurrent use.
type Engine struct {
	Options
	Files  *files.Workspace
	Config *config.Config // the working folder's, which says what to search; a spec may have a nearer one

	configs *configs
	chosen  *lint.Ruleset // the convention that the options name, or nil
	parsed  *Cache        // the files that are known to match Files

	// alreadyOpen returns a file that a spec is known to refer to and that has not changed,
	// or nil. Finding and reading such files again takes most of the time if there are thousands.
	alreadyOpen func(spec, path string) *source.File
}

// New reads the working folder's config and any convention file, and returns their faults.
// If there are any, the engine has the default config, which is only good for reporting them.
func New(workspace *files.Workspace, options Options) (*Engine, []*source.Error) {
	options.Cache = cmp.Or(options.Cache, new(Cache))
	e := &Engine{Options: options, Files: workspace, parsed: new(Cache), configs: newConfigs()}
	e.alreadyOpen = func(_, _ string) *source.File { return nil }
	loaded := e.configAt(cmp.Or(options.ConfigFile, workspace.Nearest(workspace.Dir, config.FileNames...)))
	if e.Config = loaded.config; len(e.configs.files) == 0 {
		e.logf("the working folder has no config")
	}
	return e, slices.Concat(loaded.faults, e.chooseConvention(), e.checkRefRoot())
}

func (e *Engine) checkRefRoot() []*source.Error {
	if e.RefRoot != "" && !files.IsFolder(e.Files.Abs(e.RefRoot)) {
		return []*source.Error{{File: e.Files.Names(e.RefRoot), Message: "--ref-root must be a folder"}}
	}
	return nil
}

// WithTexts returns an engine that reads these texts, by Names.Path, in place of
// what is on the disk. It keeps the configs that were already read.
func (e *Engine) WithTexts(texts map[string][]byte) *Engine {
	layered := *e
	layered.Files, layered.parsed = e.Files.With(texts), new(Cache)
	layered.alreadyOpen = func(spec, path string) *source.File {
		if _, isReplaced := texts[path]; isReplaced {
			return nil
		}
		return e.alreadyOpen(spec, path)
	}
	return &layered
}

// fromConfig returns a path or glob of the config as seen from the working folder.
func (e *Engine) fromConfig(path string) string {
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(files.Relative(e.Files.Dir, e.Config.Dir), path)
}

func (e *Engine) logf(format string, arguments ...any) {
	if e.Log != nil {
		e.Log(fmt.Sprintf(format, arguments...))
	}
}

func (e *Engine) logSkipped(path, reason string) {
	e.logf("skipped %s: %s", files.Relative(e.Files.Dir, path), reason)
}

func (e *Engine) note(message string) {
	if e.Note != nil {
		e.Note(message)
	}
}
