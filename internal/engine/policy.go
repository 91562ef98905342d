package engine

import (
	"cmp"
	"errors"
	"path/filepath"
	"slices"
	"sync"
	"time"

	"lrolint/internal/baseline"
	"lrolint/internal/config"
	"lrolint/internal/files"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/rules"
)

// Policy is how one spec is checked: the config that applies to it, and what that config means for it.
type Policy struct {
	Config   *config.Config
	Settings *lint.Settings
}

// configs holds the configs that a run has read, so that it reads each once, and
// what it needs to choose among them.
type configs struct {
	sync.Mutex
	byPath      map[string]loadedConfig  // "" stands for the defaults
	conventions map[string]*lint.Ruleset // by the Path of their files
	files       []*source.Names
	foundAs     map[string][]string // the Aliases of each input, by its Path
}

type loadedConfig struct {
	config *config.Config // the defaults, if there are faults
	faults []*source.Error
}

// configAt returns the config at an absolute path, or the defaults for "".
func (e *Engine) configAt(path string) loadedConfig {
	if path != "" {
		path = filepath.Join(e.Files.FolderOf(path), filepath.Base(path))
	}
	e.configs.Lock()
	defer e.configs.Unlock()
	loaded, isKnown := e.configs.byPath[path]
	if isKnown {
		return loaded
	}
	if path != "" {
		loaded.config, loaded.faults = config.Load(path, config.Environment{Catalog: rules.Catalog, Today: time.Now().UTC(), Open: e.openConfig, Convention: e.convention})
	}
	if path == "" || len(loaded.faults) > 0 {
		loaded.config = &config.Config{Catalog: rules.Catalog, Dir: e.Files.Dir}
	}
	e.configs.byPath[path] = loaded
	return loaded
}

// openConfig is called with the configs locked.
func (e *Engine) openConfig(path string) (*source.File, string, error) {
	names := e.Files.Names(path)
	e.logf("config: %s", names.Name)
	e.configs.files = append(e.configs.files, names)
	file, err := e.Files.Open(names)
	return file, e.Files.FolderOf(path), err
}

// ConfigFiles returns every config and convention file that has been read so far.
func (e *Engine) ConfigFiles() []*source.Names {
	e.configs.Lock()
	defer e.configs.Unlock()
	return slices.Clone(e.configs.files)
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
		if path := e.nearest(paths[0], spec.Path, config.FileNames...); path != "" || !e.isAdopted(paths[0]) {
			loaded = e.configAt(path)
		}
	}
	settings := e.settings(loaded.config, paths...)
	home := e.Files.Dir
	if path := e.nearest(paths[0], spec.Path, baseline.FileName); path != "" {
		home = filepath.Dir(path)
	} else if loaded.config != e.Config {
		home = filepath.Dir(spec.Path)
	}
	settings.Baseline = e.baselineFor(loaded.config, home, filepath.Dir(spec.Path))
	var errs []error
	for _, fault := range loaded.faults {
		errs = append(errs, fault)
	}
	return Policy{loaded.config, settings}, errors.Join(errs...)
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

// isAdopted reports whether the working folder's config applies to a spec that
// has none above it. It does if its "specs" lists the spec, and if the spec belongs
// nowhere else: it is a pipe, or was generated into a folder outside any repository.
func (e *Engine) isAdopted(spec string) bool {
	isStray := e.Files.WorkTree(e.Files.FolderOf(spec)) == "" && e.Files.WorkTree(e.Files.Dir) != ""
	return isStray || !files.IsRegular(spec) || e.Config.Lists(spec)
}

// SettingsFor returns the settings for a recording at an absolute path, or for no
// file at all. They come from the working folder's config.
func (e *Engine) SettingsFor(path string) *lint.Settings {
	settings := e.settings(e.Config, path)
	settings.Baseline = e.baselineFor(e.Config, e.Files.Dir, e.Files.Dir)
	return settings
}

// settings lets the options win over the config.
func (e *Engine) settings(c *config.Config, paths ...string) *lint.Settings {
	settings := c.For(paths...)
	settings.LineHashes, settings.FailOn = e.LineHashes, cmp.Or(e.FailOn, settings.FailOn)
	settings.Ruleset = cmp.Or(e.chosen, settings.Ruleset)
	return settings
}

// baselineFor returns the config's baseline, else the nearest one above home. If
// there is none, it says where a new one belongs: in the nearest folder above the
// input that holds a config or .git, from which every later run finds it.
func (e *Engine) baselineFor(c *config.Config, home, inputDir string) lint.BaselineFile {
	if path := cmp.Or(c.Baseline, e.Files.Nearest(home, baseline.FileName)); path != "" {
		return lint.BaselineFile{Path: path, IsInUse: true}
	}
	if !files.Within(c.Dir, inputDir) && c.File != nil {
		inputDir = home
	}
	markers := append([]string{".git"}, config.FileNames...)
	top := cmp.Or(e.Files.Nearest(inputDir, markers...), e.Files.Nearest(home, markers...))
	return lint.BaselineFile{Path: e.Files.Abs(filepath.Join(filepath.Dir(top), baseline.FileName))}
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
