package spectest

import (
	"fmt"
	"path"
	"slices"
	"strings"

	"pgregory.net/rapid"
)

// Shuffle returns the document with the keys of each mapping in a drawn order.
func Shuffle(t *rapid.T, root Value) Value {
	return root.rewrite(nil, func(_ []string, v Value) Value {
		if v.Kind == Mapping && len(v.Children) > 1 {
			v.Children = rapid.Permutation(v.Children).Draw(t, "order")
		}
		return v
	})
}

// RenameParameters returns the document with other names for the parameters of
// each path, so that no two paths spell a parameter alike.
func RenameParameters(root Value) Value {
	prefixes := map[string]string{}
	return root.rewrite(nil, func(keys []string, v Value) Value {
		if len(keys) < 2 || keys[0] != "paths" {
			return v
		}
		if prefixes[keys[1]] == "" {
			prefixes[keys[1]] = fmt.Sprintf("p%d_", len(prefixes))
		}
		if prefix := prefixes[keys[1]]; len(keys) == 2 {
			v.Key = strings.ReplaceAll(v.Key, "{", "{"+prefix)
		} else if keys[2] == "parameters" && v.Key == "name" {
			v.Text = prefix + v.Text
		}
		return v
	})
}

// Split moves drawn path items, operations, responses, headers and schemas into
// files of their own. It returns each file by its slash-separated name; the
// spec itself is "openapi" plus the extension.
func Split(t *rapid.T, root Value, extension string) map[string]Value {
	const folder = "my parts"
	main, files := "openapi"+extension, map[string]Value{}
	fromFolder := func(_ []string, v Value) Value {
		if v.Key == "$ref" && strings.HasPrefix(v.Text, "#") {
			v.Text = "../" + main + v.Text
		} else if v.Key == "$ref" {
			file, pointer, hasPointer := strings.Cut(v.Text, "#")
			if v.Text = path.Base(file); hasPointer {
				v.Text += "#" + pointer
			}
		}
		return v
	}
	rest := root.rewrite(nil, func(keys []string, v Value) Value {
		if !isMovable(keys) || !rapid.Bool().Draw(t, "move "+v.Key) {
			return v
		}
		name := fmt.Sprintf("%s/part%d%s", folder, len(files), extension)
		ref := rapid.SampledFrom([]string{name, "./" + strings.ReplaceAll(name, " ", "%20")}).Draw(t, "spelling")
		part := v.rewrite(nil, fromFolder)
		if rapid.Bool().Draw(t, "under its key") {
			part, ref = mapping("", part), ref+"#/"+strings.NewReplacer("/", "~1", "{", "%7B", "}", "%7D").Replace(v.Key)
		}
		files[name] = part
		return mapping(v.Key, text("$ref", ref))
	})
	files[main] = rest
	return files
}

func isMovable(keys []string) bool {
	if len(keys) == 3 && keys[0] == "paths" {
		return keys[2] != "parameters"
	}
	return len(keys) >= 2 && slices.Contains([]string{"paths", "responses", "headers", "schemas", "definitions"}, keys[len(keys)-2])
}

// AddExceptions returns the document with an exception under one of the keys on
// drawn operations and named schemas.
func AddExceptions(t *rapid.T, root Value, exceptionKeys []string) Value {
	return root.rewrite(nil, func(keys []string, v Value) Value {
		const extension = "x-xgen-IPA-exception"
		hasOne := slices.ContainsFunc(v.Children, func(child Value) bool { return child.Key == extension })
		if isMovable(keys) && !hasOne && rapid.Bool().Draw(t, "except "+v.Key) {
			v.add(mapping(extension, text(rapid.SampledFrom(exceptionKeys).Draw(t, "key"), "Clients rely on it.")))
		}
		return v
	})
}
