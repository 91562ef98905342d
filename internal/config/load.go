package config

import (
	_ "embed"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
	"time"

	"github.com/bmatcuk/doublestar/v4"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
	"lrolint/internal/tree"
)

// Schema is the config's JSON Schema, for editors.
//
//go:embed lrolint.schema.json
var Schema string

// Load reads a config and returns every fault in it. Exceptions whose last day
// is before today have ended.
func Load(file *source.File, dir string, catalog lint.Catalog, today time.Time) (*Config, []*source.Error) {
	doc, err := tree.Parse(file)
	if err != nil {
		return nil, []*source.Error{source.Blame(file.Names, err)}
	}
	config := &Config{Catalog: catalog, File: file.Names, Dir: dir}
	l := &loader{catalog: catalog, today: today.Format(time.DateOnly)}
	fields := l.scopeFields(&config.base)
	maps.Copy(fields, keys{
		"specs":    func(n *tree.Node) { config.Specs = l.globs(n) },
		"exclude":  func(n *tree.Node) { config.Exclude = l.globs(n) },
		"fail-on":  func(n *tree.Node) { config.FailOn = lint.Threshold(l.oneOf(n, lint.Thresholds...)) },
		"baseline": func(n *tree.Node) { config.Baseline = l.text(n) },
		"overrides": func(n *tree.Node) {
			for _, item := range l.list(n) {
				config.overrides = append(config.overrides, l.override(item))
			}
		},
	})
	l.mapping(doc.Root, fields)
	return config, append(l.faults, doc.Faults...)
}

type loader struct {
	catalog lint.Catalog
	today   string
	faults  []*source.Error
}

// keys says how to read each key that a mapping may have.
type keys map[string]func(*tree.Node)

func (l *loader) fault(n *tree.Node, message string) { l.faults = append(l.faults, n.Error(message)) }

func (l *loader) scopeFields(s *scope) keys {
	return keys{
		"convention":      func(n *tree.Node) { s.ruleset, _ = l.catalog.Convention(l.oneOf(n, l.catalog.Names()...)) },
		"rules":           func(n *tree.Node) { s.severities = l.severities(n) },
		"roles-extension": func(n *tree.Node) { s.RolesExtension = l.prefixed(n, "x-") },
		"base-path":       func(n *tree.Node) { s.BasePath = l.prefixed(n, "/") },
		"not-operations": func(n *tree.Node) {
			for _, item := range l.list(n) {
				s.NotOperations = append(s.NotOperations, l.pathGlob(item))
			}
		},
		"exceptions": func(n *tree.Node) {
			for _, item := range l.list(n) {
				s.waivers = append(s.waivers, l.waiver(item))
			}
		},
	}
}

func (l *loader) override(n *tree.Node) override {
	var o override
	fields := l.scopeFields(&o.scope)
	fields["specs"] = func(n *tree.Node) { o.specs = l.globs(n) }
	l.mapping(n, fields, "specs")
	return o
}

var httpMethod = regexp.MustCompile(`^[A-Za-z-]+$`)

func (l *loader) waiver(n *tree.Node) lint.Waiver {
	var waiver lint.Waiver
	l.mapping(n, keys{
		"rule":   func(n *tree.Node) { waiver.Rule = l.rule(n, l.text(n)) },
		"path":   func(n *tree.Node) { waiver.Path = l.pathGlob(n) },
		"reason": func(n *tree.Node) { waiver.Reason = l.text(n) },
		"method": func(n *tree.Node) {
			if waiver.Method = n.Text(); !httpMethod.MatchString(waiver.Method) {
				l.fault(n, `"method" must be one HTTP method; leave it out to cover all`)
			}
		},
		"until": func(n *tree.Node) {
			if _, err := time.Parse(time.DateOnly, n.Text()); err != nil {
				l.fault(n, `"until" must be a date, written as 2027-12-31`)
			} else if n.Text() < l.today {
				waiver.EndedOn = n.Text()
			}
		},
	}, "rule", "reason")
	return waiver
}

func (l *loader) severities(n *tree.Node) map[string]lint.Severity {
	severities := map[string]lint.Severity{}
	for _, entry := range l.entries(n) {
		severities[l.rule(entry, entry.Name())] = lint.Severity(l.oneOf(entry, string(lint.Error), string(lint.Warning), string(lint.Off)))
	}
	return severities
}

func (l *loader) rule(n *tree.Node, id string) string {
	if ids := l.catalog.IDs(); !slices.Contains(ids, id) {
		l.fault(n, fmt.Sprintf("unknown rule %q; did you mean %q?", id, lint.Nearest(id, ids)))
	}
	return id
}

func (l *loader) entries(n *tree.Node) []*tree.Node {
	if n.HasValue() && n.Kind() != tree.Object {
		l.fault(n, label(n)+" must be a mapping of keys to values")
	}
	return n.Entries()
}

func (l *loader) mapping(n *tree.Node, fields keys, required ...string) {
	for _, entry := range l.entries(n) {
		if read, known := fields[entry.Name()]; known {
			read(entry)
		} else {
			l.fault(entry, fmt.Sprintf("unknown key %q; did you mean %q?", entry.Name(), lint.Nearest(entry.Name(), slices.Sorted(maps.Keys(fields)))))
		}
	}
	for _, key := range required {
		if !n.Has(key) {
			l.fault(n, fmt.Sprintf("%s has no %q", label(n), key))
		}
	}
}

func (l *loader) list(n *tree.Node) []*tree.Node {
	if n.HasValue() && n.Kind() != tree.Array {
		l.fault(n, label(n)+" must be a list")
	}
	return n.Items()
}

func (l *loader) text(n *tree.Node) string {
	if n.Kind() != tree.String || strings.TrimSpace(n.Text()) == "" {
		l.fault(n, label(n)+" must be a text that is not empty")
	}
	return strings.TrimSpace(n.Text())
}

func (l *loader) prefixed(n *tree.Node, prefix string) string {
	if !strings.HasPrefix(n.Text(), prefix) {
		l.fault(n, fmt.Sprintf("%s must start with %q", label(n), prefix))
	}
	return n.Text()
}

func (l *loader) oneOf(n *tree.Node, values ...string) string {
	if !slices.Contains(values, n.Text()) {
		l.fault(n, fmt.Sprintf("%s is %q; use one of %s", label(n), n.Text(), strings.Join(values, ", ")))
	}
	return n.Text()
}

func (l *loader) globs(n *tree.Node) []string {
	var globs []string
	for _, item := range l.list(n) {
		// A config that was written on Windows must work in CI.
		glob := strings.ReplaceAll(l.text(item), `\`, "/")
		if globs = append(globs, glob); !doublestar.ValidatePattern(glob) {
			l.fault(item, fmt.Sprintf("%q is not a valid glob", glob))
		}
	}
	return globs
}

func (l *loader) pathGlob(n *tree.Node) lro.PathGlob {
	glob := lro.PathGlob(n.Text())
	if !glob.IsValid() {
		l.fault(n, fmt.Sprintf(`%s must be a glob over API paths that starts with "/" or "**"`, label(n)))
	}
	return glob
}

func label(n *tree.Node) string {
	switch {
	case n.Parent() == nil:
		return "the config"
	case n.Parent().Kind() == tree.Array:
		return fmt.Sprintf("an item of %q", n.Parent().Name())
	}
	return fmt.Sprintf("%q", n.Name())
}
