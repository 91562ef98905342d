package config

import (
	_ "embed"
	"fmt"
	"maps"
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
	l.mapping(doc.Root, l.configFields(config))
	return config, append(l.faults, doc.Faults()...)
}

type loader struct {
	catalog lint.Catalog
	today   string
	faults  []*source.Error
}

// keys says how to read each key that a mapping may have.
type keys map[string]func(*tree.Node)

func (l *loader) fault(n *tree.Node, message string) { l.faults = append(l.faults, n.Error(message)) }

func (l *loader) configFields(config *Config) keys {
	fields := l.scopeFields(&config.base)
	maps.Copy(fields, keys{
		"specs":    func(n *tree.Node) { config.Specs = l.globs(n) },
		"exclude":  func(n *tree.Node) { config.Exclude = l.relativeGlobs(n) },
		"fail-on":  func(n *tree.Node) { config.FailOn = lint.Threshold(l.oneOf(n, lint.Thresholds...)) },
		"baseline": func(n *tree.Node) { config.Baseline = l.text(n) },
		"overrides": func(n *tree.Node) {
			for _, item := range l.list(n) {
				var o override
				l.mapping(item, l.overrideFields(&o), "specs")
				config.overrides = append(config.overrides, o)
			}
		},
	})
	return fields
}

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
				var waiver lint.Waiver
				l.mapping(item, l.waiverFields(&waiver), "rule", "reason")
				s.waivers = append(s.waivers, waiver)
			}
		},
	}
}

func (l *loader) overrideFields(o *override) keys {
	fields := l.scopeFields(&o.scope)
	fields["specs"] = func(n *tree.Node) {
		if o.specs = l.relativeGlobs(n); !n.HasValue() || n.Kind() == tree.Array && len(o.specs) == 0 {
			l.fault(n, `"specs" must list the specs that the override is for`)
		}
	}
	return fields
}

func isMethod(text string) bool {
	return text != "" && strings.Trim(strings.ToUpper(text), "ABCDEFGHIJKLMNOPQRSTUVWXYZ-") == ""
}

func (l *loader) waiverFields(waiver *lint.Waiver) keys {
	return keys{
		"rule":   func(n *tree.Node) { waiver.Rule = l.rule(n, l.text(n)) },
		"path":   func(n *tree.Node) { waiver.Path = l.pathGlob(n) },
		"reason": func(n *tree.Node) { waiver.Reason = l.text(n) },
		"method": func(n *tree.Node) {
			if waiver.Method = n.Text(); n.Kind() != tree.String || !isMethod(waiver.Method) {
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
	}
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
		l.fault(n, label(n)+" must be a list, such as [a, b]")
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

// relativeGlobs refuses a leading slash, as in .gitignore: it would match nothing.
func (l *loader) relativeGlobs(n *tree.Node) []string {
	globs := l.globs(n)
	for i, item := range n.Items() {
		if strings.HasPrefix(globs[i], "/") {
			l.fault(item, fmt.Sprintf(`%q must not start with "/"; globs count from the config's folder`, globs[i]))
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
