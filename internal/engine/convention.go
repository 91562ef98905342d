package engine

import (
	"fmt"
	"strings"

	"lrolint/internal/config"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/rules"
)

// chooseConvention reads the convention that the options name, and returns its faults.
func (e *Engine) chooseConvention() (faults []*source.Error) {
	if e.Convention == "" {
		return nil
	}
	e.configs.Lock()
	defer e.configs.Unlock()
	var err error
	if e.chosen, faults, err = e.convention(e.Convention, e.Files.Dir); err != nil {
		return []*source.Error{{File: &source.Names{Name: "--convention"}, Message: err.Error()}}
	}
	return faults
}

// convention returns a built-in convention, or the one in the file at a path from
// a folder. A path has a dot or a slash. It is called with the configs locked.
func (e *Engine) convention(nameOrPath, dir string) (*lint.Ruleset, []*source.Error, error) {
	if !strings.ContainsAny(nameOrPath, `./\`) {
		ruleset, err := rules.Catalog.Convention(nameOrPath)
		if err != nil {
			err = fmt.Errorf("%w, or the path of a convention file", err)
		}
		return ruleset, nil, err
	}
	names := e.Files.Names(config.AbsPath(nameOrPath, dir))
	if known := e.configs.conventions[names.Path]; known != nil {
		return known, nil, nil
	}
	e.logf("convention: %s", names.Name)
	e.configs.files = append(e.configs.files, names)
	file, err := e.Files.Open(names)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the convention %w", err)
	}
	ruleset, faults := rules.Load(file)
	e.configs.conventions[names.Path] = ruleset
	return ruleset, faults, nil
}
