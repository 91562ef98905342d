package engine

import (
	"cmp"
	"context"
	"fmt"
	"sync"

	"lrolint/internal/config"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/spec"
	"lrolint/internal/tree"
)

const specKind = "OpenAPI document"

// specExtensions are those of the files that a search takes.
var specExtensions = []string{".yaml", ".yml", ".json"}

// Spec is an OpenAPI document whose operations are classified, and how it is checked.
type Spec struct {
	API *lro.API
	Policy

	referenced map[string]bool // the paths of the files that it has opened, or tried to
}

// Lint runs the rules on the spec.
func (s *Spec) Lint() lint.Result { return lint.Run(s.API, s.Settings) }

// Survey runs the rules, and gives each long-running operation its verdict.
func (s *Spec) Survey() lint.Result { return lint.Survey(s.API, s.Settings) }

// Load reads one spec.
func (e *Engine) Load(names *source.Names) (*Spec, error) {
	parsed, err := e.parse(names, e.Files.Read)
	if err != nil {
		return nil, err
	}
	policy, errConfig := e.PolicyFor(names)
	root, paths := e.Files.RootFor(names, e.RefRoot), map[string]bool{}
	doc, err := spec.New(parsed, func(path string) (*tree.Document, error) {
		if file := e.alreadyOpen(names.Path, path); file != nil {
			return e.parse(file.Names, func(string) ([]byte, error) { return file.Text, nil })
		}
		referenced, err := locate(path, root, policy.Config)
		if err != nil {
			return nil, err
		}
		referenced.IsCopy = policy.Config.IsCopy(referenced.Path, names.Path)
		paths[referenced.Path] = true
		return e.parse(referenced, root.Read)
	})
	if err = cmp.Or(err, errConfig); err != nil {
		return nil, err
	}
	api := lro.Discover(doc, policy.Settings.Ruleset.Convention, policy.Settings.Options)
	for _, path := range api.Paths {
		if path.IsOwnResource {
			e.logf("%s: took %s for the API's own resource, since nothing there returns a state", doc.File().Name, path.Name)
		}
	}
	return &Spec{api, policy, paths}, nil
}

// locate returns the file that a reference leads to. For a URL, that is its local copy.
func locate(address string, root files.Root, c *config.Config) (*source.Names, error) {
	if !spec.IsRemote(address) {
		return root.Locate(address)
	}
	path := c.LocalCopy(address)
	if path == "" {
		return nil, spec.ErrRemote
	}
	return root.Locate(path)
}

// orConfigured returns the arguments or, if there are none, the config's specs.
func (e *Engine) orConfigured(arguments []string) []string {
	if len(arguments) == 0 {
		for _, pattern := range e.Config.Specs {
			arguments = append(arguments, e.fromConfig(pattern))
		}
	}
	return arguments
}

// EachSpec loads the specs that the arguments name (files, folders, globs or URLs) and
// calls check on each, several at a time. With no arguments it takes the config's
// specs, or else those in the working folder.
func (e *Engine) EachSpec(ctx context.Context, arguments []string, check func(*Spec) lint.Result) []lint.Result {
	if arguments = e.orConfigured(arguments); len(arguments) == 0 {
		arguments = []string{"."}
	}
	defer e.noteUnusedOverrides()
	e, arguments, failed := e.withFetched(ctx, arguments)
	noteDefaults := sync.OnceFunc(func() {
		e.note(fmt.Sprintf("a spec with no config above it is checked with the defaults; --config %s would apply that one to every spec", e.Config.File.Name))
	})
	var parts fragments
	return append(failed, parts.drop(e.run(ctx, arguments, inputKind{
		name: specKind, extensions: specExtensions, heapPerByte: 20,
		check: func(input files.Input) (lint.Result, error) {
			loaded, err := e.LoadInput(input)
			if err != nil {
				parts.noteFailure(input, err)
				return lint.Result{}, err
			}
			defer parts.noteReferences(loaded)
			if loaded.Config.File == nil && e.Config.File != nil {
				noteDefaults()
			}
			return check(loaded), nil
		},
	}))...)
}
