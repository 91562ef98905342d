package engine

import (
	"path/filepath"
	"slices"
	"sync"
	"time"

	"lrolint/internal/config"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/rules"
)

// configs holds the configs that a run has read, so that it reads each once, and
// what it needs to choose among them.
type configs struct {
	sync.Mutex
	byPath      map[string]loadedConfig  // "" stands for the defaults
	conventions map[string]*lint.Ruleset // by the Path of their files
	files       []*source.Names
	foundAs     map[string][]string // the Aliases of each input, by its Path
}

func newConfigs() *configs {
	return &configs{byPath: map[string]loadedConfig{}, conventions: map[string]*lint.Ruleset{}, foundAs: map[string][]string{}}
}

type loadedConfig struct {
	config *config.Config // the defaults, if there are faults
	faults []*source.Error
}

// configAt returns the config at an absolute path, or the defaults for "".
func (e *Engine) configAt(path string) loadedConfig {
	e.configs.Lock()
	defer e.configs.Unlock()
	loaded, isKnown := e.configs.byPath[path]
	if !isKnown && path != "" { // it may be known by its path with the links resolved
		path = filepath.Join(e.Files.FolderOf(path), filepath.Base(path))
		loaded, isKnown = e.configs.byPath[path]
	}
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
	if !slices.ContainsFunc(e.configs.files, func(file *source.Names) bool { return file.Path == names.Path }) {
		e.logf("config: %s", names.Name)
		e.configs.files = append(e.configs.files, names)
	}
	file, err := e.Files.Open(names)
	return file, e.Files.FolderOf(path), err
}

// ConfigFiles returns every config and convention file that has been read so far.
func (e *Engine) ConfigFiles() []*source.Names {
	e.configs.Lock()
	defer e.configs.Unlock()
	return slices.Clone(e.configs.files)
}
