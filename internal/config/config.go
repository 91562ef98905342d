// Package config reads .lrolint.yaml and says what it means for one file.
package config

import (
	"cmp"
	"maps"
	"net/url"
	"path/filepath"
	"slices"
	"strings"

	"lrolint/internal/glob"
	"lrolint/internal/lint"
	"lrolint/internal/lro"
	"lrolint/internal/source"
)

// FileNames are the names under which a config is found.
var FileNames = []string{".lrolint.yaml", ".lrolint.yml"}

const defaultRolesExtension = "x-rolesRequirements"

// Config is a config file. Its zero value, with a Catalog, holds the defaults.
type Config struct {
	Catalog lint.Catalog
	File    *source.Names // nil if there is none
	Dir     string        // its paths and globs count from here
	Specs   []string

	// These are the extended config's, unless this one sets them.
	FailOn   lint.Threshold
	Baseline string // an absolute path, or ""

	parent    *Config // the config that this one extends
	exclude   *fileGlobs
	refMap    []refPrefix
	base      scope
	overrides []scope
	selectors *fileGlobs // the specs of all overrides

	// These hold the lists of base, after the parent's. They are built once, because they can be long.
	waivers       *glob.Index[lint.Waiver]
	notOperations *glob.Index[lro.PathGlob]
}

// scope holds the settings that an override can change.
type scope struct {
	ruleset        *lint.Ruleset
	rolesExtension string
	basePath       string
	severities     map[string]lint.Severity
	noExceptions   []string
	notOperations  []lro.PathGlob
	waivers        []lint.Waiver
	test           lint.TestSettings
}

// refPrefix says which folder holds a copy of the files beneath a URL.
type refPrefix struct{ url, folder string }

// For returns the settings for a file. It takes every absolute path by which the
// file is known, because an override may name either a link or its target.
func (c *Config) For(paths ...string) *lint.Settings {
	settings := &lint.Settings{
		RolesExtension: defaultRolesExtension, NotOperations: c.notOperations.Extend(),
		Ruleset: c.Catalog[0], Catalog: c.Catalog, Severities: map[string]lint.Severity{}, Waivers: c.waivers.Extend(), FailOn: c.FailOn,
	}
	for _, layer := range c.Layers() {
		layer.base.applyTo(settings)
		for _, selected := range layer.selectors.selected(paths) {
			layer.overrides[selected].applyTo(settings)
			layer.overrides[selected].addLists(settings.Waivers, settings.NotOperations)
		}
	}
	return settings
}

// Layers returns the configs that this one extends, the farthest first, and then itself.
func (c *Config) Layers() []*Config {
	if c == nil {
		return nil
	}
	return append(c.parent.Layers(), c)
}

func (s *scope) applyTo(settings *lint.Settings) {
	settings.Ruleset = cmp.Or(s.ruleset, settings.Ruleset)
	settings.RolesExtension = cmp.Or(s.rolesExtension, settings.RolesExtension)
	settings.BasePath = cmp.Or(s.basePath, settings.BasePath)
	settings.NoExceptions = append(settings.NoExceptions, s.noExceptions...)
	maps.Copy(settings.Severities, s.severities)
	settings.Test.Add(s.test)
}

func (s *scope) addLists(waivers *glob.Index[lint.Waiver], notOperations *glob.Index[lro.PathGlob]) {
	for _, waiver := range s.waivers {
		waivers.Add(waiver.IndexPattern(), waiver)
	}
	for _, path := range s.notOperations {
		notOperations.Add(path.IndexPattern(), path)
	}
}

// Excludes reports whether a search skips the file or folder at an absolute path.
func (c *Config) Excludes(path string) bool {
	excluded := false
	for _, layer := range c.Layers() {
		excluded = layer.exclude.apply(path, excluded)
	}
	return excluded
}

// Lists reports whether "specs" names the file at an absolute path.
func (c *Config) Lists(path string) bool {
	return slices.ContainsFunc(c.Specs, func(pattern string) bool {
		if filepath.IsAbs(pattern) {
			return matchesWithin(pattern, filepath.ToSlash(path))
		}
		return matchesWithin(pattern, relative(c.Dir, path))
	})
}

// LocalCopy returns the absolute path that "ref-map" gives a URL, or "". The longest prefix wins.
func (c *Config) LocalCopy(address string) string {
	address, _, _ = strings.Cut(address, "?")
	var best refPrefix
	for _, layer := range c.Layers() {
		for _, prefix := range layer.refMap {
			rest, has := strings.CutPrefix(address, prefix.url)
			if has && (rest == "" || rest[0] == '/') && len(prefix.url) >= len(best.url) {
				best = prefix
			}
		}
	}
	rest, err := url.PathUnescape(address[len(best.url):])
	if best.url == "" || err != nil {
		return ""
	}
	return filepath.Join(best.folder, filepath.FromSlash(rest))
}

// IsCopy reports whether a file that a spec refers to lies in a folder of "ref-map".
// If the spec lies there too, the folder is taken to hold the originals.
func (c *Config) IsCopy(file, spec string) bool {
	return slices.ContainsFunc(c.Layers(), func(layer *Config) bool {
		return slices.ContainsFunc(layer.refMap, func(prefix refPrefix) bool {
			return filepath.IsLocal(relative(prefix.folder, file)) && !filepath.IsLocal(relative(prefix.folder, spec))
		})
	})
}

// MarkOverrides records which overrides match the file at an absolute path.
func (c *Config) MarkOverrides(path string) { c.selectors.selected([]string{path}) }

// UnusedOverrides returns the globs of this file's overrides that have matched none of the paths given to For or MarkOverrides.
func (c *Config) UnusedOverrides() []*FileGlob {
	if c.selectors == nil {
		return nil
	}
	return slices.DeleteFunc(slices.Clone(c.selectors.all), func(g *FileGlob) bool { return g.isNegated || g.hasMatched.Load() })
}
