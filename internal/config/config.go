// Package config reads .lrolint.yaml and says what it means for one file.
package config

import (
	"cmp"
	"maps"
	"path"
	"path/filepath"
	"slices"

	"github.com/bmatcuk/doublestar/v4"

	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
)

// FileNames are the names under which a config is found.
var FileNames = []string{".lrolint.yaml", ".lrolint.yml"}

const defaultRolesExtension = "x-rolesRequirements"

// Config is a config file. Its zero value, with a Catalog, holds the defaults.
type Config struct {
	Catalog  lint.Catalog
	File     *source.Names // nil if there is none
	Dir      string        // its paths and globs count from here
	Specs    []string
	Exclude  []string
	FailOn   lint.Threshold
	Baseline string

	base      scope
	overrides []override
}

// scope holds the settings that an override can change.
type scope struct {
	lro.Options
	ruleset    *lint.Ruleset
	severities map[string]lint.Severity
	waivers    []lint.Waiver
}

type override struct {
	scope
	specs []string
}

// For returns the settings for the file at an absolute path.
func (c *Config) For(file string) *lint.Settings {
	settings := &lint.Settings{
		Options: lro.Options{RolesExtension: defaultRolesExtension},
		Ruleset: c.Catalog[0], Catalog: c.Catalog, Severities: map[string]lint.Severity{},
	}
	c.base.applyTo(settings)
	for _, override := range c.overrides {
		if c.matches(override.specs, file) {
			override.applyTo(settings)
		}
	}
	return settings
}

func (s *scope) applyTo(settings *lint.Settings) {
	settings.Ruleset = cmp.Or(s.ruleset, settings.Ruleset)
	settings.RolesExtension = cmp.Or(s.RolesExtension, settings.RolesExtension)
	settings.BasePath = cmp.Or(s.BasePath, settings.BasePath)
	settings.NotOperations = slices.Concat(settings.NotOperations, s.NotOperations)
	settings.Waivers = slices.Concat(settings.Waivers, s.waivers)
	maps.Copy(settings.Severities, s.severities)
}

// Excludes reports whether a folder walk skips an absolute path.
func (c *Config) Excludes(file string) bool { return c.matches(c.Exclude, file) }

// matches reports whether a glob matches the file or a folder that holds it.
func (c *Config) matches(globs []string, file string) bool {
	if len(globs) == 0 {
		return false
	}
	relative, err := filepath.Rel(c.Dir, file)
	return err == nil && slices.ContainsFunc(globs, func(glob string) bool {
		glob, name := path.Clean(glob), filepath.ToSlash(relative)
		return doublestar.MatchUnvalidated(glob, name) || doublestar.MatchUnvalidated(glob+"/**", name)
	})
}
