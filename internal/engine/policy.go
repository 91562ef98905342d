package engine

import (
	"cmp"
	"path/filepath"
	"slices"

	"lrolint/internal/baseline"
	"lrolint/internal/config"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
)

// Policy is how one spec is checked: the config that applies to it, and what that config means for it.
type Policy struct {
	Config   *config.Config
	Settings *lint.Settings
}

// PolicyFor returns how a spec is checked. If its config has faults, it returns
// those as one error, and the defaults.
func (e *Engine) PolicyFor(spec *source.Names) (Policy, error) {
	if source.IsURL(spec.Path) {
		return Policy{e.Config, e.SettingsFor("")}, nil
	}
	e.configs.Lock()
	paths := slices.Concat(e.configs.foundAs[spec.Path], []string{e.Files.Abs(spec.Name), spec.Path})
	e.configs.Unlock()
	loaded := loadedConfig{config: e.Config}
	if e.ConfigFile == "" {
		if path := e.nearest(paths[0], spec.Path, config.FileNames...); path != "" || !e.usesWorkingConfig(paths[0]) {
			loaded = e.configAt(path)
		}
	}
	settings := e.settings(loaded.config, paths...)
	settings.Baseline = e.baselineFor(loaded.config, paths[0], spec.Path)
	return Policy{loaded.config, settings}, source.Join(loaded.faults)
}

// nearest returns the nearest file with one of the names above a spec, or "". For
// a spec that is a link it looks above the link, unless its target has a nearer one.
func (e *Engine) nearest(link, target string, names ...string) string {
	aboveLink := e.Files.Nearest(filepath.Dir(link), names...)
	aboveTarget := e.Files.Nearest(filepath.Dir(target), names...)
	if aboveLink == "" || aboveTarget != "" && files.Within(filepath.Dir(aboveLink), aboveTarget) {
		return aboveTarget
	}
	return aboveLink
}

// usesWorkingConfig reports whether the working folder's config applies to a spec that
// has none above it. It does if its "specs" lists the spec, and if the spec belongs
// nowhere else: it is a pipe, or was generated into a folder outside any repository.
func (e *Engine) usesWorkingConfig(spec string) bool {
	isOutside := e.Files.WorkTree(e.Files.FolderOf(spec)) == "" && e.Files.WorkTree(e.Files.Dir) != ""
	return isOutside || !files.IsRegular(spec) || e.Config.Lists(spec)
}

// SettingsFor returns the settings for a recording at an absolute path, or for no
// file at all. They come from the working folder's config.
func (e *Engine) SettingsFor(path string) *lint.Settings {
	settings, here := e.settings(e.Config, path), e.Files.Abs(baseline.FileName)
	settings.Baseline = e.baselineFor(e.Config, here, here)
	return settings
}

// settings lets the options win over the config.
func (e *Engine) settings(c *config.Config, paths ...string) *lint.Settings {
	settings := c.For(paths...)
	settings.LineHashes, settings.FailOn = e.LineHashes, cmp.Or(e.FailOn, settings.FailOn)
	settings.Ruleset = cmp.Or(e.chosen, settings.Ruleset)
	return settings
}

// baselineFor returns the config's baseline, else the nearest one above a spec. If
// there is none, it says where a new one belongs: in the nearest folder above the
// spec that holds a config or .git, from which every later run finds it. A spec that
// has the working folder's config can also have the working folder's baseline.
func (e *Engine) baselineFor(c *config.Config, link, target string) lint.BaselineFile {
	path := cmp.Or(c.Baseline, e.nearest(link, target, baseline.FileName))
	if path == "" && c == e.Config {
		path = e.Files.Nearest(e.Files.Dir, baseline.FileName)
	}
	if path != "" {
		return lint.BaselineFile{Path: path, IsInUse: true}
	}
	markers := append([]string{".git"}, config.FileNames...)
	marker := e.nearest(link, target, markers...)
	if c == e.Config && (marker == "" || c.File != nil && !files.Within(c.Dir, target)) {
		marker = e.Files.Nearest(e.Files.Dir, markers...)
	}
	return lint.BaselineFile{Path: e.Files.Abs(filepath.Join(filepath.Dir(marker), baseline.FileName))}
}

// excludes reports whether a search skips a file or folder. The config nearest to it decides.
func (e *Engine) excludes(path string) bool {
	if e.IsTracked != nil && !e.IsTracked(path) {
		e.logSkipped(path, "Git does not track it")
		return true
	}
	by := e.Config
	if nearest := e.Files.Nearest(filepath.Dir(path), config.FileNames...); nearest != "" && e.ConfigFile == "" {
		by = e.configAt(nearest).config
	}
	if !by.Excludes(path) {
		return false
	}
	e.logSkipped(path, by.File.Name+" excludes it")
	return true
}
