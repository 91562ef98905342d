package engine

import (
	"bytes"
	"context"
	"maps"
	"path/filepath"
	"slices"

	"lrolint/internal/files"
	"lrolint/internal/fix"
	"lrolint/internal/lint"
	"lrolint/internal/source"
	"lrolint/internal/spec"
)

// findBystanders searches the repository for specs outside the run that use an
// edited file, and reports whether it found any. The config's exclusions do not
// apply: a spec that is not linted can still be broken.
func (r *fixRun) findBystanders(ctx context.Context, rewrites []fix.Rewrite) bool {
	var edited []string
	for _, rewrite := range rewrites {
		edited = append(edited, rewrite.After.Path)
	}
	ownFiles := r.links.Files(slices.Collect(maps.Keys(r.specs)))
	finder := files.Finder{Workspace: r.Files, Extensions: specExtensions, Excluded: func(path string) bool { return r.specs[path] != nil }}
	if r.possibleUsers != nil {
		finder.Find(r.possibleUsers(edited))
	} else {
		finder.Find(r.Files.Repositories(ownFiles, r.RefRoot))
	}
	others := r.loadReferrers(ctx, finder.Inputs)
	users := r.links.Users(edited)
	for _, other := range others {
		if other.isSpec && users[other.Path] {
			r.logf("%s is not being fixed, but uses a file that would change", other.Name)
			r.specs[other.Path], r.bystanders[other.Path] = other.Names, true
		}
	}
	r.options.UnreadableUsers = r.unreadableUsers(others, ownFiles)
	if slices.ContainsFunc(edited, func(path string) bool { return r.options.UnreadableUsers[path] != nil }) {
		clear(r.outcomes)
		return true
	}
	return len(r.bystanders) > 0
}

// referrer is a file outside the run that refers to other files.
type referrer struct {
	*source.Names
	isSpec  bool          // and it was loaded
	failure *source.Error // why it was not, if it looks like a spec
}

// loadReferrers returns the inputs that refer to other files, and records the links of the specs among them.
func (r *fixRun) loadReferrers(ctx context.Context, inputs []files.Input) []referrer {
	found := make([]referrer, len(inputs))
	forEach(inputs, func(i int, input files.Input) {
		if text, _ := r.Files.Read(input.Path); ctx.Err() != nil || r.specs[input.Path] != nil || !spec.MayReferOut(text) {
			return
		}
		found[i].Names = input.Names
		input.Named = false // the editor names its open files, and not all are specs
		result := r.checkOne(ctx, input, inputKind{name: specKind, check: func(input files.Input) (lint.Result, error) {
			loaded, err := r.LoadInput(input)
			if err == nil {
				r.links.Add(loaded.API)
				found[i].isSpec = true
			}
			return lint.Result{}, err
		}})
		if len(result.Failures) > 0 {
			found[i].failure = result.Failures[0]
		}
	})
	return slices.DeleteFunc(found, func(file referrer) bool { return file.Names == nil })
}

// unreadableUsers returns the files that a spec which could not be loaded may use,
// each with that spec's failure. Its references cannot be followed, so a file counts
// as used if its relative path stands in the text of the spec or of a file that it uses.
func (r *fixRun) unreadableUsers(others []referrer, ownFiles []string) map[string]*source.Error {
	var queue []string
	failures, candidates := map[string]*source.Error{}, slices.Clone(ownFiles)
	for _, other := range others {
		if other.failure != nil && !r.links.IsUsed(other.Path) { // a file that a spec uses is a part of that spec
			failures[other.Path], queue = other.failure, append(queue, other.Path)
		} else {
			candidates = append(candidates, other.Path)
		}
	}
	for ; len(queue) > 0; queue = queue[1:] {
		from := queue[0]
		text, _ := r.Files.Read(from) // what cannot be read names no file
		candidates = slices.DeleteFunc(candidates, func(path string) bool {
			isNamed := bytes.Contains(text, []byte(filepath.Base(path))) && bytes.Contains(text, []byte(files.Relative(filepath.Dir(from), path)))
			if isNamed {
				failures[path], queue = failures[from], append(queue, path)
			}
			return isNamed
		})
	}
	return failures
}
