package config

import (
	"cmp"
	_ "embed"
	"fmt"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/strict"
	"lrolint/internal/tree"
)

// Schema is the config's JSON Schema, for editors.
//
//go:embed lrolint.schema.json
var Schema string

// Environment is what a config is read with.
type Environment struct {
	Catalog lint.Catalog
	Today   time.Time // exceptions whose last day is before it have ended

	// Open returns the config file at an absolute path, and the folder from which its paths count.
	Open func(path string) (file *source.File, dir string, err error)
	// Convention returns the convention with a built-in name, or in the file at a
	// path from a folder. The error is for a name or a path that leads to none.
	Convention func(nameOrPath, dir string) (*lint.Ruleset, []*source.Error, error)
}

// Load reads the config at an absolute path, and those that it extends. It returns every fault in them.
func Load(path string, env Environment) (*Config, []*source.Error) {
	l := &loader{Environment: env, ruleIDs: env.Catalog.IDs()}
	file, dir, err := env.Open(path)
	if err != nil {
		return nil, []*source.Error{source.Blame(&source.Names{Path: path, Name: path}, err)}
	}
	config := l.load(file, dir)
	return config, l.Faults
}

type loader struct {
	Environment
	strict.Reader
	ruleIDs []string
	opened  []string // the paths of the configs that lead to the one being read
}

func (l *loader) load(file *source.File, dir string) *Config {
	config := &Config{Catalog: l.Catalog, File: file.Names, Dir: dir, exclude: newFileGlobs(dir), selectors: newFileGlobs(dir)}
	doc, err := tree.Parse(file)
	if err != nil {
		l.Faults = append(l.Faults, source.Blame(file.Names, err))
		return config
	}
	l.opened = append(l.opened, file.Path)
	l.Mapping(doc.Root, l.configFields(config))
	l.Faults = append(l.Faults, doc.Faults()...)

	parent := cmp.Or(config.parent, &Config{})
	config.FailOn, config.Baseline = cmp.Or(config.FailOn, parent.FailOn), cmp.Or(config.Baseline, parent.Baseline)
	config.waivers, config.notOperations = parent.waivers.Extend(), parent.notOperations.Extend()
	config.base.addLists(config.waivers, config.notOperations)
	return config
}

func (l *loader) configFields(config *Config) strict.Keys {
	fields := l.scopeFields(&config.base, config.Dir)
	maps.Copy(fields, strict.Keys{
		"extends":  func(n *tree.Node) { config.parent = l.extended(n, config.Dir) },
		"specs":    func(n *tree.Node) { config.Specs = l.globs(n) },
		"exclude":  func(n *tree.Node) { l.fileGlobs(n, config.exclude, 0, n.Parent().Has("extends")) },
		"fail-on":  func(n *tree.Node) { config.FailOn = lint.Threshold(l.OneOf(n, lint.Thresholds...)) },
		"baseline": func(n *tree.Node) { config.Baseline = l.path(n, config.Dir) },
		"ref-map":  func(n *tree.Node) { config.refMap = l.refMap(n, config.Dir) },
		"overrides": func(n *tree.Node) {
			config.overrides = make([]scope, len(l.List(n)))
			for i, item := range n.Items() {
				l.Mapping(item, l.overrideFields(config, i), "specs")
			}
		},
	})
	return fields
}

func (l *loader) extended(n *tree.Node, from string) *Config {
	if n.Kind() != tree.String || n.Text() == "" || source.IsURL(n.Text()) {
		l.Fault(n, `"extends" must be the path of one config file, such as ../.lrolint.yaml`)
		return nil
	}
	file, dir, err := l.Open(l.path(n, from))
	switch {
	case err != nil:
		l.Fault(n, fmt.Sprintf("cannot extend %v", err))
	case slices.Contains(l.opened, file.Path):
		l.Fault(n, fmt.Sprintf("cannot extend %s: it leads back to this config", file.Name))
	default:
		return l.load(file, dir)
	}
	return nil
}

func (l *loader) scopeFields(s *scope, dir string) strict.Keys {
	return strict.Keys{
		"convention":      func(n *tree.Node) { s.ruleset = l.convention(n, dir) },
		"rules":           func(n *tree.Node) { s.severities = l.severities(n) },
		"roles-extension": func(n *tree.Node) { s.rolesExtension = l.Prefixed(n, "x-") },
		"base-path":       func(n *tree.Node) { s.basePath = l.Prefixed(n, "/") },
		"test":            func(n *tree.Node) { l.Mapping(n, l.testFields(&s.test)) },
		"no-exceptions": func(n *tree.Node) {
			for _, item := range l.List(n) {
				s.noExceptions = append(s.noExceptions, l.rule(item, item.Text()))
			}
		},
		"not-operations": func(n *tree.Node) {
			for _, item := range l.List(n) {
				s.notOperations = append(s.notOperations, l.pathGlob(item))
			}
		},
		"exceptions": func(n *tree.Node) {
			for _, item := range l.List(n) {
				var waiver lint.Waiver
				l.Mapping(item, l.waiverFields(&waiver), "rule", "reason")
				s.waivers = append(s.waivers, waiver)
			}
		},
	}
}

func (l *loader) convention(n *tree.Node, dir string) *lint.Ruleset {
	value := l.Text(n)
	if n.Kind() != tree.String || value == "" {
		return nil
	}
	ruleset, faults, err := l.Convention(value, dir)
	if l.Faults = append(l.Faults, faults...); err != nil {
		l.Fault(n, err.Error())
	}
	return ruleset
}

func (l *loader) overrideFields(config *Config, position int) strict.Keys {
	fields := l.scopeFields(&config.overrides[position], config.Dir)
	fields["specs"] = func(n *tree.Node) {
		if l.fileGlobs(n, config.selectors, position, false); !n.HasValue() || n.Kind() == tree.Array && len(n.Items()) == 0 {
			l.Fault(n, `"specs" must list the specs that the override is for`)
		}
	}
	return fields
}

func isMethod(text string) bool {
	return text != "" && strings.Trim(strings.ToUpper(text), "ABCDEFGHIJKLMNOPQRSTUVWXYZ-") == ""
}

func (l *loader) waiverFields(waiver *lint.Waiver) strict.Keys {
	return strict.Keys{
		"rule":   func(n *tree.Node) { waiver.Rule = l.rule(n, l.Text(n)) },
		"path":   func(n *tree.Node) { waiver.Path = l.pathGlob(n) },
		"reason": func(n *tree.Node) { waiver.Reason = l.Text(n) },
		"schema": func(n *tree.Node) {
			if waiver.Schema = l.Text(n); n.Parent().Has("path") || n.Parent().Has("method") {
				l.Fault(n, `a finding on a schema has no path or method; leave those keys out`)
			}
		},
		"method": func(n *tree.Node) {
			if waiver.Method = n.Text(); n.Kind() != tree.String || !isMethod(waiver.Method) {
				l.Fault(n, `"method" must be one HTTP method; leave it out to cover all`)
			}
		},
		"until": func(n *tree.Node) {
			if _, err := time.Parse(time.DateOnly, n.Text()); err != nil {
				l.Fault(n, `"until" must be a date, written as 2027-12-31`)
			} else if n.Text() < l.Today.Format(time.DateOnly) {
				waiver.EndedOn = n.Text()
			}
		},
	}
}

func (l *loader) refMap(n *tree.Node, dir string) []refPrefix {
	var prefixes []refPrefix
	for _, entry := range l.Entries(n) {
		if address, err := url.Parse(entry.Name()); err != nil || address.Scheme == "" {
			l.Fault(entry, fmt.Sprintf("%q must be the start of a URL, such as https://schemas.example.com/", entry.Name()))
		}
		prefixes = append(prefixes, refPrefix{url: strings.TrimRight(entry.Name(), "/"), folder: l.path(entry, dir)})
	}
	return prefixes
}

func (l *loader) severities(n *tree.Node) map[string]lint.Severity {
	severities := map[string]lint.Severity{}
	for _, entry := range l.Entries(n) {
		severities[l.rule(entry, entry.Name())] = lint.Severity(l.OneOf(entry, string(lint.Error), string(lint.Warning), string(lint.Off)))
	}
	return severities
}

func (l *loader) rule(n *tree.Node, id string) string {
	if !slices.Contains(l.ruleIDs, id) {
		l.Fault(n, l.Catalog.Unknown(id).Error())
	}
	return id
}

func (l *loader) globs(n *tree.Node) []string {
	var globs []string
	for _, item := range l.List(n) {
		// A config that was written on Windows must work in CI.
		glob := strings.ReplaceAll(l.Text(item), `\`, "/")
		if globs = append(globs, glob); !doublestar.ValidatePattern(glob) {
			l.Fault(item, fmt.Sprintf("%q is not a valid glob", glob))
		}
	}
	return globs
}

// fileGlobs adds a list of globs to a set. It refuses those that would do nothing.
func (l *loader) fileGlobs(n *tree.Node, set *fileGlobs, list int, mayStartNegated bool) {
	items := n.Items()
	for i, glob := range l.globs(n) {
		switch pattern, isNegated := strings.CutPrefix(glob, "!"); {
		case strings.HasPrefix(pattern, "/"):
			l.Fault(items[i], fmt.Sprintf(`%q must not start with "/"; globs count from the config's folder`, glob))
		case isNegated && i == 0 && !mayStartNegated:
			l.Fault(items[i], fmt.Sprintf(`%q does nothing: "!" takes back what an earlier glob of the list matched. Remove the "!", or put "**" first`, glob))
		}
		set.add(list, glob, items[i].Line())
	}
}

func (l *loader) path(n *tree.Node, dir string) string { return AbsPath(l.Text(n), dir) }

// AbsPath returns a path that a user wrote, with either kind of slash and counted
// from a folder, as an absolute one.
func AbsPath(written, dir string) string {
	path := filepath.FromSlash(strings.ReplaceAll(written, `\`, "/"))
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(dir, path)
}

func (l *loader) pathGlob(n *tree.Node) lro.PathGlob {
	glob := lro.PathGlob(n.Text())
	if !glob.IsValid() {
		l.Fault(n, fmt.Sprintf(`%s must be a glob over API paths that starts with "/" or "**"`, strict.Label(n)))
	}
	return glob
}
